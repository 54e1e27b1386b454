import { expect, openGame, test } from './support';

test('the ways to draw are measured while the Lab stands still, and closing lets it go on', async ({
  page,
}) => {
  await openGame(page, { hash: '#/lab?transports=100' });
  const drawn = () => page.evaluate(() => window.underworld.sceneStats()?.drawn);
  await expect.poll(drawn).toBe(100);
  await page.getByRole('button', { name: 'Compare ways to draw' }).click();
  const sprites = page.getByRole('row', { name: /Sprites/ });
  await expect(sprites.getByRole('cell').first()).toHaveText(/^[\d.]+ [\d.]+ ms$/);
  expect(await drawn()).toBeUndefined();

  await page.keyboard.press('Escape');
  await expect.poll(drawn).toBe(100);
  const tick = () => page.evaluate(() => window.underworld.lab!.tick());
  await expect.poll(tick).toBeGreaterThan(await tick());
});
