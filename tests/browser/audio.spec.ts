import { scenario } from '../support/scenario';
import { expect, openGame, pressPrimary, test } from './support';
import { injectModule } from './support/bundle';
import type * as Studio from './support/studio';

declare const studio: typeof Studio;
declare const heard: { contexts: AudioContext[]; notes: number };

test('rendered offline, everything is heard and nothing clips', async ({ page }) => {
  await injectModule(page, 'tests/browser/support/studio.ts', 'studio');

  await test.step('each mood and each effect, alone', async () => {
    const takes = await page.evaluate(async () => {
      const levels: [string, { peak: number }][] = [];
      for (const mood of studio.moods) levels.push([mood, await studio.measure({ seconds: 2, mood })]);
      for (const id of studio.sounds)
        levels.push([id, await studio.measure({ seconds: 0.75, effects: [id] })]);
      return levels;
    });
    for (const [name, { peak }] of takes) {
      expect(peak, name).toBeGreaterThan(0.05);
      expect(peak, name).toBeLessThan(0.8);
    }
  });

  await test.step('ten thousand effects a frame, over the loudest music', async () => {
    const { peak, rms } = await page.evaluate(() => {
      const effects = Array.from(
        { length: 10_000 },
        (_, index) => studio.sounds[index % studio.sounds.length],
      );
      return studio.measure({ seconds: 3, mood: 'boss', effects, until: 3 });
    });
    expect(rms).toBeGreaterThan(0.1);
    expect(peak).toBeLessThan(0.96);
  });

  await test.step('each volume silences only its own', async () => {
    const [music, effects, musicLeft] = await page.evaluate(() =>
      Promise.all([
        studio.measure({ seconds: 1, mood: 'fight', volumes: { music: 0, effects: 1 } }),
        studio.measure({ seconds: 1, effects: ['delivery'], volumes: { music: 1, effects: 0 } }),
        studio.measure({ seconds: 1, mood: 'fight', volumes: { music: 1, effects: 0 } }),
      ]),
    );
    expect([music.peak, effects.peak]).toEqual([0, 0]);
    expect(musicLeft.peak).toBeGreaterThan(0.05);
  });
});

test('the game is silent until the first press, and sleeps when muted or hidden', async ({ page }) => {
  const outputs = () => page.evaluate(() => heard.contexts.map((context) => context.state));
  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.addInitScript(() => {
    Object.assign(window, { heard: { contexts: [], notes: 0 } });
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        heard.contexts.push(this);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      heard.notes++;
      start.apply(this, args);
    };
  });
  // With the music off, every note that starts is an effect.
  const storage = { underworld_preferences: JSON.stringify({ music: 0, autoRoll: false }) };
  await openGame(page, { save: scenario().tiles().start().save(), storage });
  expect(await outputs()).toEqual([]);

  await page.keyboard.press('x');
  await expect.poll(outputs).toEqual(['running']);
  await pressPrimary(page);
  await expect.poll(() => page.evaluate(() => heard.notes)).toBeGreaterThan(3);

  for (const toggle of [setHidden, () => page.keyboard.press('m')]) {
    await toggle(true);
    await expect.poll(outputs).toEqual(['suspended']);
    await toggle(false);
    await expect.poll(outputs).toEqual(['running']);
  }
});
