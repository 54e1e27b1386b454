// Every screen, and the way to it. `npm run screenshots` takes their pictures, and the layout test checks their text.
import type { Page } from 'playwright-core';
import type { Game } from '../../src/game';
import { MOMENTS, NEWCOMER, STAGES } from './moments';

/** Takes a picture. The suffix tells apart the pictures of one shot. */
export type Snap = (suffix?: string) => Promise<void>;
type Take = (page: Page, snap: Snap) => Promise<void>;

export interface Shot {
  name: string;
  /** The save to open, from `MOMENTS`. */
  moment?: string;
  hash?: string;
  /** What shows once the page is ready. Without it, a primary button. */
  opensOn?: string;
  /** Without it, one picture is taken of the page as it opens. */
  take?: Take;
  /** Other shots show the same screens, with less on them and with more, so the layout test passes it by. */
  isRepeat?: boolean;
}

const PANEL_KEYS = { realm: 'b', ruler: 'c', bag: 'i', fleet: 'f', trade: 't', quests: 'q' };
const MENU_KEYS = { handbook: 'h', roadbook: 'l', saves: 'v' };
const DIALOG_KEYS = { settings: 's', keys: '?' };
const DIALOG = 'dialog[open]';
const PANEL_BODY = '[data-panel] .sheet-body > *';

/** Presses a key, or the first of what a selector finds, and waits for what that brings. */
const after =
  (...steps: ({ key: string; shows: string } | { press: string; shows: string })[]): Take =>
  async (page, snap) => {
    for (const step of steps) {
      if ('key' in step) await page.keyboard.press(step.key);
      else await page.locator(step.press).first().dispatchEvent('click');
      await page.locator(step.shows).first().waitFor();
    }
    await snap();
  };

/** A picture of each tab of a panel. One that is not earned yet has none. */
const everyTab =
  (key: string): Take =>
  async (page, snap) => {
    await page.keyboard.press(key);
    if ((await page.locator('[data-panel]').count()) === 0) return;
    await page.locator(PANEL_BODY).first().waitFor();
    await snap();
    const tabs = page.locator('[data-panel] [role="tablist"]').first().getByRole('tab');
    for (let tab = 1; tab < (await tabs.count()); tab++) {
      await tabs.nth(tab).dispatchEvent('click');
      await snap(`-${tab + 1}`);
    }
  };

/** Runs in the page: presses the primary button until a screen shows that is not among `seen`, and names it. */
async function pressOn({ seen, last }: { seen: string[]; last: string }): Promise<string> {
  for (let turn = 0; turn < 3000; turn++) {
    const primary = document.querySelector<HTMLElement>('[data-primary]');
    const parts = [...document.querySelectorAll<HTMLElement>('dialog[open], .dock, .lesson, .tale')];
    const screen = document.querySelector(last)
      ? last
      : parts.map(({ className, dataset }) => dataset.phase ?? dataset.lesson ?? className).join();
    if (primary && !seen.includes(screen)) return screen;
    primary?.click();
    await new Promise((resume) => setTimeout(resume, 10));
  }
  throw new Error(`${last} never showed.`);
}

/** Plays until `last` shows, with a picture of each new step, lesson and piece of the road's news. */
const playUntil =
  (last: string): Take =>
  async (page, snap) => {
    const seen: string[] = [];
    while (seen.at(-1) !== last) await snap(`-${seen.push(await page.evaluate(pressOn, { seen, last }))}`);
  };

/** Runs in the page: takes the usual steps until the next stairs, or to the end. */
function descendByScript(toTheEnd: boolean): void {
  const { game } = (window as unknown as { underworld: { game: Game } }).underworld;
  do game.dispatch(game.actions()[0]);
  while (game.actions().length > 0 && (toTheEnd || game.view().phase !== 'contract'));
}

/** The Long Descent's terms, its second stairs, and the picture that it ends on. */
const downAndOut: Take = async (page, snap) => {
  await snap();
  await page.locator('.watch-seed').fill('3');
  await page.locator('.descent-begin').dispatchEvent('click');
  await page.locator('.stairs').waitFor();
  await page.evaluate(descendByScript, false);
  await page.locator('.offer-card').first().dispatchEvent('click');
  await snap('-stairs');
  await page.evaluate(descendByScript, true);
  await page.locator('.descent-outcome').waitFor();
  await snap('-outcome');
};

/** The example pack with its ghosts listed. It is removed again, so that no later game has it. */
const withExamplePack: Take = async (page, snap) => {
  const example = '.pack-sources button:nth-of-type(2)';
  await after(
    { press: '.title-packs', shows: example },
    { press: example, shows: '.pack' },
    { press: '.pack .row button:nth-child(3)', shows: '.pack-entries' },
  )(page, snap);
  await page.locator('.pack-foot button').last().dispatchEvent('click');
  await page.locator(example).waitFor();
};

const REALM = { key: PANEL_KEYS.realm, shows: PANEL_BODY };
const REFUSAL = { press: '.dock [aria-disabled]', shows: '.toast' };

