import type { Page } from '@playwright/test';
import { scenarioOf } from '../../src/game';
import { stress } from '../../src/lab/stress';
import { busyRealm } from '../support/games';
import { scenario } from '../support/scenario';
import { expect, openGame, SAVE_KEY, test } from './support';

const simulated = (page: Page) => page.getByTestId('lab-simulated');
const countField = (page: Page) => page.getByRole('textbox', { name: 'Transports' });

async function openLab(page: Page, query: string, save?: string): Promise<void> {
  await openGame(page, { hash: `#/lab?${query}`, storage: save ? { [SAVE_KEY]: save } : undefined });
  await page.waitForFunction(() => window.underworld.lab?.isReady());
}

async function ask(page: Page, count: string): Promise<void> {
  await countField(page).fill(count);
  await countField(page).press('Enter');
}

test('the address opens it running, and it never touches a save', async ({ page }) => {
  const save = scenario().start().save();
  await openLab(page, 'transports=800&seed=5&preset=battle&draw=all', save);
  await expect(simulated(page)).toHaveText('800');
  await expect(page.getByTestId('lab-drawn')).toHaveText('800');
  await expect(page.getByRole('radio', { name: 'Battle' })).toBeChecked();
  await expect(page.getByRole('figure', { name: /Fights a second/ })).toContainText(/Fights [1-9]/);

  const report = await page.evaluate(() => window.underworld.lab!.report());
  expect(report).toMatchObject({ simulated: 800, drawn: 800 });
  expect(Object.keys(report.systems)).toEqual(
    expect.arrayContaining(['movement', 'events', 'combat', 'crossings', 'drawing']),
  );
  expect(
    await page.evaluate(async (key) => [localStorage.getItem(key), await indexedDB.databases()], SAVE_KEY),
  ).toEqual([save, []]);

  await page.getByRole('button', { name: 'Pause' }).click();
  const slowestMovement = () => page.evaluate(() => window.underworld.lab!.report().systems.movement.max);
  await page.evaluate(() => window.underworld.lab!.restart());
  await page.waitForFunction(() => window.underworld.lab!.report().frames > 5);
  expect(await slowestMovement()).toBe(0);
  await page.getByRole('button', { name: 'One turn' }).click();
  await expect.poll(slowestMovement).toBeGreaterThan(0);
});

test('one’s own game stops at a tick with the hash of stress, and can be stepped after a respawn', async ({
  page,
}) => {
  const save = busyRealm().start().save();
  await openLab(page, 'transports=300&seed=4&from=game&stop=30', save);
  const world = {
    transports: 300,
    seed: 4,
    preset: 'flow',
    seconds: 1.5,
    scenario: scenarioOf(save),
  } as const;
  const { hash } = stress(world, { clock: () => 0, memoryMB: () => 0, progress: () => undefined });
  await expect(page.getByTestId('lab-hash')).toHaveText(hash);
  await expect(page.getByTestId('lab-tick')).toHaveText('30');

  await ask(page, '200');
  await expect(simulated(page)).toHaveText('200');
  await page.getByRole('button', { name: 'One tick' }).click();
  await expect(page.getByTestId('lab-tick')).toHaveText('1');
  const file = { name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(save.slice(0, 500)) };
  await page.locator('.lab-controls input[type=file]').setInputFiles(file);
  await expect(page.getByText('This save is cut short')).toBeVisible();
});

test('a bad count gets the limit, and a good one goes into the address', async ({ page }) => {
  await openLab(page, 'transports=-5');
  await expect(
    page.getByText('Transports must be a whole number from 1 to 1,000,000, not “-5”.'),
  ).toBeVisible();
  await ask(page, '<b>lots');
  await expect(page.getByText('from 1 to 1,000,000, not “<b>lots”.')).toBeVisible();
  await expect(simulated(page)).toHaveText('10,000');

  await ask(page, '1,500');
  await expect(simulated(page)).toHaveText('1,500');
  await expect(page.getByText('must be a whole number')).toHaveCount(0);
  await page.getByRole('slider').press('ArrowRight');
  await expect(simulated(page)).toHaveText('2,000');
  await expect(page).toHaveURL(/#\/lab\?transports=2000&seed=1&preset=flow&draw=auto$/);
});

test('spawning can be stopped, and leaving gives the memory back', async ({ page }) => {
  const tools = await page.context().newCDPSession(page);
  async function heapMB(): Promise<number> {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  await openLab(page, 'transports=1');
  const before = await heapMB();

  // Pressed from within the page, since a fast machine spawns a million between two of the test's steps.
  const stopped = page.waitForFunction(() => {
    const lit = Number(document.querySelector('.lab-spawning [role=meter]')?.getAttribute('aria-valuenow'));
    if (lit >= 200_000) document.querySelector<HTMLElement>('.lab-spawning button')!.click();
    return lit >= 200_000;
  });
  await ask(page, '1000000');
  await stopped;
  await expect(page.getByText('Lighting lanterns')).toBeHidden();
  const kept = Number(await countField(page).inputValue());
  expect(kept).toBeLessThan(1_000_000);
  await expect(simulated(page)).toHaveText(kept.toLocaleString('en'));
  expect(await heapMB()).toBeGreaterThan(before + 15);

  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.getByTestId('player-name')).toBeVisible();
  expect(await page.evaluate(() => 'lab' in window.underworld)).toBe(false);
  await expect.poll(heapMB).toBeLessThan(before + 8);
});

test('the search for the limit reports a frame rate that no count reaches', async ({ page }) => {
  await openLab(page, 'transports=1');
  // A headless browser draws 60 frames a second at most.
  await page.getByRole('radio', { name: '120' }).check();
  await page.getByRole('button', { name: 'Find my limit' }).click();
  await expect(page.getByTestId('lab-limit')).toHaveText(
    'It does not reach 120 fps even with one transport.',
    // Each of two counts is measured two or three times.
    { timeout: 60_000 },
  );
  await expect(page.getByTestId('lab-limit')).toHaveClass('bad');
  expect(await page.locator('.lab-limit-plot .missed').count()).toBeGreaterThanOrEqual(4);
  await expect(page.getByTestId('lab-bottleneck')).toContainText('The bottleneck is');
});
