import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

/** One module of ours as a script, which puts its exports in a variable of that name. */
export async function bundle(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Runs one module of ours in the page, and puts its exports at `window[name]`. */
export async function injectModule(page: Page, entry: string, name: string): Promise<void> {
  await page.addScriptTag({ content: await bundle(entry, name) });
}
