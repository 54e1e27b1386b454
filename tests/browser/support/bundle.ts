import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

/** Runs one module of ours in the page, and puts its exports at `window[name]`. */
export async function injectModule(page: Page, entry: string, name: string): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
}
