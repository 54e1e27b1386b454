import type { Page } from 'playwright-core';

const MEGABYTE = 1024 * 1024;

/** Runs in the page before its own code, and keeps the size of every live WebGL texture. */
const COUNT_TEXTURES = `{
  const sizes = (window.textureBytes = new Map());
  for (const { prototype: gl } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { texImage2D, deleteTexture } = gl;
    gl.texImage2D = function (...args) {
      const { width, height } = args.length > 6 ? { width: args[3], height: args[4] } : args[5];
      if (args[1] === 0) sizes.set(this.getParameter(this.TEXTURE_BINDING_2D), 4 * width * height);
      return texImage2D.apply(this, args);
    };
    gl.deleteTexture = function (texture) {
      sizes.delete(texture);
      return deleteTexture.call(this, texture);
    };
  }
}`;

export interface PageMemory {
  /** The script heap and typed arrays, after a collection. */
  scriptMB: number;
  /** WebGL's textures and the canvases in the page, at four bytes a pixel. */
  texturesMB: number;
}

/** Call it before the page is opened. Returns the way to take a reading. */
export async function watchMemory(page: Page): Promise<() => Promise<PageMemory>> {
  await page.addInitScript(COUNT_TEXTURES);
  const tools = await page.context().newCDPSession(page);
  return async () => {
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await tools.send('Runtime.getHeapUsage');
    const pictureBytes = await page.evaluate(() => [
      ...(Reflect.get(window, 'textureBytes') as Map<unknown, number>).values(),
      ...Array.from(document.querySelectorAll('canvas'), ({ width, height }) => 4 * width * height),
    ]);
    return {
      scriptMB: (usedSize + backingStorageSize) / MEGABYTE,
      texturesMB: pictureBytes.reduce((sum, bytes) => sum + bytes, 0) / MEGABYTE,
    };
  };
}
