import { scenario } from '../support/scenario';
import { expect, openGame, test } from './support';

test('in play, a press on a ghost shows its entity and what each blow does to it', async ({ page }) => {
  const inspector = page.getByRole('region', { name: 'Inspector' });
  const save = scenario().level(20).facing('foxSpirit', { health: 500 }).start().save();
  await openGame(page, { save, storage: { underworld_preferences: '{"reducedMotion":true}' } });
  await page.keyboard.press('o');
  await inspector.getByRole('button', { name: 'Inspect the ruler' }).click();
  await inspector.getByRole('button', { name: /Fox/ }).click();
  const name = await inspector.getByRole('heading', { level: 3 }).textContent();

  // The ring is on it, so a press there must find it again. The camera may still be on its way.
  await expect(async () => {
    const ring = (await page.locator('.inspector-ring').boundingBox())!;
    await inspector.getByRole('tab', { name: 'Systems' }).click();
    await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
    await expect(inspector.getByRole('heading', { level: 3 })).toHaveText(name!, { timeout: 1000 });
  }).toPass();

  await page.getByRole('button', { name: /^Guard/ }).click();
  await expect(inspector.getByRole('group', { name: 'What each step changed' })).toContainText(
    /Command guard.*combat.*step \d → \d/,
  );
  await inspector.getByRole('tab', { name: 'Systems' }).click();
  await expect(inspector.getByRole('row', { name: /^combat 1 / })).toBeVisible();
  await inspector.getByRole('tab', { name: 'Components' }).click();
  await expect(inspector.getByRole('row', { name: /^Ruler 1 tag/ })).toBeVisible();
  await inspector.getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('.inspector, .inspector-ring')).toHaveCount(0);
});
