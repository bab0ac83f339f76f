// The front and back, and the pages that fill a last sheet.
#import "style.typ": *

#let pips = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

#let half(count, size) = box(width: size, height: size, for spot in pips.at(count) {
  let (x, y) = (calc.rem(spot, 3) - 1, calc.quo(spot, 3) - 1)
  let pip = circle(radius: 0.085 * size, fill: ink)
  place(center + horizon, dx: 0.25 * x * size, dy: 0.25 * y * size, pip)
})

#let domino(total, size) = box(fill: white, stroke: 0.045 * size + ink, radius: 0.16 * size, {
  let outer = calc.ceil(total / 2)
  let divider = line(length: 0.7 * size, stroke: 0.035 * size + ink)
  stack(half(outer, size), align(center, divider), half(total - outer, size))
})

// A clock whose hours are dominoes.
#let clock(size) = box(width: size, height: size, {
  let around(angle, distance, body) = place(
    center + horizon,
    dx: distance * calc.sin(angle),
    dy: -distance * calc.cos(angle),
    rotate(angle, body),
  )
  let hand(angle, length) = around(angle, length / 2 - 0.015 * size, {
    rect(width: 0.03 * size, height: length, radius: size, fill: ink)
  })
  place(circle(radius: size / 2, fill: gold))
  for hour in range(1, 13) { around(hour * 30deg, 0.365 * size, domino(hour, 0.095 * size)) }
  hand(305deg, 0.18 * size)
  hand(60deg, 0.25 * size)
  place(center + horizon, circle(radius: 0.032 * size, fill: ink))
})

#let club(zine) = text(1.4em, weight: "bold", fill: teal, zine.club)

#let front(zine) = page(footer: none, layout(area => {
  set align(center)
  let title = text(3.7em, weight: "bold", { set par(leading: 0.25em); zine.title })
  let details = {
    text(1.5em, weight: "bold", zine.tally)
    if zine.theme != none { block(text(1.25em)[on the theme of #emph(zine.theme)]) }
    block(text(1.1em, fill: quiet, (zine.date, zine.place).filter(x => x != none).join(linebreak())))
  }
  grid(
    columns: 100%,
    rows: (6%, 22%, 52%, 20%).map(share => share * area.height),
    align: (_, row) => center + (top, horizon, horizon, bottom).at(row),
    if not zine.title.starts-with(zine.club) { fitted(0.05 * area.height, club(zine)) },
    fitted(0.19 * area.height, title),
    clock(0.47 * area.height),
    fitted(0.19 * area.height, details),
  )
}))

#let back(zine) = page(footer: none, align(center + horizon, block(width: 82%, {
  stack(dir: ltr, spacing: 0.7em, ..(3, 7, 12).map(total => domino(total, 2em)))
  v(1em)
  block(text(1.7em, weight: "bold")[A game an hour, all day long])
  text(1.1em)[
    On Hourly Game Day you write a game, or play a different one, in every hour that you are
    awake. A game can be two lines long, and a missed hour costs nothing.

    Pick a day, and try it.
  ]
  v(2em)
  if zine.url != "" {
    image(zine.code, width: 8em, alt: "A QR code for the event's page")
    block(above: 1.4em, link(zine.url, text(0.9em, zine.url)))
  }
  block(text(0.8em, club(zine)))
  text(0.85em, fill: quiet)[Each game belongs to its designers, on the terms printed under it.]
})))

#let spare-page = page({
  text(1.9em, weight: "bold")[Your game]
  block(text(fill: quiet, style: "italic")[You have an hour. What do you need, what do you do, and how does it end?])
  block(height: 1fr, layout(area => {
    let gap = 2.2 * text.size
    for n in range(1, calc.floor(area.height / gap) + 1) {
      place(dy: n * gap, line(length: area.width, stroke: 0.4pt + faint))
    }
  }))
})
