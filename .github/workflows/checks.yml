name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # The runner has Chrome and Firefox already.
      - name: Install the WebDAV servers and WebKit
        run: sudo apt-get update && sudo apt-get install -y lighttpd lighttpd-mod-webdav apache2-bin webkit2gtk-driver xvfb xauth
      - name: Format, lint, types, build and tests
        run: .ci/run
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results
          path: test-results

  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm audit --audit-level=high
