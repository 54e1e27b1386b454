import type { Page } from '@playwright/test';
import { loadGame } from '../../src';
import { expect, openGame, primary, test } from './support';
import { gameLoaded, quietSave, untilSaved, withoutPicture } from './support/saves';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const TICKS_PER_REAL_HOUR = 72_000;

test.use({ timezoneId: 'America/New_York' });

/** Starts the device's clock at an instant, and returns the way to move it. The steady clock is left alone. */
async function setClock(page: Page, instant: string): Promise<(ms: number) => Promise<void>> {
  await withoutPicture(page);
  await page.addInitScript(
    (skew) => {
      const { now } = Date;
      Date.now = () => now() + skew + Number(sessionStorage.getItem('moved'));
    },
    Date.parse(instant) - Date.now(),
  );
  return (ms) =>
    page.evaluate(
      (by) => sessionStorage.setItem('moved', String(Number(sessionStorage.getItem('moved')) + by)),
      ms,
    );
}

function now(page: Page): Promise<{ save: string; tick: number; hash: string; date: string }> {
  return page.evaluate(() => {
    const game = window.underworld.game!;
    return {
      save: game.save(),
      tick: game.view().tick,
      hash: game.hash(),
      date: JSON.parse(game.save()).clock.date,
    };
  });
}

async function afterTicks(page: Page): ReturnType<typeof now> {
  const { tick } = await now(page);
  await page.waitForFunction((from) => window.underworld.game!.view().tick > from, tick);
  return now(page);
}

test('time asleep and time shut pay exactly what presence would, and the report can be ignored', async ({
  page,
}) => {
  const move = await setClock(page, '2026-06-10T16:00Z');
  await openGame(page, { save: quietSave('孟婆', 30) });
  const present = loadGame((await now(page)).save);
  const report = page.getByRole('dialog', { name: 'While you were away' });
  const expectLevel = async (ticksAtLeast: number): Promise<void> => {
    const { tick, hash } = await now(page);
    present.advance(tick - present.view().tick);
    expect([hash, tick >= ticksAtLeast]).toEqual([present.hash(), true]);
  };

  await move(20 * MINUTE);
  await expect(report).toContainText(/20m.*\+[\d,.K]+Coins/);
  await expectLevel(TICKS_PER_REAL_HOUR / 3);

  await page.goto('./rescue.html');
  await move(2 * HOUR);
  await page.goto('./');
  await expect(report).toContainText('finished their shift');
  await expect(primary(page)).toHaveCount(1);
  await primary(page).click();
  await expectLevel(2.3 * TICKS_PER_REAL_HOUR);
});

test('a long catch-up shows its progress, and ends before a command runs', async ({ page }) => {
  const move = await setClock(page, '2026-06-10T16:00Z');
  await openGame(page, { save: quietSave('孟婆', 3000) });
  await untilSaved(page);
  const commanded = page.evaluate(async () => {
    while (!document.querySelector('dialog [role=meter]'))
      await new Promise((resolve) => setTimeout(resolve));
    const game = window.underworld.game!;
    game.dispatch(game.actions()[0]);
    return JSON.parse(game.save()).clock.lastCommandAt;
  });
  await move(HOUR);
  expect(await commanded).toBeGreaterThanOrEqual(TICKS_PER_REAL_HOUR);
});

test('a clock set back does not freeze the game, and put right does not pay twice', async ({ page }) => {
  const move = await setClock(page, '2026-06-10T16:00Z');
  await openGame(page, { save: quietSave() });
  await move(-30 * HOUR);
  await afterTicks(page);
  await page.reload();
  await gameLoaded(page);
  await move(30 * HOUR);
  const { tick, date } = await afterTicks(page);
  expect([date, tick < TICKS_PER_REAL_HOUR / 20]).toEqual(['2026-06-10', true]);
});

for (const [evening, morning] of [
  ['2026-03-08T04:00Z', '2026-03-08'],
  ['2026-11-01T03:00Z', '2026-11-01'],
]) {
  test(`the daylight-saving night before ${morning} lasts as long as it really does`, async ({ page }) => {
    const move = await setClock(page, evening);
    await openGame(page, { save: quietSave() });
    await move(6 * HOUR);
    await expect(page.getByRole('dialog', { name: 'While you were away' })).toBeVisible();
    const { tick, date } = await now(page);
    expect(date).toBe(morning);
    expect(tick / TICKS_PER_REAL_HOUR).toBeCloseTo(6, 1);
  });
}

test('a flight over the date line and back moves no time, and the date only forwards', async ({
  browser,
}) => {
  let save = quietSave();
  const dates: string[] = [];
  for (const timezoneId of ['Pacific/Honolulu', 'Pacific/Auckland', 'Pacific/Honolulu']) {
    const page = await browser.newPage({ timezoneId });
    await setClock(page, `2026-06-10T22:0${2 * dates.length}Z`);
    await openGame(page, { save });
    const state = await afterTicks(page);
    expect(state.tick).toBeLessThan(TICKS_PER_REAL_HOUR / 4);
    dates.push(state.date);
    save = state.save;
    await page.close();
  }
  expect(dates).toEqual(['2026-06-10', '2026-06-11', '2026-06-11']);
});
