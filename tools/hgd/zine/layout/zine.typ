// The zine. All that it says comes from data.json, which contents.py describes.
#import "style.typ": *
#import "prose.typ": breaking, joined-emoji, prose, prose-in-columns, suits-columns
#import "covers.typ": back, front, spare-page

#let zine = json("data.json")
#let margin = if zine.fold { (x: 14mm, top: 14mm, bottom: 18mm) } else {
  (x: 26mm, top: 20mm, bottom: 24mm)
}
#let room = (
  width: zine.width * 1pt - 2 * margin.x,
  height: zine.height * 1pt - margin.top - margin.bottom,
)

#set document(title: zine.title, author: zine.club, date: none)
#set text(font: serif, size: if zine.fold { 10pt } else { 12.5pt }, fill: ink, ligatures: false)
#set par(leading: 0.55em, spacing: 1.15em)
#set list(spacing: 0.65em, marker: text(fill: teal)[•])
#set enum(spacing: 0.65em)
#set page(width: zine.width * 1pt, height: zine.height * 1pt, margin: margin, footer: context {
  set text(0.8em, fill: quiet)
  let number = strong(counter(page).display())
  let name = if zine.title.clusters().len() <= 60 { zine.title }
  if calc.even(here().page()) [#number #h(1em) #name] else [#h(1fr) #name #h(1em) #number]
})
#show heading: it => block(sticky: true, below: 0.42em, {
  set par(leading: 0.35em)
  it.body
})
#show heading: set text(1.35em)
#show: joined-emoji
#show: breaking.with(0.8 * room.width)

#let panel(body) = block(width: 100%, fill: wash, inset: 0.75em, radius: 3pt, body)

#let game-heading(game, number) = block(sticky: true, below: 1.3em, width: 100%, {
  let badge = box(fill: gold, radius: 0.45em, width: 2.5em, height: 2.5em, {
    align(center + horizon, text(if number < 100 { 1.35em } else { 1em }, weight: "bold", str(number)))
  })
  grid(columns: (auto, 1fr), gutter: 0.9em, badge, {
    [#heading(game.title) #label("game-" + str(number))]
    [by #game.designers]
    if game.sketch [#h(0.8em) #tag[sketch]]
  })
})

#let rulings(game) = panel({
  set text(0.85em)
  block(sticky: true)[
    *The archive’s rulings* settle what the rules leave open. They are ours, not the designer’s.
    #if game.rulings.any(each => each.house) [Those marked _house_ have nothing in the text behind them.]
  ]
  enum(..game.rulings.map(each => [#each.text #if each.house { emph[(house)] }]))
})

#let game-text(game, number, draw-rules) = {
  game-heading(game, number)
  if game.summary != none { block(sticky: true, text(1.08em, style: "italic", game.summary)) }
  if game.facts != () {
    let facts = text(0.9em, weight: "semibold", fill: teal, game.facts.join(" · "))
    block(sticky: true, width: 100%, inset: (y: 0.55em), stroke: (y: 0.4pt + faint), facts)
  }
  if game.warning != none { panel[*Content note:* #game.warning] }
  draw-rules(game.rules)
  if game.rulings != () { rulings(game) }
  block(above: 1.1em, text(0.78em, fill: quiet, {
    game.credits
    if game.source != none [ \ Source: #game.source]
  }))
}

// The first of these settings that fits on one page, kept whole. Failing that, the first runs on.
#let on-one-page(settings) = context {
  let pages(each) = measure(block(width: room.width, each)).height / (room.height - 1pt)
  let fitting = if pages(settings.first()) < 2.5 { settings.find(each => pages(each) < 1) }
  if fitting == none { pagebreak(weak: true) }
  let chosen = if fitting == none { settings.first() } else { fitting }
  block(breakable: fitting == none, above: 3em, width: 100%, chosen)
}

#let sizes(body, ..scales) = scales.pos().map(scale => text(scale * 1em, body))

#let comment(each) = block(stroke: (left: 1.5pt + faint), inset: (left: 0.8em, y: 0.2em), {
  block(sticky: true, below: 0.6em, text(fill: quiet)[#strong(each.author)#each.about])
  prose(each.text)
  each.at("replies", default: ()).map(comment).join()
})

#let comments(game) = if game.comments != () {
  set text(0.85em)
  block(sticky: true, above: 1.4em, tag[Comments on #game.title])
  game.comments.map(comment).join()
}

#let game-block(game, number) = {
  let plain = game-text(game, number, prose)
  let narrow = if suits-columns(game.rules) { game-text(game, number, prose-in-columns) }
  on-one-page({
    sizes(plain, 1, 0.95, 0.9)
    if narrow != none { sizes(narrow, 0.95, 0.9) }
    sizes(plain, 0.85)
    if narrow != none { sizes(narrow, 0.85) }
  })
  comments(game)
}

#let contents-line(number, name, target) = block(spacing: 0.6em, breakable: false, link(target, grid(
  columns: (2.1em, 1fr, 2.1em),
  align: (start, start, end + bottom),
  text(fill: teal, weight: "bold", number),
  [#name #box(width: 1fr, line(length: 100%, stroke: (paint: faint, thickness: 0.7pt, dash: "dotted")))],
  context str(locate(target).page()),
)))

#let contents = {
  if zine.description != () { block(below: 2em, panel(prose(zine.description))) }
  heading[Contents]
  v(0.6em)
  let is-mixed = zine.games.any(game => game.designers != zine.games.first().designers)
  for (number, game) in zine.games.enumerate(start: 1) {
    let by = if is-mixed { text(0.85em, fill: quiet)[#h(0.4em) #game.designers] }
    contents-line(str(number), [#game.title #by], label("game-" + str(number)))
  }
  contents-line("", emph[The day’s scores], <scores>)
}

#let board(each) = block(above: 1.4em, table(
  columns: (2.4em, 1fr, auto),
  align: (start, start, end),
  inset: (x: 0.2em, y: 0.5em),
  stroke: (_, row) => (bottom: if row == 0 { 1.5pt + gold } else { 0.4pt + faint }),
  table.header(table.cell(colspan: 2, tag(each.name)), tag[Points]),
  ..each.ranks.map(row => (text(fill: quiet, row.rank), row.names, strong(row.points))).flatten(),
))

#let scores = {
  [#heading[The day’s scores] <scores>]
  block(sticky: true, above: 1em, text(0.85em, fill: quiet, zine.scoring))
  zine.boards.map(board).join()
}

#front(zine)
#on-one-page(sizes(contents, 1, 0.9, 0.8))
#pagebreak()
#for (number, game) in zine.games.enumerate(start: 1) { game-block(game, number) }
#on-one-page(sizes([#scores #metadata(none) <last-page>], 1, 0.9))

// A sheet holds four pages, and the back cover has to be the last of them.
#if zine.fold {
  context for _ in range(calc.rem-euclid(-locate(<last-page>).page() - 1, 4)) { spare-page }
}
#back(zine)
