import type { Page } from 'playwright-core';
import { TICK_MS } from '../../src/data/time';
import { watchMemory } from '../pageMemory';
import { openInto } from './page';

export interface Sample {
  heapMB: number;
  /** Script heap, typed arrays, canvases and textures together. */
  totalMB: number;
  /** Those that have left the page and are still held count too. */
  nodes: number;
  textures: number;
  tweens: number;
}

interface PlayOptions {
  url: string;
  save: string;
  /** Of play, at a press every three seconds. */
  minutes: number;
  samples: number;
  onSample: (done: number) => void;
}

const PRESS_MS = 3000;

/** In the page: presses the primary button and opens and shuts each panel in turn, then comes to rest between runs. */
async function play([presses, ticksBetween]: number[]): Promise<void> {
  const game = window.underworld.game!;
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const key = (name: string): boolean =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true }));
  const isAtRest = (): boolean => game.actions()[0].type === 'accept' && !document.querySelector('dialog');
  const panels = [...'bciftq'];

  for (let press = 0; press < presses || !isAtRest(); press++) {
    if (press > presses + 500) throw new Error('The primary button no longer finishes a run.');
    document.querySelector<HTMLElement>('[data-primary]')?.click();
    game.advance(ticksBetween);
    await frame();
    if (press % 4 !== 0) continue;
    key(panels[(press / 4) % panels.length]);
    await frame();
    await frame();
    key('Escape');
    await frame();
  }
  // Toasts and flying coins have their time.
  await new Promise((resolve) => setTimeout(resolve, 4500));
}

/** Plays by the page's own buttons as fast as it draws, and measures it at even intervals. */
export async function playAndMeasure(
  page: Page,
  { url, save, minutes, samples, onSample }: PlayOptions,
): Promise<Sample[]> {
  const readMemory = await watchMemory(page);
  await openInto(page, url, { save, hasPicture: true });
  const tools = await page.context().newCDPSession(page);
  const taken: Sample[] = [];
  while (taken.length < samples) {
    await page.evaluate(play, [(minutes * 60_000) / PRESS_MS / samples, PRESS_MS / TICK_MS.standard]);
    const { scriptMB, texturesMB } = await readMemory();
    const { nodes } = await tools.send('Memory.getDOMCounters');
    const { textures, tweens } = await page.evaluate(() => window.underworld.sceneStats()!);
    taken.push({ heapMB: scriptMB, totalMB: scriptMB + texturesMB, nodes, textures, tweens });
    onSample(taken.length);
  }
  return taken;
}
