# `hgd submission` reads this file: see game.yml.
name: Submit a day's hours
description: Put what you played and designed on the boards.
title: A day's hours
body:
  - type: checkboxes
    id: consent
    attributes:
      label: Your say
      options:
        - label: These are my hours, and I want them published. Anyone named in them agrees.
          required: true
  - type: textarea
    id: log
    attributes:
      label: Your log
      description: >-
        Paste a log from the site's My day, or type one like the example.
        It replaces any log that you have published for the same day.
      placeholder: |
        person: Ada
        day: 2012-02-01
        timezone: Europe/Helsinki
        entries:
          - {at: "09:10", mode: design, game: Kettle Race}
          - {at: "10:30", mode: play, game: Chess, with_others: yes}
      render: yaml
    validations:
      required: true
