# `pull_request`, never `pull_request_target`: a fork's code runs with a read-only token.
name: Check the records
on: pull_request
permissions: {}

concurrency:
  group: records-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: Check and preview
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2 # the trial merge, and the main that it is made from
          persist-credentials: false
      - uses: ./.github/actions/install
      - name: Sum up the changes
        run: hgd changes --since HEAD^1 >> "$GITHUB_STEP_SUMMARY"
      - name: Mark the lines that need fixing
        run: hgd check --format github
      - name: Build the preview
        run: hgd build --out site
      - uses: actions/upload-artifact@v6
        with:
          name: preview
          path: site
          retention-days: 14
