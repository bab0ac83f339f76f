// Draws the tree that prose.py makes. Its strings are shown, and never evaluated.
#import "style.typ": *

// A word wider than `width` may break anywhere, or it would run off the page.
#let breaking(width, body, letters: 16) = {
  let long = "[!-~\u{a0}\p{Latin}\p{Cyrillic}\p{Greek}\p{S}\p{P}]{" + str(letters) + ",}"
  show regex(long): word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  body
}

// Left to itself, Typst takes the ♀ of a witch from the text's font, and loses the witch.
#let joined-emoji(body) = {
  let fonts = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji Mozilla")
  let one = "\p{Emoji}[\u{fe0f}\u{20e3}\p{Emoji_Modifier}]"
  show regex(one + "*(\u{200d}" + one + "*)+|" + one + "+"): set text(font: fonts)
  body
}

// A drawn board keeps its shape by shrinking. Past the smallest legible size, lines wrap.
#let code(source) = layout(area => {
  let longest = calc.max(1, ..source.split("\n").map(line => line.clusters().len()))
  let usual = 0.8 * text.size
  let fitting = area.width / longest / 0.61
  set text(font: mono, size: if fitting < 5.5pt { usual } else { calc.min(usual, fitting) })
  show raw: set text(size: 1.25em)
  set par(leading: 0.45em)
  raw(source, block: true)
})

#let picture(node) = layout(area => {
  let natural = node.width * 0.75pt
  let width = calc.min(natural, area.width, 0.5 * page.height * node.width / node.height)
  align(center, block(breakable: node.alt.len() > 300, {
    image(node.file, width: width, alt: node.alt)
    if node.alt != "" { block(above: 0.6em, text(0.85em, fill: quiet, style: "italic", node.alt)) }
  }))
})

// What a cell's width is judged by. A picture asks for as much as a wide word.
#let words-of(node) = {
  if type(node) != str and node.kind == "picture" { return " MMMMMMMM " }
  if type(node) == str { node } else if "inside" in node {
    node.inside.map(words-of).sum(default: "")
  } else { node.at("text", default: " ") }
}

// Columns in runs that each fit the width. Every run repeats the first, which names the rows.
#let runs-of(narrowest, width) = {
  let runs = ((0,),)
  for column in range(1, narrowest.len()) {
    let used = runs.last().map(each => narrowest.at(each)).sum()
    if used + narrowest.at(column) > width { runs.push((0,)) }
    runs.last().push(column)
  }
  runs
}

#let data-table(node, draw) = {
  let rows = node.inside.map(part => part.inside).join().map(row => row.inside)
  let count = rows.first().len()
  set text(if count > 6 { 0.78em } else { 0.92em })
  let cell(each) = {
    let body = each.inside.map(draw).join()
    let side = (start: start, left: left, center: center, right: right).at(each.align)
    align(side, if each.kind == "th" { strong(body) } else { body })
  }
  layout(area => {
    let padding = 0.4 * text.size
    let widest(texts) = {
      calc.max(0pt, ..texts.dedup().map(each => measure(strong(each)).width)) + 2 * padding + 1pt
    }
    let texts = range(count).map(column => rows.map(row => words-of(row.at(column))))
    let longest-word = texts.map(each => widest(each.join(" ").split()))
    let narrowest = longest-word.map(each => calc.min(each, 0.45 * area.width))
    let wanted = texts.zip(narrowest).map(((each, least)) => widest(each) - least)
    for run in runs-of(narrowest, area.width) {
      let spare = area.width - run.map(each => narrowest.at(each)).sum()
      let share = calc.min(1, spare / calc.max(1pt, run.map(each => wanted.at(each)).sum()))
      let widths = run.map(each => narrowest.at(each) + share * wanted.at(each))
      let cells(row) = run.zip(widths).map(((column, width)) => {
        let made = cell(row.at(column))
        if width < longest-word.at(column) { breaking(width - 2 * padding, made, letters: 6) } else { made }
      })
      table(
        columns: widths,
        inset: (x: padding, y: 0.45em),
        stroke: 0.4pt + faint,
        fill: (_, row) => if row == 0 { wash },
        table.header(repeat: texts.all(each => each.first().len() < 80), ..cells(rows.first())),
        ..rows.slice(1).map(cells).flatten(),
      )
    }
  })
}

#let draw(node) = {
  if type(node) == str { return node }
  let kind = node.kind
  if kind == "break" { return linebreak() }
  if kind == "typed" { return raw(node.text) }
  if kind == "raised" { return super(typographic: false, node.text) }
  if kind == "code" { return code(node.text) }
  if kind == "picture" { return picture(node) }
  if kind == "rule" { return align(center, line(length: 20%, stroke: 0.5pt + faint)) }

  let direction = if node.rtl { rtl } else { ltr }
  if kind == "table" { return text(dir: direction, block(width: 100%, data-table(node, draw))) }

  let parts = node.inside.map(draw)
  let body = parts.sum(default: [])
  if kind == "strong" { return strong(body) }
  if kind == "em" { return emph(body) }
  if kind == "s" { return strike(body) }

  set text(dir: direction)
  if kind == "paragraph" {
    block(width: 100%, body)
  } else if kind == "heading" {
    let size = if node.level <= 2 { 1.1em } else { 1em }
    block(width: 100%, sticky: true, above: 1.25em, below: 0.65em, text(size, weight: "bold", body))
  } else if kind == "bullet_list" {
    list(..parts)
  } else if kind == "ordered_list" {
    let numbers = node.inside.map(item => item.at("number", default: auto))
    enum(start: node.start, ..numbers.zip(parts).map(each => enum.item(..each)))
  } else if kind == "blockquote" {
    block(stroke: (left: 1.5pt + faint), inset: (left: 0.8em, y: 0.2em), body)
  } else {
    body
  }
}

#let prose(nodes) = nodes.map(draw).join()

// Where a second column may start: not under a heading, nor after the words that lead in to a list.
#let column-starts(nodes) = range(1, nodes.len()).filter(at => {
  let (before, after) = nodes.slice(at - 1, at + 1)
  let leads-in = before.kind == "heading" or words-of(before).ends-with(regex("[:?]"))
  not leads-in and not after.kind.ends-with("_list")
})

#let suits-columns(nodes) = {
  let is-wide(node) = node.kind in ("code", "table", "picture") or node.at("rtl", default: false)
  nodes.len() in range(4, 80) and column-starts(nodes) != () and not nodes.any(is-wide)
}

// For rules that are mostly short lines.
#let prose-in-columns(nodes) = layout(area => {
  let gutter = 1.5em.to-absolute()
  let width = (area.width - gutter) / 2
  let halves(at) = (prose(nodes.slice(0, at)), prose(nodes.slice(at)))
  let height(at) = calc.max(..halves(at).map(half => measure(half, width: width).height))
  let best = column-starts(nodes).sorted(key: height).first()
  breaking(0.75 * width, grid(columns: (width, width), gutter: gutter, ..halves(best)))
})
