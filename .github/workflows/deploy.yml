name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  # The files that pass the smoke test here are the very files that are published.
  staging:
    needs: checks
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: staging
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: node scripts/install.js
      - name: Build, and play a transport on a static host under a sub-path
        run: npx playwright test tests/browser/hosting.spec.ts
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  production:
    needs: staging
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
