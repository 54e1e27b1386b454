import { axeFaults, phoneFaults } from './support/checks';
import { expect, openGame, pressPrimary, primary, test } from './support';
import { losePicture, MOMENTS, showMoment, STILL, type Moment } from './support/moments';

const ALL_MOMENTS = Object.keys(MOMENTS) as Moment[];

test.beforeEach(({ page, allowErrors }) => losePicture(page, allowErrors));

test('a name is 1 to 24 characters, and stays text', async ({ page }) => {
  await openGame(page, { storage: STILL });
  const field = page.getByTestId('player-name');
  for (const [name, problem] of [
    ['  ', 'Please write a name.'],
    ['长'.repeat(25), 'A name has at most 24 characters.'],
  ]) {
    await field.fill(name);
    await pressPrimary(page);
    await expect(page.getByRole('alert')).toHaveText(problem);
  }
  await field.fill('');
  await field.pressSequentially('<b>s m</b>🏮');
  await field.press('Enter');
  await expect(page.locator('.top-name')).toHaveText('<b>s m</b>🏮');
});

test.describe('in a Chinese browser that asks for less motion', () => {
  test.use({ locale: 'zh-CN', contextOptions: { reducedMotion: 'reduce' } });

  test('the page follows the browser until the player chooses otherwise', async ({ page }) => {
    await page.goto('./');
    await expect(primary(page)).toHaveText('走马上任');
    await page.getByRole('button', { name: '设置' }).click();
    await expect(page.getByRole('switch', { name: '减少动态效果' })).toBeChecked();
    await page.getByRole('radio', { name: '特大' }).check();
    await page.getByRole('radio', { name: 'English' }).check();
    await page.reload();
    await expect(primary(page)).toHaveText('Play');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('html')).toHaveCSS('font-size', '20.8px');
  });
});

test.describe('from the title on', () => {
  test.beforeEach(async ({ page }) => {
    await openGame(page, { storage: STILL });
    await primary(page).waitFor();
  });

  test('a new game asks before it replaces the old one, and a wrong address leads back', async ({ page }) => {
    await showMoment(page, 'roll');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'New game' }).click();
    await pressPrimary(page);
    await expect(page.getByRole('dialog')).toContainText('崔珏’s game will be backed up');
    await expect(primary(page)).toHaveText('Cancel');
    await pressPrimary(page);
    await page.getByRole('button', { name: 'Back to the game' }).click();

    await page.evaluate(() => (location.hash = '#/nowhere'));
    await expect(primary(page)).toHaveText('Back to the game');
    await pressPrimary(page);
    await expect(primary(page)).toContainText('Roll');
  });

  test('axe finds nothing serious on any screen, and each has one primary button', async ({ page }) => {
    const check = async (screen: string): Promise<void> => {
      await expect(primary(page), screen).toHaveCount(1);
      expect.soft(await axeFaults(page), screen).toEqual([]);
    };
    await check('title');
    for (const moment of ALL_MOMENTS) {
      await showMoment(page, moment);
      await check(moment);
    }
    await showMoment(page, 'fight');
    for (const key of ['b', 'c', 'i', 'f', 't', 'q', 'h', 'l', 'v']) {
      await page.keyboard.press(key);
      const panel = page.locator('.side-panel');
      await panel.locator('.sheet-body > *').first().waitFor();
      await check(`panel ${key}`);
      for (const tab of (await panel.getByRole('tablist').first().getByRole('tab').all()).slice(1)) {
        await tab.click();
        expect
          .soft(await axeFaults(page, '.side-panel'), `panel ${key}: ${await tab.textContent()}`)
          .toEqual([]);
      }
      await page.keyboard.press('Escape');
    }
    await page.keyboard.press('u');
    await page.getByRole('dialog', { name: 'Supplies' }).waitFor();
    await check('supplies');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Menu' }).click();
    for (const dialog of ['Underworld', 'Settings', 'Keys']) {
      if (dialog !== 'Underworld')
        await page.getByRole('dialog').getByRole('button', { name: dialog }).click();
      await page.getByRole('dialog', { name: dialog }).waitFor();
      await check(dialog);
    }
  });

  test.describe('on a small phone', () => {
    test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

    test('the daily road and the bots’ lobby are no wider than the screen', async ({ page }) => {
      for (const [hash, heading] of [
        ['#/daily', 'Daily road'],
        ['#/watch', 'Watch a bot'],
      ]) {
        await page.evaluate((to) => (location.hash = to), hash);
        await page.getByRole('heading', { name: heading }).waitFor();
        expect(await page.locator('.lobby').evaluate((lobby) => lobby.scrollWidth)).toBe(360);
      }
    });

    test('every step is within reach, either way up', async ({ page }) => {
      const checkBothWays = async (screen: string, scope: string): Promise<void> => {
        for (const [width, height] of [
          [640, 360],
          [360, 640],
        ]) {
          await page.setViewportSize({ width, height });
          await expect(primary(page)).toHaveCount(1);
          expect.soft(await phoneFaults(page, scope), `${screen} at ${width} × ${height}`).toEqual([]);
        }
      };
      await checkBothWays('title', '.title');
      for (const moment of ALL_MOMENTS) {
        await showMoment(page, moment);
        await checkBothWays(moment, '.play');
      }

      await page.getByRole('button', { name: /^Bag/ }).tap();
      await expect(primary(page)).toHaveAccessibleName('Close');
      await primary(page).tap();
      await expect(primary(page)).toHaveText('Go on');
    });
  });
});
