// Both fonts come with Typst. The colours are the site's, and read well in grey too.
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let ink = rgb("#1b252e")
#let quiet = rgb("#4d5761")
#let faint = rgb("#c9c3b6")
#let gold = rgb("#f5b83d")
#let wash = rgb("#fdf3da")
#let teal = rgb("#14696b")

#let tag(body) = text(0.78em, weight: "bold", tracking: 0.08em, fill: teal, upper(body))

// `body` as large as fits a height, up to its usual size. It is never cut.
#let fitted(height, body, steps: range(20).map(n => calc.pow(0.9, n))) = layout(area => {
  let sized = scale => text(scale * 1em, body)
  let fits = scale => measure(sized(scale), width: area.width).height <= height
  sized(steps.find(fits))
})
