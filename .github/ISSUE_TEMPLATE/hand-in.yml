# `hgd submission` reads this file: see game.yml. The site's Publish page fills in `link`.
name: Hand in what you wrote on the site
description: Games, reports and hours from the site's My day.
title: A hand-in
body:
  - type: checkboxes
    id: consent
    attributes:
      label: Your say
      options:
        - label: This is my work, and I want it published. Anyone who made it with me agrees.
          required: true
  - type: textarea
    id: link
    attributes:
      label: Your link or hand-in
      description: >-
        The site's Publish page fills this in for you. If it is empty, paste the link from that
        page. A link has no pictures: to send those too, attach the hand-in file here instead.
        Never attach a backup, since everything here is public.
    validations:
      required: true
