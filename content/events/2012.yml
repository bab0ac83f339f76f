title: Hourly Game Day 2012
date: 2012-02-01
description: >
  Ben Lehman made up the day and played it in designer mode, posting fourteen games.
  The hour at which each was written is not known.
