import type { Locator, Page } from '@playwright/test';
import type { ItemId } from '../../src/data/ids';
import { realm } from '../fleet/support';
import { scenario } from '../support/scenario';
import { expect, openGame, primary, test } from './support';
import { losePicture, MOMENTS, STILL } from './support/moments';
import { gameLoaded, openSaves } from './support/saves';

type Arranged = ReturnType<typeof scenario>;
type Point = { x: number; y: number };

const HANDS = ['mouse', 'finger'] as const;

test.use({ hasTouch: true, actionTimeout: 20_000 });
test.beforeEach(async ({ page, allowErrors }) => {
  await losePicture(page, allowErrors);
  await openGame(page, { storage: STILL });
});

function quiet(arranged: Arranged, until?: string): string {
  const game = arranged.start();
  game.dispatch({ type: 'skipTutorial' });
  if (until) game.playUntil(until);
  game.world.story.scenes = [];
  return game.save();
}

const onTheRoad = () => scenario().level(22).seasoned().tiles();
const lastStep = () => quiet(onTheRoad().at(29, 'wild').rolling(1), 'land');
const hiring = () => quiet(realm({ couriers: 10, bridge: 6, river: 6 }).coins(50_000));
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const view = (page: Page) => page.evaluate(() => window.underworld.game!.view());
const commands = (page: Page): Promise<number> =>
  page.evaluate(() => JSON.parse(window.underworld.game!.save()).commands);
const pause = (page: Page, ms: number) =>
  page.evaluate((wait) => new Promise((done) => setTimeout(done, wait)), ms);

async function load(page: Page, save: string, panel?: string): Promise<void> {
  expect(await page.evaluate((text) => window.underworld.importSave(text), save)).toEqual({ ok: true });
  await page.locator('.dock').waitFor();
  if (panel) await page.keyboard.press(panel);
}

async function centreOf(control: Locator): Promise<Point> {
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses one spot `times` over. Each press carries its own time, so a busy machine changes nothing. */
async function drum(page: Page, by: (typeof HANDS)[number], at: Point, times: number, everyMs: number) {
  const tools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let clickCount = 1; clickCount <= times; clickCount++) {
    const timestamp = (start + (clickCount - 1) * everyMs) / 1000;
    if (by === 'mouse')
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await tools.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount, timestamp });
    else {
      await tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp });
      await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    await pause(page, everyMs);
  }
}

