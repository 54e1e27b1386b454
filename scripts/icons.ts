// Paints the app's icons into public/ from the game's own art: npx tsx scripts/icons.ts
import { writeFileSync } from 'node:fs';
import { launchBrowser } from '../src/cli/browser';
import { injectModule } from '../tests/browser/support/bundle';
import type { emblem } from './icons/emblem';

const ICONS = [
  { name: 'icon-192.png', pixels: 192, scale: 1 },
  { name: 'icon-512.png', pixels: 512, scale: 1 },
  { name: 'icon-maskable-512.png', pixels: 512, scale: 0.8 },
];

const browser = await launchBrowser();
const page = await browser.newPage();
await injectModule(page, 'scripts/icons/emblem.ts', 'icons');
for (const { name, ...size } of ICONS) {
  const address = await page.evaluate(
    ({ pixels, scale }) =>
      (window as unknown as { icons: { emblem: typeof emblem } }).icons.emblem(pixels, scale),
    size,
  );
  writeFileSync(`public/${name}`, Buffer.from(address.split(',')[1], 'base64'));
}
await browser.close();
