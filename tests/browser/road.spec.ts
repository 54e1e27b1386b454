import type { Page } from '@playwright/test';
import { openSession, type Summary } from '../../src/game';
import { landView } from '../../src/game/road/views';
import { expect, openGame, pressPrimary, primary, SAVE_KEY, test } from './support';
import { losePicture, MOMENTS, showMoment, STILL } from './support/moments';

/** Far more than a run needs, scenes included. */
const MOST_PRESSES = 200;

const summary = (page: Page): Promise<Summary | undefined> =>
  page.evaluate(() => window.underworld.game?.view());
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function pressUntil(
  page: Page,
  press: () => Promise<void>,
  isDone: (game: Summary) => boolean,
): Promise<void> {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const game = await summary(page);
    if (game && isDone(game)) return;
    await expect(primary(page)).toHaveCount(1);
    await press();
  }
  throw new Error(`${MOST_PRESSES} presses were not enough.`);
}

test('a newcomer who presses only the primary button is paid for a transport, and keeps it', async ({
  page,
}) => {
  await openGame(page, { storage: STILL });
  await pressPrimary(page);
  await page.locator('.dock').waitFor();
  // The first delivery is sheltered, so it succeeds on any seed.
  await pressUntil(
    page,
    () => primary(page).dispatchEvent('click'),
    (game) => game.deliveries === 1,
  );
  const { coins } = (await summary(page))!;
  await expect(page.locator('.receipt')).toContainText('Delivered');
  await expect(page.locator('[data-purse="coins"] b')).toHaveText(coins.toLocaleString('en'));

  await page.reload();
  await expect(page.locator('.receipt')).toContainText('Delivered');
  expect(await summary(page)).toMatchObject({ name: 'Cui Jue', coins, deliveries: 1 });
});

test('a reload in mid-run resumes with the same next roll, and the die shows it', async ({
  page,
  allowErrors,
}) => {
  await losePicture(page, allowErrors);
  await openGame(page, { save: MOMENTS.land() });
  await button(page, /^One short/).click();
  await expect(page.locator('.tale')).toContainText(/Chest.*Loot \+\d+/);
  const unreloaded = openSession(await page.evaluate((key) => localStorage.getItem(key)!, SAVE_KEY));
  unreloaded.dispatch({ type: 'roll' });
  const { face } = unreloaded.look(landView)!;

  await page.reload();
  await expect(page.locator('.run')).toContainText('5/30');
  await pressPrimary(page);
  await expect(page.locator('.die-cube')).toHaveAttribute('data-face', String(face));
  await expect(primary(page)).toContainText(`Walk ${face}`);
  await expect(page.getByRole('log')).toContainText(`You roll ${face}`);
});

test('the keyboard alone plays the road, and an input method sets off no key', async ({
  page,
  allowErrors,
}) => {
  await losePicture(page, allowErrors);
  await openGame(page, { save: MOMENTS.fight(), storage: STILL });
  await page.locator('.fight').waitFor();
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'a', isComposing: true, bubbles: true })),
  );
  await page.keyboard.press('g');
  await expect(page.locator('.fight-conditions')).toContainText(/Round 2.*Poised/);
  await expect(page.getByRole('log')).toContainText(/Your health is \d+.*Hungry Ghost, \d+ health, next:/);

  await page.keyboard.press('l');
  await expect(page.getByRole('region', { name: 'Road book' })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Auto-walk');
  await expect(primary(page)).toHaveText('Done');
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  // Once the focus is on the next step, it follows it.
  await expect(primary(page)).toBeFocused();
  await pressUntil(
    page,
    async () => {
      await expect(primary(page)).toBeFocused();
      await page.keyboard.press('Space');
    },
    (game) => game.phase === 'roll',
  );
  await expect(page.locator('.tale')).toContainText('Victory');
});

test('each choice on the road does what its card says', async ({ page, allowErrors }) => {
  await losePicture(page, allowErrors);
  await openGame(page, { storage: STILL });

  await test.step('a shut road says what it needs, and an open one can be taken', async () => {
    await showMoment(page, 'contract');
    await button(page, /^Rebirth Road/).click();
    await expect(page.locator('.dock .checklist')).toContainText('Naihe Bridge level0/1');
    await button(page, /^Yellow Springs Road/).click();
    await page.getByRole('combobox', { name: 'Tier' }).selectOption('1');
    await pressPrimary(page);
    await expect(page.locator('.run')).toContainText('Perilous');
  });

  await test.step('the Fated Die rolls the face that is named', async () => {
    await showMoment(page, 'roll');
    await button(page, 'Supplies').click();
    await page.getByRole('group', { name: 'Fated Die' }).getByRole('button', { name: /^3/ }).click();
    await expect(primary(page)).toContainText('Walk 3');
  });

  await test.step('a gamble shows its working, and the log keeps the outcome', async () => {
    await showMoment(page, 'event');
    await expect(button(page, /^Haggle/)).toContainText(/\d+% \(40% \+ 2% × luck \d+\)/);
    await button(page, /^Buy/).click();
    await page.keyboard.press('l');
    await expect(page.locator('.side-panel')).toContainText(/A Greedy Merchant.*Buy →/);
  });

  await test.step('a blow goes to the enemy that is picked', async () => {
    await showMoment(page, 'fight');
    const [first, second] = [page.locator('.foe').first(), page.locator('.foe').last()];
    const whole = /(?<!\d)(\d+)\/\1\b/;
    await first.click();
    await button(page, /^Attack/).click();
    await expect(first).not.toContainText(whole);
    await expect(second).toContainText(whole);
  });

  await test.step('a bribe is stamped on the receipt', async () => {
    await showMoment(page, 'judge');
    await button(page, /^Take its bribe/).click();
    await expect(page.locator('.receipt .stamp')).toHaveText('Bribed');
  });

  await test.step('auto-walk goes on by itself until it meets something new', async () => {
    await showMoment(page, 'roll');
    await button(page, 'Auto-walk').click();
    await expect(button(page, 'Auto-walk: your call')).toBeVisible();
    expect(['event', 'fight', 'judge']).toContain((await summary(page))!.phase);
  });
});
