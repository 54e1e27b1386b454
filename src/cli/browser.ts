import type { Browser } from 'playwright-core';
import { findProgram, type Program } from './programs';

const CHROMIUM: Program = {
  setting: 'UNDERWORLD_BROWSER',
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
  places: [
    '/usr/bin/chromium',
    '/opt/google/chrome/chrome',
    '/snap/bin/chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  ],
};

/** Software WebGL where there is no GPU, an exact heap figure, and no traffic but the page's own. */
export const BROWSER_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--enable-precise-memory-info',
  '--disable-quic',
];

/** The system's Chromium, Chrome or Edge, or else the one that Playwright downloaded. */
export async function findBrowser(): Promise<string | undefined> {
  const { chromium } = await import('playwright-core');
  return findProgram({ ...CHROMIUM, places: [...CHROMIUM.places, chromium.executablePath()] });
}

export async function launchBrowser({ headless = true }: { headless?: boolean } = {}): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) {
    throw new Error(
      `No browser was found: install Chromium, Chrome or Edge, or name one in ${CHROMIUM.setting}.`,
    );
  }
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, headless, args: BROWSER_FLAGS });
}
