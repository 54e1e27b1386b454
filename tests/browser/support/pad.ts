import type { Page } from '@playwright/test';

/** The standard layout, in its order. */
const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS Up Down Left Right'.split(' ');

/** Plugs in a pad. Returns the way to press its buttons, each for one reading by the page. */
export async function plugInPad(page: Page): Promise<(...buttons: string[]) => Promise<void>> {
  const pad = await page.evaluateHandle(() => {
    const readings: { held: number; done: () => void }[] = [];
    navigator.getGamepads = () => {
      const reading = readings.shift();
      if (reading) setTimeout(reading.done);
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === reading?.held }));
      return [null, { id: 'Xbox', mapping: 'standard', axes: [0, 0, 0, 0], buttons } as unknown as Gamepad];
    };
    dispatchEvent(new Event('gamepadconnected'));
    return (held: number) => new Promise<void>((done) => readings.push({ held, done }));
  });
  return (...buttons) =>
    pad.evaluate(
      async (hold, indices) => {
        for (const index of indices) for (const held of [index, -1]) await hold(held);
      },
      buttons.map((name) => BUTTONS.indexOf(name)),
    );
}
