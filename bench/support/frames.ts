import type { Browser, Page } from 'playwright-core';

export function newPage(browser: Browser, baseURL?: string): Promise<Page> {
  return browser.newPage({ baseURL, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
}

/** It counts animation frames itself, so the page runs as a visitor has it. */
export async function framesASecond(page: Page, seconds: number, warmUpSeconds: number): Promise<number> {
  await page.waitForTimeout(warmUpSeconds * 1000);
  return page.evaluate(async (ms) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, start];
    for (; now - start < ms; frames++) now = await new Promise(requestAnimationFrame);
    return (1000 * frames) / (now - start);
  }, seconds * 1000);
}
