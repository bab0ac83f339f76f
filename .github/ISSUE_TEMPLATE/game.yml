# `hgd submission` reads this file. Labels may be reworded; each id is a record's field.
# The long answer must stay last, so that nothing typed in it can pass for another answer.
name: Submit a game
description: A game or a sketch that you made. It takes five minutes.
title: A new game
body:
  - type: input
    id: title
    attributes:
      label: Title
    validations:
      required: true
  - type: input
    id: designers
    attributes:
      label: Designer
      description: Your name, as you want it shown. For several people, put commas between them.
    validations:
      required: true
  - type: dropdown
    id: status
    attributes:
      label: Full game or sketch
      description: A sketch scores half.
      options: [full, sketch]
      default: 0
    validations:
      required: true
  - type: input
    id: summary
    attributes:
      label: Summary
      description: One sentence that makes people want to play.
  - type: input
    id: players
    attributes:
      label: Players
      placeholder: 2, 3-6, 3+ or any
  - type: input
    id: minutes
    attributes:
      label: Minutes
      placeholder: "15"
  - type: input
    id: materials
    attributes:
      label: Materials
      placeholder: two dice, paper
  - type: input
    id: tags
    attributes:
      label: Tags
      placeholder: dice, party
  - type: input
    id: content_note
    attributes:
      label: Content note
      description: Anything that readers should know before they read on.
  - type: input
    id: date
    attributes:
      label: Date
      description: When you wrote it, if not today. Add the time and your UTC offset to claim that hour.
      placeholder: 2012-02-01, or 2012-02-01 14:30 +02:00
  - type: input
    id: event
    attributes:
      label: Event
      description: Leave this empty for the event on that date, if there is one.
  - type: input
    id: number
    attributes:
      label: Number
      description: Its place in your day. Your third game is 3.
  - type: input
    id: license
    attributes:
      label: Licence
      description: Only if you want others to be free to reuse it.
      placeholder: CC BY 4.0
  - type: checkboxes
    id: consent
    attributes:
      label: Your say
      options:
        - label: I made this game, and I and any other designers want it published in this archive.
          required: true
  - type: textarea
    id: text
    attributes:
      label: Rules
      description: Plain text or Markdown. Line breaks are kept, and pictures become links.
    validations:
      required: true
