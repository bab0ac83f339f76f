name: Test the code
on:
  pull_request:
    paths-ignore: ["content/**"]
  push:
    branches: [main]
    paths-ignore: ["content/**"]
permissions: {}

concurrency:
  group: code-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Lint and test
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # .ci/run installs Debian's browsers
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
