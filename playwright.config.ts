import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './src/cli/browser';

// `npm test` has just built everything; a bare `playwright test` builds the site itself.
const build = process.env.npm_lifecycle_event === 'test' ? '' : 'npx tsx scripts/build.ts site && ';

const ownServer = {
  // Our own server, so that every test runs under its content policy.
  // The system picks a free port, and Playwright hands the named group to the workers as UNDERWORLD_URL.
  command: `${build}npx tsx src/cli/main.ts serve --port 0`,
  wait: { stdout: /(?<underworld_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  timeout: 300_000,
};

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: Boolean(process.env.CI),
  // Without a GPU a page that draws needs a core, but most tests leave the picture out or wait on timers.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.UNDERWORLD_URL,
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findBrowser(), args: BROWSER_FLAGS },
  },
  // Set UNDERWORLD_URL to test a site that is already being served.
  webServer: process.env.UNDERWORLD_URL ? undefined : ownServer,
});
