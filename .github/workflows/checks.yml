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

  # Both are measured on one runner, since two runners differ by more than most changes do.
  speed:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
      - uses: actions/checkout@v6
        with:
          path: change
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Build the base and the change
        run: |
          for side in base change; do
            (cd "$side" && npm ci --ignore-scripts && npx tsx scripts/build.ts code)
          done
      - name: Measure both
        run: |
          for side in base change; do
            node "$side/dist/lib/cli.js" stress --transports 10000,100000 --repeat 7 --json > "$side.json"
          done
      - name: Fail if a turn costs over 10% more, beyond the spread
        shell: bash
        run: node change/dist/lib/cli.js compare base.json change.json --max-regression 10 | sed 's/^/    /' | tee "$GITHUB_STEP_SUMMARY"

  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm audit --audit-level=high
