# The tests that read the real records. code.yml runs the rest, which never do.
name: Test the content
on:
  pull_request:
    paths: ["content/**"]
permissions: {}

concurrency:
  group: content-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test the real archive
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: make test-content
