import type { Locator, Page } from '@playwright/test';
import { DEPTH_IDS } from '../../src/data/ids';
import { ENEMIES } from '../../src/data/road/enemies';
import { scenario } from '../support/scenario';
import { expect, openGame, pressPrimary, test } from './support';
import { injectModule } from './support/bundle';
import type * as Rehearsal from './support/rehearsal';

declare const rehearsal: typeof Rehearsal;

const picture = (page: Page): Locator => page.locator('.scene');

/** The only detail that uses WebGL where there is no GPU. */
const FULL = { detail: 'full' };

/** A game one roll from the far end, with no scene or lesson in the way. */
async function openNearTheEnd(page: Page, query: Record<string, string> = {}): Promise<void> {
  const game = scenario().at(29, 'wild').tiles().start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save(), query });
}

async function deliver(page: Page): Promise<void> {
  await expect(async () => {
    await pressPrimary(page);
    expect(await page.evaluate(() => window.underworld.game!.view().deliveries)).toBe(1);
  }).toPass({ intervals: [100] });
}

/** Pixels of the moving layer that the next frame paints. */
function paintedPixels(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector<HTMLCanvasElement>('.scene-canvas');
    const copy = new OffscreenCanvas(320, 180).getContext('2d')!;
    if (canvas) copy.drawImage(canvas, 0, 0, 320, 180);
    return copy.getImageData(0, 0, 320, 180).data.filter((value, at) => at % 4 === 3 && value > 0).length;
  });
}

async function middleOf(sign: Locator): Promise<{ x: number; y: number }> {
  let last = '';
  await expect
    .poll(async () => last === (last = JSON.stringify(await sign.boundingBox())) && last !== 'null')
    .toBe(true);
  const { x, y, width, height } = (await sign.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

test('without WebGL the game is drawn on Canvas, lanterns and all', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (
      this: HTMLCanvasElement,
      kind: string,
      options: unknown,
    ) {
      return kind.includes('webgl') ? null : Reflect.apply(getContext, this, [kind, options]);
    } as typeof getContext;
  });
  await openNearTheEnd(page, FULL);
  await expect(picture(page)).toHaveAttribute('data-renderer', 'canvas');
  await expect.poll(() => paintedPixels(page)).toBeGreaterThan(300);
  await deliver(page);

  await page.evaluate(() => (location.hash = '#/lab?transports=1000'));
  await expect
    .poll(() => page.evaluate(() => window.underworld.lab?.report()))
    .toMatchObject({ renderer: 'canvas', drawn: 1000 });
});

for (const [device, renderer] of [
  ['SwiftShader', 'canvas'],
  ['A graphics card', 'webgl'],
]) {
  test(`where WebGL is run by ${device}, the game is drawn on ${renderer}`, async ({ page }) => {
    await page.addInitScript((name) => {
      const { getParameter, RENDERER } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.getParameter = function (this: WebGLRenderingContext, asked: number) {
        return asked === RENDERER ? name : getParameter.call(this, asked);
      };
    }, device);
    await openNearTheEnd(page);
    await expect(picture(page)).toHaveAttribute('data-renderer', renderer);
    await expect.poll(() => paintedPixels(page)).toBeGreaterThan(300);
  });
}

test('after a lost context the picture comes back and the game goes on', async ({ page }) => {
  await openNearTheEnd(page, FULL);
  await expect(picture(page)).toHaveAttribute('data-renderer', 'webgl');
  const canvas = (await page.locator('.scene-canvas').elementHandle())!;
  await canvas.evaluate((lost: HTMLCanvasElement) =>
    lost.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  await expect.poll(() => canvas.evaluate((lost) => lost.isConnected)).toBe(false);
  await expect(picture(page)).toHaveAttribute('data-renderer', 'webgl');
  await expect.poll(() => paintedPixels(page)).toBeGreaterThan(300);
  await deliver(page);
});

test('if WebGL keeps throwing, the game plays on and Canvas takes over', async ({ page }) => {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {
      throw new Error('A broken driver.');
    };
  });
  await openNearTheEnd(page, FULL);
  await deliver(page);
  await expect(picture(page)).toHaveAttribute('data-renderer', 'canvas');
  await expect.poll(() => paintedPixels(page)).toBeGreaterThan(300);
});

