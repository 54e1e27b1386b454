import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type BrowserContext } from 'playwright-core';
import { BROWSER_FLAGS, findBrowser } from '../../src/cli/browser';
import { openInto } from './page';

interface KillOptions {
  url: string;
  save: string;
  kills: number;
  onKill: (done: number) => void;
}

/** Spread over the length of a few saves, in steps that share no factor with it. */
const killDelayMs = (round: number): number => (round * 37) % 101;
const COMMANDS_FIRST = 3;

/** In the page: plays for ever, each command as soon as the last is shown as saved, so a save is always under way. */
async function playWithoutPause(): Promise<void> {
  const { aboutToPlay } = window as unknown as { aboutToPlay(): Promise<void> };
  const mark = document.querySelector<HTMLElement>('[data-save]')!;
  let onSaved: ((value?: unknown) => void) | undefined;
  new MutationObserver(() => mark.dataset.save === 'saved' && onSaved?.()).observe(mark, {
    attributes: true,
  });
  for (const game = window.underworld.game!; ;) {
    const command = game.actions()[0];
    await aboutToPlay();
    game.dispatch(command);
    await new Promise((resolve) => (onSaved = resolve));
  }
}

async function processesOf(context: BrowserContext): Promise<number[]> {
  const tools = await context.browser()!.newBrowserCDPSession();
  return (await tools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
}

function killAll(processes: number[]): void {
  for (const id of processes) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // A helper may have gone with the browser already.
    }
  }
}

/** Kills a browser in mid-save, again and again, and returns how many commands each restart found missing. */
export async function killDuringSaves({ url, save, kills, onKill }: KillOptions): Promise<number[]> {
  const profile = mkdtempSync(join(tmpdir(), 'underworld-'));
  const launching = {
    executablePath: await findBrowser(),
    args: BROWSER_FLAGS,
    serviceWorkers: 'block' as const,
  };
  const losses: number[] = [];
  let issued = 0;

  for (let round = 0; round <= kills; round++) {
    const context = await chromium.launchPersistentContext(profile, launching);
    try {
      const [page] = context.pages();
      await openInto(page, url, { save: round === 0 ? save : undefined, hasPicture: false });
      const found: number = await page.evaluate(() => JSON.parse(window.underworld.game!.save()).commands);
      if (round > 0) losses.push(issued - found);
      if (round === kills) break;

      issued = found;
      const processes = await processesOf(context);
      let underWay: () => void;
      const isUnderWay = new Promise<void>((resolve) => (underWay = resolve));
      await page.exposeFunction('aboutToPlay', () => void (++issued > found + COMMANDS_FIRST && underWay()));
      await Promise.race([isUnderWay, page.evaluate(playWithoutPause)]);
      await sleep(killDelayMs(round));
      const closed = context.waitForEvent('close');
      killAll(processes);
      await closed;
      onKill(round + 1);
    } finally {
      await context.close();
    }
  }
  rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return losses;
}
