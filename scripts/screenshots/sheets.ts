import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Browser } from 'playwright-core';

const WIDTH = 1920;

/** Lays the pictures out with their names, `columns` × `rows` to a sheet. Returns the sheets' files. */
export async function contactSheets(
  browser: Browser,
  pictures: readonly string[],
  stem: string,
  { columns, rows }: { columns: number; rows: number },
): Promise<string[]> {
  const figure = (file: string): string =>
    `<div>${basename(file, '.png')}<img width="100%" src="data:image/png;base64,${readFileSync(file, 'base64')}"></div>`;
  const style = `margin:6px;display:grid;gap:6px;grid-template-columns:repeat(${columns},1fr);background:#14121c;color:#e9dcc0;font:16px sans-serif`;
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 1 } });
  const sheets: string[] = [];
  for (let first = 0; first < pictures.length; first += columns * rows) {
    sheets.push(`${stem}-${sheets.length + 1}.png`);
    await page.setContent(
      `<body style="${style}">${pictures
        .slice(first, first + columns * rows)
        .map(figure)
        .join('')}`,
    );
    await page.screenshot({ path: sheets.at(-1), fullPage: true });
  }
  await page.close();
  return sheets;
}
