import type { Locator, Page } from '@playwright/test';
import { COMBINATIONS } from '../../src/data/pieces/combinations';
import { OFFERS } from '../../src/data/pieces/numbers';
import { buildOf, openSession, runView } from '../../src/game';
import { realm } from '../fleet/support';
import { expect, openGame, primary, test } from './support';
import { losePicture, MOMENTS } from './support/moments';

const PAIR = COMBINATIONS.find(({ between, work, beside }) => !between && work !== beside)!;
const STILL = {
  underworld_preferences: JSON.stringify({
    speed: 'instant',
    detail: 'low',
    muted: true,
    reducedMotion: true,
  }),
};

/** Opens the workbench on a pair of works that combine, on tiles 3 and 4. */
async function openBench(page: Page): Promise<void> {
  const game = realm({ couriers: 30 })
    .pieces({ works: { 3: PAIR.beside, 4: PAIR.work } })
    .edit((world) => void (world.pieces.answered = OFFERS.opening.length))
    .start();
  game.dispatch({ type: 'skipTutorial' });
  for (const scene of [...game.world.story.scenes]) game.play({ type: 'closeScene', scene });
  await openGame(page, { save: game.save(), storage: STILL });
  await page.getByRole('button', { name: 'Fleet', exact: true }).click();
  await page.getByTestId('open-workbench').click();
  await expect(page.getByTestId('bench-forecast')).toHaveAttribute('aria-busy', 'false');
}

const saved = (page: Page): Promise<string> => page.evaluate(() => window.underworld.game!.save());

async function places(page: Page): Promise<number[]> {
  return openSession(await saved(page))
    .look(buildOf)
    .works.map(({ place }) => place);
}

/** The middle of a sign on the map, once a frame has passed without moving it. */
async function middleOf(sign: Locator): Promise<{ x: number; y: number }> {
  await expect(sign).toBeVisible();
  return sign.evaluate(async (element) => {
    for (let last = ''; last !== (last = JSON.stringify(element.getBoundingClientRect()));)
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

test('without the picture, a work is tried, put back and moved by keyboard', async ({
  page,
  allowErrors,
}) => {
  await losePicture(page, allowErrors);
  await openBench(page);
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(page.locator('.bench-plot')).toContainText('A combination that you have not found');

  await press('Enter', 'ArrowLeft', 'ArrowLeft');
  await expect(primary(page)).toHaveText('Move here');
  await expect(page.getByTestId('bench-forecast')).toContainText('→');
  await press('Escape');
  await expect(primary(page)).toHaveText('Done');
  expect(await places(page)).toEqual([3, 4]);

  await press('Enter', 'ArrowLeft', 'Enter');
  await expect.poll(() => places(page)).toEqual([2, 4]);
  await expect(page.locator('.bench-plot')).toContainText(PAIR.name.en);
  await press('Escape');
  await expect(page.locator('.bench')).toBeHidden();
});

test('on the map a work is dragged to a plot, and a roll is landed by touching its tile', async ({
  page,
}) => {
  await openBench(page);
  const riddle = await middleOf(page.locator('.scene-combination').first());
  await page.mouse.move(riddle.x, riddle.y + 55);
  await page.mouse.down();
  await page.mouse.move(riddle.x + 200, riddle.y + 55, { steps: 2 });
  await page.mouse.up();
  await expect.poll(async () => Math.max(...(await places(page)))).toBeGreaterThan(6);
  await expect(page.locator('.scene-combination')).toHaveCount(0);
  await primary(page).click();

  await page.evaluate((save) => window.underworld.importSave(save), MOMENTS.land());
  const back = await middleOf(page.locator('.scene-nudge', { hasText: '−1' }));
  await page.mouse.dblclick(back.x, back.y - 40);
  await expect.poll(async () => openSession(await saved(page)).look(runView)!.spot.place).toBe(5);
});
