# `hgd submission` reads this file: see game.yml.
name: Submit a play report or an idea
description: How a game went, or a thought for other designers.
title: A new post
body:
  - type: input
    id: title
    attributes:
      label: Title
    validations:
      required: true
  - type: input
    id: authors
    attributes:
      label: Author
      description: Your name, as you want it shown. For several people, put commas between them.
    validations:
      required: true
  - type: dropdown
    id: kind
    attributes:
      label: Kind
      options: [report, idea, news]
      default: 0
    validations:
      required: true
  - type: input
    id: games
    attributes:
      label: Games
      description: The titles of any games in the catalog that it is about, with commas between them.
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
      description: When you wrote it, if not today.
      placeholder: "2012-02-01"
  - type: input
    id: event
    attributes:
      label: Event
      description: Leave this empty for the event on that date, if there is one.
  - type: checkboxes
    id: consent
    attributes:
      label: Your say
      options:
        - label: I wrote this, and I and any other authors want it published in this archive.
          required: true
  - type: textarea
    id: text
    attributes:
      label: Your post
      description: Plain text or Markdown. Name other people only if they are happy with that.
    validations:
      required: true
