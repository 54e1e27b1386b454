import type { CDPSession, Page } from 'playwright-core';
import { TICK_MS } from '../../src/data/time';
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
const MEGABYTE = 1e6;

/** In the page, before it loads: follows the textures that WebGL holds, so the scene's own count is not relied on. */
function watchTextures(): void {
  const bytes = new Map<WebGLTexture | null, number>();
  const gl = WebGL2RenderingContext.prototype;
  const { texImage2D, deleteTexture } = gl;
  gl.texImage2D = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    const { width, height } = (
      args.length > 6 ? { width: args[3], height: args[4] } : args[5]
    ) as ImageBitmap;
    if (args[1] === 0) bytes.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * width * height);
    Reflect.apply(texImage2D, this, args);
  };
  gl.deleteTexture = function (texture) {
    bytes.delete(texture);
    deleteTexture.call(this, texture);
  };
  Object.assign(window, { textureBytes: bytes });
}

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

async function canvasBytes(tools: CDPSession): Promise<number> {
  const objectGroup = 'canvases';
  const { result } = await tools.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
    objectGroup,
  });
  const { objects } = await tools.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId!,
    objectGroup,
  });
  const sum = await tools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration:
      'function () { return this.reduce((sum, each) => sum + 4 * each.width * each.height, 0); }',
  });
  await tools.send('Runtime.releaseObjectGroup', { objectGroup });
  return sum.result.value;
}

async function sample(page: Page, tools: CDPSession): Promise<Sample> {
  await tools.send('HeapProfiler.collectGarbage');
  const canvases = await canvasBytes(tools);
  const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes } = await tools.send('Memory.getDOMCounters');
  const { sizes, tweens } = await page.evaluate(() => ({
    sizes: [...(window as unknown as { textureBytes: Map<unknown, number> }).textureBytes.values()],
    tweens: window.underworld.sceneStats()!.tweens,
  }));
  const total = usedSize + backingStorageSize + canvases + sizes.reduce((sum, size) => sum + size, 0);
  return { heapMB: usedSize / MEGABYTE, totalMB: total / MEGABYTE, nodes, textures: sizes.length, tweens };
}

/** Plays by the page's own buttons as fast as it draws, and measures it at even intervals. */
export async function playAndMeasure(
  page: Page,
  { url, save, minutes, samples, onSample }: PlayOptions,
): Promise<Sample[]> {
  await page.addInitScript('window.__name = (value) => value');
  await page.addInitScript(watchTextures);
  await openInto(page, url, { save, hasPicture: true });
  const tools = await page.context().newCDPSession(page);
  const taken: Sample[] = [];
  while (taken.length < samples) {
    await page.evaluate(play, [(minutes * 60_000) / PRESS_MS / samples, PRESS_MS / TICK_MS.standard]);
    taken.push(await sample(page, tools));
    onSample(taken.length);
  }
  return taken;
}
