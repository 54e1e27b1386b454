import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** What axe finds on the page as it stands, one line a fault. */
export async function axeFaults(page: Page, scope = 'html'): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (within) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
      resultTypes: ['violations'],
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target.join(' ')} ${node.failureSummary}`),
      );
  }, scope);
}

/** Targets under 44 px, text under 14 px, and anything that a phone cannot reach, within `scope`. */
export function phoneFaults(page: Page, scope: string): Promise<string[]> {
  return page.locator(scope).evaluateAll((roots) => {
    const faults: string[] = [];
    const all = roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>('*')]);
    for (const element of all.filter((each) => each.checkVisibility() && !each.closest('.sr-only'))) {
      const name = `${element.localName}.${element.className} “${element.textContent.slice(0, 20)}”`;
      const { width, height } = element.getBoundingClientRect();
      if (element.matches('button, a, select') && Math.min(width, height) < 43.5)
        faults.push(`${name} is ${width} × ${height}`);
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
      if (hasText && parseFloat(getComputedStyle(element).fontSize) < 14)
        faults.push(`${name} has small text`);
    }
    const button = document.querySelector('[data-primary]')!;
    const { x, y, width, height } = button.getBoundingClientRect();
    if (!button.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.push('the primary button is covered or off the screen');
    return faults;
  });
}
