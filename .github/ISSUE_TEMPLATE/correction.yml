name: Correct something, or take it down
description: For a game, post, comment or log that is yours. You need give no reason.
title: A correction or removal
body:
  - type: input
    id: page
    attributes:
      label: Which page
      description: Its address or title.
    validations:
      required: true
  - type: dropdown
    id: wish
    attributes:
      label: What should happen
      options:
        - Correct it
        - Take it down
        - Take it down, and remove it from the history as far as can be done
    validations:
      required: true
  - type: textarea
    id: details
    attributes:
      label: Details
      description: What you write here is public.
