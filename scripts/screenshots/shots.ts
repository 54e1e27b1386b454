import type { Page } from 'playwright-core';
import { MOMENTS, STAGES } from './moments';

/** Takes a picture. The suffix tells apart the pictures of one shot. */
type Snap = (suffix?: string) => Promise<void>;

export interface Shot {
  name: string;
  /** The save to open, from `MOMENTS`. */
  moment?: string;
  hash?: string;
  /** Without it, one picture is taken of the page as it opens. */
  take?: (page: Page, snap: Snap) => Promise<void>;
}

const PANEL_KEYS = { realm: 'b', ruler: 'c', bag: 'i', fleet: 'f', trade: 't', quests: 'q' };
const MENU_KEYS = { handbook: 'h', roadbook: 'l', saves: 'v' };
const SHEET_KEYS = { settings: 's', keys: '?', profiler: 'p' };
const OPENING_PRESSES = 6;

const after =
  (key: string): Shot['take'] =>
  async (page, snap) => {
    await page.keyboard.press(key);
    await snap();
  };

/** A picture of each tab of a panel. One that is not earned yet has none. */
const everyTab =
  (key: string): Shot['take'] =>
  async (page, snap) => {
    await page.keyboard.press(key);
    if ((await page.locator('[data-panel]').count()) === 0) return;
    await snap();
    const tabs = page.locator('[data-panel] [role="tablist"]').first().getByRole('tab');
    for (let tab = 1; tab < (await tabs.count()); tab++) {
      await tabs.nth(tab).dispatchEvent('click');
      await snap(`-${tab + 1}`);
    }
  };

async function opening(page: Page, snap: Snap): Promise<void> {
  for (let press = 1; press <= OPENING_PRESSES; press++) {
    await page.locator('[data-primary]:visible').dispatchEvent('click');
    await snap(`-${press}`);
  }
}

export const SHOTS: Shot[] = [
  { name: 'title' },
  { name: 'opening', take: opening },
  ...Object.keys(MOMENTS).map((moment) => ({ name: moment, moment })),
  ...Object.keys(STAGES).flatMap((stage) =>
    Object.entries(PANEL_KEYS).map(([panel, key]) => ({
      name: `panel-${stage}-${panel}`,
      moment: `${stage}-contract`,
      take: everyTab(key),
    })),
  ),
  ...Object.entries(MENU_KEYS).map(([panel, key]) => ({
    name: `panel-${panel}`,
    moment: 'middle-land',
    take: everyTab(key),
  })),
  ...Object.entries(SHEET_KEYS).map(([name, key]) => ({ name, moment: 'middle-land', take: after(key) })),
  { name: 'daily', hash: '#/daily' },
  { name: 'watch', hash: '#/watch' },
  ...['flow', 'jam', 'battle'].map((preset) => ({
    name: `lab-${preset}`,
    hash: `#/lab?transports=10000&preset=${preset}`,
  })),
];
