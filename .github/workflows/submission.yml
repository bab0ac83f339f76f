# Runs only main's code. The issue's text reaches it as a file, as it was when it was labelled.
name: Turn an issue into a pull request
on:
  issues:
    types: [labeled]
permissions: {}

jobs:
  propose:
    name: Propose the record
    if: github.event.label.name == 'accepted'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: submission-${{ github.event.issue.number }}
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open or update its pull request
      issues: write # to say what needs fixing
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - name: Open the pull request, or say what to fix
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          hgd submission "$GITHUB_EVENT_PATH" --pull-request
      # A pull request opened with this token may never start records.yml, so do its work here.
      - name: Check the records and build the preview
        run: hgd build --out site
      - uses: actions/upload-artifact@v6
        with:
          name: preview
          path: site
          retention-days: 14
