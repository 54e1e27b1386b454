import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';

const PAGE = readFileSync('docs/architecture.md', 'utf8');
const BLOCKS = [...PAGE.matchAll(/^```ts\n(?:\/\/ (src\/\S+)\n)?(.*?)^```/gms)].map(([, file, code]) => ({
  file,
  code,
}));

const unspaced = (code: string) => code.replace(/\s+/g, '');

test.each(BLOCKS.filter(({ file }) => file))('the tour’s excerpt is in $file', ({ file, code }) => {
  expect(unspaced(readFileSync(file, 'utf8')).includes(unspaced(code)), code).toBe(true);
});

test('the tour links only to files that exist', () => {
  const links = [...PAGE.matchAll(/\]\(([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(resolve('docs', link)))).toEqual([]);
});

test('the tour’s examples compile under the project’s own settings, and run', async () => {
  // As deep in the checkout as the page is, so that their imports hold.
  const folder = resolve('.examples');
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = BLOCKS.filter(({ file }) => !file).map(({ code }, index) => {
    writeFileSync(`${folder}/${index}.ts`, code);
    return `${folder}/${index}.ts`;
  });
  expect(files.length).toBeGreaterThan(1);

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    files,
    ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  );
  const faults = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  for (const file of files) await import(file);
});