export const SHOTS: Shot[] = [
  // It comes first, while there is no game.
  { name: 'title', opensOn: '.title' },
  { name: 'packs', opensOn: '.title', take: withExamplePack },
  { name: 'opening', moment: NEWCOMER, take: playUntil('[data-lesson="build"]') },
  ...Object.keys(MOMENTS)
    .filter((moment) => !['ending', 'offer', 'second-contract'].includes(moment))
    .map((moment) => ({ name: moment, moment })),
  { name: 'news', moment: 'middle-contract', take: playUntil('[data-phase="receipt"]') },
  {
    name: 'trial-answer',
    moment: 'early-judge',
    take: after({ press: '.trial-question', shows: '.trial-slip[data-source="answer"]' }),
  },
  { name: 'ending', moment: 'ending', opensOn: DIALOG, take: playUntil('[data-testid="credits"]') },
  {
    name: 'descents',
    moment: 'late-contract',
    take: after({ press: '[data-guide="descent"]', shows: '.depth' }),
  },
  {
    name: 'locked-road',
    moment: 'second-contract',
    take: after({ press: '.route-locked', shows: '.locked-road' }),
  },
  {
    name: 'following',
    moment: 'middle-roll',
    take: after(
      { key: PANEL_KEYS.fleet, shows: PANEL_BODY },
      { press: 'text=/^(Follow one|Fóóllóów óónéé|跟一盏灯)/', shows: '.fleet-followed' },
    ),
  },
  {
    name: 'offer',
    moment: 'offer',
    take: after({ key: 'd', shows: PANEL_BODY }, { press: '[data-guide="offer"]', shows: '.offer-card' }),
  },
  { name: 'panel-pieces', moment: 'late-contract', take: everyTab('d') },
  {
    name: 'workbench',
    moment: 'late-contract',
    take: after(
      { key: PANEL_KEYS.fleet, shows: PANEL_BODY },
      { press: '[data-testid="open-workbench"]', shows: '.bench-figures[aria-busy="false"]' },
    ),
  },
  { name: 'passengers', moment: 'late-contract', take: after({ press: '.contract-pick', shows: DIALOG }) },
  { name: 'supplies', moment: 'late-roll', take: after({ key: 'u', shows: DIALOG }) },
  ...Object.keys(STAGES).flatMap((stage) =>
    Object.entries(PANEL_KEYS).map(([panel, key]) => ({
      name: `panel-${stage}-${panel}`,
      moment: `${stage}-contract`,
      take: everyTab(key),
      isRepeat: stage === 'middle',
    })),
  ),
  ...['early', 'late'].map((stage) => ({
    name: `building-${stage}`,
    moment: `${stage}-contract`,
    take: after(REALM, { press: 'button.realm-night', shows: '.realm-hero' }),
  })),
  { name: 'refusal', moment: 'boss', take: after(REFUSAL) },
  { name: 'refusal-by-panel', moment: 'boss', take: after(REFUSAL, REALM) },
  { name: 'refusal-by-dialog', moment: 'boss', take: after(REFUSAL, { key: 's', shows: DIALOG }) },
  ...Object.entries(MENU_KEYS).map(([panel, key]) => ({
    name: `panel-${panel}`,
    moment: 'middle-land',
    take: everyTab(key),
  })),
  ...Object.entries(DIALOG_KEYS).map(([name, key]) => ({
    name,
    moment: 'middle-land',
    take: after({ key, shows: DIALOG }),
  })),
  { name: 'menu', moment: 'middle-land', take: after({ press: '.top-menu', shows: DIALOG }) },
  { name: 'profiler', moment: 'middle-land', take: after({ key: 'p', shows: '.profiler table' }) },
  {
    name: 'inspector',
    moment: 'middle-land',
    take: after(
      { key: 'o', shows: '.inspector' },
      { press: '.inspector [role=tabpanel] button', shows: '.inspector-component' },
    ),
  },
  { name: 'daily', hash: '#/daily' },
  { name: 'daily-road', hash: '#/daily', take: after({ press: '[data-primary]', shows: '.dock' }) },
  { name: 'long-descent', hash: '#/descent?code=', take: downAndOut },
  { name: 'watch', hash: '#/watch' },
  // The second press pauses the bot.
  {
    name: 'watching',
    hash: '#/watch',
    take: after(
      { press: '[data-primary]', shows: '.viewing' },
      { press: '[data-primary]', shows: '.viewing' },
    ),
  },
  ...['flow', 'jam', 'battle'].map((preset) => ({
    name: `lab-${preset}`,
    hash: `#/lab?transports=10000&preset=${preset}`,
    isRepeat: preset !== 'jam',
    opensOn: '.lab-plot canvas',
  })),
];

/** Goes through a shot on a page that has just been opened for it. */
export async function takeShot(
  page: Page,
  { take, opensOn = '[data-primary]:visible' }: Shot,
  snap: Snap,
): Promise<void> {
  await page.locator(opensOn).first().waitFor();
  await (take ? take(page, snap) : snap());
}