async function hold(page: Page, key: string, repeats = 8): Promise<void> {
  for (let sent = 0; sent <= repeats; sent++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

const withOnly = (...items: ItemId[]) =>
  quiet(
    scenario()
      .seasoned()
      .ruler({ stamina: 10, soulPower: 0, items: Object.fromEntries(items.map((item) => [item, 1])) }),
  );

const ONCE: [what: string, save: () => string, control: RegExp, panel?: string][] = [
  ['the last step of the road', lastStep, /^Walk/],
  ['an event’s option', MOMENTS.event, /^Buy/],
  ['the receipt', MOMENTS.receipt, /^Go on/],
  ['hiring', hiring, /^Hire 10\b/, 'f'],
  ['gear', () => withOnly('ghost_claws'), /^Put on/, 'i'],
  ['supplies', () => withOnly('nether_tea', 'river_water'), /^Use/, 'i'],
];

/** Presses the control, and finds a spot on it where a button that can be pressed has taken its place. */
async function hazardOn(control: Locator): Promise<Point> {
  await control.hover();
  const box = (await control.boundingBox())!;
  await control.click();
  const found = await control.page().waitForFunction(({ x: left, y: top, width, height }) => {
    const spots: Point[] = [];
    for (let y = top + 8; y < top + height - 8; y += 4)
      for (let x = left + 8; x < left + width - 8; x += 4) spots.push({ x, y });
    const under = (what: string) =>
      spots.filter(({ x, y }) => document.elementFromPoint(x, y)?.closest(what));
    const [others, any] = [
      under('button:not([aria-disabled], [data-primary])'),
      under('button:not([aria-disabled])'),
    ];
    return others[others.length >> 1] ?? any[any.length >> 1];
  }, box);
  return found.jsonValue();
}

test('a double click or tap acts once', async ({ page }) => {
  for (const [what, save, control, panel] of ONCE) {
    await load(page, save(), panel);
    const at = await hazardOn(button(page, control));
    for (const by of HANDS) {
      await load(page, save(), panel);
      await button(page, control).hover();
      await pause(page, 350);
      const before = await commands(page);
      await drum(page, by, at, 2, 100);
      expect.soft((await commands(page)) - before, `${what}, by ${by}`).toBe(1);
      await expect.soft(page.locator('button:focus'), `${what}, by ${by}`).toHaveCount(0);
    }
  }
});

test('a triple press acts once, and presses that go on all count', async ({ page }) => {
  for (const by of HANDS) {
    await load(page, hiring(), 'f');
    const at = await centreOf(button(page, /^Hire 1\b/));
    await pause(page, 350);
    await drum(page, by, at, 3, 100);
    expect((await view(page)).couriers, by).toBe(10 + 1);
    await pause(page, 350);
    await drum(page, by, at, 5, 250);
    expect((await view(page)).couriers, `all but the second, by ${by}`).toBe(11 + 4);
  }
});

test('drumming on the last step of the road passes no unseen verdict', async ({ page }) => {
  await load(page, lastStep());
  const at = await hazardOn(button(page, /^Walk/));
  await load(page, lastStep());
  await pause(page, 350);
  await drum(page, 'mouse', at, 7, 120);
  expect((await view(page)).phase).toBe('judge');
});

test('a quick second click takes the next step, though the system counts it as a double one', async ({
  page,
}) => {
  await load(page, quiet(onTheRoad().rolling(3)));
  await primary(page).click();
  await pause(page, 350);
  await primary(page).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator('.run')).toContainText('3/30');
});

test('a held key acts once, and never answers the question that it has opened', async ({ page }) => {
  await load(page, hiring(), 'f');
  for (const [done, key] of ['Enter', 'Space'].entries()) {
    await button(page, /^Hire 1\b/).focus();
    await hold(page, key);
    expect((await view(page)).couriers, key).toBe(10 + done + 1);
  }

  await load(page, withOnly('pill_vigor'), 'i');
  for (const key of ['Enter', 'Space']) {
    await button(page, /^Use/).focus();
    await hold(page, key);
    await expect(page.getByRole('dialog'), key).toContainText('Use up your');
    await hold(page, 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('.side-panel')).toBeVisible();
  }
});

test('a held key walks the road, and stops at the trial', async ({ page }) => {
  for (const [key, isFocused] of [
    ['Space', false],
    ['Space', true],
    ['Enter', true],
  ] as const) {
    await load(page, quiet(onTheRoad().at(20, 'wild')));
    if (isFocused) await primary(page).focus();
    await hold(page, key, 30);
    expect((await view(page)).phase, key).toBe('judge');
  }
  await hold(page, 'Space');
  expect((await view(page)).phase).toBe('receipt');
});

test('Play begins one game, however often it is pressed while the rules load', async ({ page }) => {
  const rules = page.waitForRequest(/assets\/storage-.*\.js/);
  let release = (): void => undefined;
  const pressed = new Promise<void>((resolve) => (release = resolve));
  await page.route(/assets\/storage-.*\.js/, (route) => pressed.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  await rules;
  for (let press = 0; press < 3; press++) await page.keyboard.press('Space');
  release();
  await gameLoaded(page);

  // An import waits its turn behind any new game, and backs up what it replaces.
  await load(page, MOMENTS.roll());
  await openSaves(page, 'Backups');
  await expect(page.locator('.side-panel')).toContainText(/before an import/i);
  await expect(page.locator('.side-panel')).not.toContainText(/before a new game/i);
});

test('the 2 key of a French keyboard makes the second choice', async ({ page }) => {
  await load(page, MOMENTS.land());
  await page.locator('body').dispatchEvent('keydown', { key: 'é', code: 'Digit2' });
  await expect(page.locator('.run')).toContainText('6/30');
});

test('Back closes a dialog, then a panel, then stops watching, and only then leaves', async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  const [dialog, panel] = [page.getByRole('dialog'), page.locator('.side-panel')];
  await load(page, MOMENTS.roll());
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Watch a bot' }).click();
  await button(page, /^Watch$/).click();
  await button(page, 'Pause').click();
  await page.keyboard.press('l');
  await button(page, 'Menu').click();
  await dialog.waitFor();

  await back();
  await expect(dialog).toBeHidden();
  await expect(panel).toBeVisible();
  await back();
  await expect(panel).toBeHidden();
  await expect(button(page, 'Stop watching')).toBeVisible();
  await back();
  await expect(page.getByRole('heading', { name: 'Watch a bot' })).toBeVisible();

  await test.step('what was closed by its button costs no press of Back', async () => {
    await button(page, /^Watch$/).click();
    await button(page, 'Stop watching').click();
    await back();
    await expect(primary(page)).toContainText('Roll');
  });
});
