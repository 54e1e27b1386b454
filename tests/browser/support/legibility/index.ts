import type { Page } from '@playwright/test';
import { bundle } from '../bundle';
import type { Scope } from './faults';
import type * as InPage from './looks';

declare const legibility: typeof InPage;

export const WINDOWS = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

const LOOKS: InPage.Look[] = [
  { language: 'en', textSize: 1 },
  { language: 'en', textSize: 1.3 },
  { language: 'zh', textSize: 1.3 },
  { language: 'zh', textSize: 1 },
];

/** The world's own signs pan under the interface and off the screen, as they should. */
const INTERFACE: Scope = {
  within: '#interface',
  atAGlance: '.run, .trial-plea p, .accounts-total, .receipt-next',
};

let script: Promise<string> | undefined;

/** Lets the pages that are opened from now on be checked. */
export async function addLegibility(page: Page): Promise<void> {
  script ??= bundle('tests/browser/support/legibility/looks.ts', 'legibility');
  await page.addInitScript(`${await script}; window.legibility = legibility;`);
}

export function textFaults(page: Page): Promise<string[]> {
  return page.evaluate((asked) => legibility.faultsOf(asked), INTERFACE);
}

/** The faults of the screen that is showing, in every window, language and size of text. */
export async function faultsEverywhere(page: Page, asked = LOOKS): Promise<string[]> {
  const faults: string[] = [];
  // Each change costs a layout of the whole page, so it starts from wherever the last screen ended.
  const isOnDesktop = page.viewportSize()?.width === WINDOWS.at(-1)!.width;
  for (const [turn, size] of (isOnDesktop ? WINDOWS.toReversed() : WINDOWS).entries()) {
    await page.setViewportSize(size);
    const found = await page.evaluate(
      async ([looks, scope]) => {
        const all: string[] = [];
        for (const look of looks)
          for (const fault of await legibility.faultsIn(look, scope))
            all.push(`${innerWidth} × ${innerHeight}, ${look.language}, text × ${look.textSize}: ${fault}`);
        return all;
      },
      [turn % 2 ? asked.toReversed() : asked, INTERFACE] as const,
    );
    faults.push(...found);
  }
  return faults;
}

export const PSEUDO = 'pack:pseudo';

/** The faults of a page that was opened in the pseudo-language, with the text that escaped it. */
export async function pseudoFaults(page: Page): Promise<string[]> {
  const escaped = await page.evaluate(() =>
    legibility.escapedWords([window.underworld.game?.view().name ?? []].flat()),
  );
  return [...escaped, ...(await faultsEverywhere(page, [{ language: PSEUDO, textSize: 1 }]))];
}
