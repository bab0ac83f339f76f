rules:
  unpinned-uses:
    config:
      policies:
        # Only GitHub's own actions are used. Any other would need a commit hash.
        actions/*: ref-pin
  self-repository:
    # `./` is safe here: each job checks out the very commit that its workflow comes from.
    disable: true