test('a click on a building opens it, and a drag moves the scroll instead', async ({ page }) => {
  const game = scenario().start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save() });
  const plaque = page.locator('.scene-plaque', { hasText: 'Homeward Terrace' });
  const before = await middleOf(plaque);
  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x - 200, before.y, { steps: 2 });
  await page.mouse.up();
  const after = await middleOf(plaque);
  expect(before.x - after.x).toBeCloseTo(200, -1);
  await expect(page.locator('.side-panel')).toBeHidden();

  await page.mouse.click(after.x, after.y - 40);
  await expect(page.locator('.side-panel').getByRole('heading', { name: /Homeward Terrace/ })).toBeVisible();
});

test('a click on a lantern follows its courier', async ({ page }) => {
  await openGame(page, { lang: 'zh', hash: '#/lab?transports=2000' });
  await expect.poll(() => page.evaluate(() => window.underworld.lab?.report().drawn)).toBe(2000);
  // Lanes are named only when the camera is close.
  const lane = page.locator('.scene-lane').first();
  await expect(lane).toBeHidden();
  const gate = await middleOf(page.locator('.scene-plaque', { hasText: '鬼门关' }));
  await page.mouse.click(gate.x + 110, gate.y - 8);
  const card = page.getByTestId('followed-courier');
  await expect(card).toContainText(/第 [\d,]+ 号鬼差/);
  await expect(lane).toBeVisible();
  await card.getByRole('button').click();
  await expect(lane).toBeHidden();
});

test('the scene alone, on a clock turned by hand', async ({ page }) => {
  await page.addStyleTag({ path: 'src/render/scene.css' });
  await injectModule(page, 'tests/browser/support/rehearsal.ts', 'rehearsal');
  await page.evaluate(() => rehearsal.open());

  await test.step('a hop takes 90 ms at 1×, and a press finishes the move where it would have ended', async () => {
    const [slow, double, instant, pressed] = await page.evaluate(() => [
      rehearsal.walk(1),
      rehearsal.walk(2),
      rehearsal.walk('instant'),
      rehearsal.walk(1, 100),
    ]);
    slow.hopsMs.forEach((at, hop) => expect(Math.abs(at - 90 * (hop + 1))).toBeLessThanOrEqual(10));
    expect(double.hopsMs.at(-1)).toBeLessThanOrEqual(190);
    expect(instant.hopsMs).toEqual([0, 0, 0, 0]);
    for (const { hopsMs, busy, escort } of [slow, double, instant, pressed]) {
      expect({ hops: hopsMs.length, busy, escort }).toEqual({ hops: 4, busy: false, escort: slow.escort });
    }
  });

  await test.step('a blow shakes the picture, unless shake is off or motion is reduced', async () => {
    const [shaken, ...still] = await page.evaluate(() =>
      [{ shake: true }, { shake: false }, { shake: true, reducedMotion: true }].map(rehearsal.shake),
    );
    expect(shaken).toBeGreaterThan(2);
    expect(still).toEqual([0, 0]);
  });

  await test.step('every warden makes an entrance, and every ending plays out', async () => {
    expect(await page.evaluate(() => rehearsal.tour())).toEqual({
      names: DEPTH_IDS.map((depth) => ENEMIES[`${depth}Warden`].name.zh),
      busy: false,
      recoveries: 0,
    });
  });

  await test.step('the same play a second time leaves no more textures, tweens or signs', async () => {
    const [first, second] = await page.evaluate(() => [rehearsal.watchBot(400), rehearsal.watchBot(400)]);
    expect(first).toMatchObject({
      tweens: 0,
      recoveries: 0,
      heard: expect.arrayContaining(['hop', 'hit', 'defeat', 'delivery', 'upgrade']),
    });
    expect(second).toEqual(first);
  });
});
