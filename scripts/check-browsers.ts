// Fails if the page uses a feature of the platform that one of the oldest browsers lacks, by MDN's tables.
// A file may use one that it looks for first, with `'name' in …` or `name?.(`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data';
import ts from 'typescript';
import { OLDEST_BROWSERS } from './browsers';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** A browser that lacks one of these ignores the line, and the page only looks plainer. */
const COSMETIC = [
  'text-wrap',
  'scrollbar-color',
  'scrollbar-width',
  '-webkit-tap-highlight-color',
  'forced-color-adjust',
];

interface Use {
  file: string;
  name: string;
  feature: Identifier | undefined;
}

function browsersWithout({ __compat }: Identifier): string[] {
  if (!__compat) return [];
  return Object.entries(OLDEST_BROWSERS)
    .filter(([browser, oldest]) =>
      [__compat.support[browser as BrowserName] ?? []]
        .flat()
        .every(
          ({ version_added: added, flags }) =>
            flags || !(parseFloat(String(added).replace('≤', '')) <= parseFloat(oldest)),
        ),
    )
    .map((browser) => browser.join(' '));
}

function isBuiltIn(symbol: ts.Symbol | undefined): boolean {
  return (
    symbol?.declarations?.some((each) => each.getSourceFile().fileName.includes('/typescript/lib/')) ?? false
  );
}

/** MDN's entry for a global or a member, found through the type that declares it. */
function featureOf(node: ts.Identifier, checker: ts.TypeChecker): Identifier | undefined {
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    const global = api[text] ?? javascript.builtins[text] ?? api.Window[text];
    return global && isBuiltIn(checker.getSymbolAtLocation(node)) ? global : undefined;
  }
  const holder = parent.expression.getText();
  const ofClass = api[holder]?.[`${text}_static`] ?? javascript.builtins[holder]?.[text];
  if (ofClass) return ofClass;
  const types = [checker.getNonNullableType(checker.getTypeAtLocation(parent.expression))];
  for (const type of types) {
    const name = isBuiltIn(type.symbol) ? type.symbol.name : '';
    const member = (api[name] ?? javascript.builtins[name])?.[text];
    if (member) return member;
    types.push(...(type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? [])));
  }
  return undefined;
}

function usesInScripts(): Use[] {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(['src/app/main.tsx'], { ...options, types: [] });
  const checker = program.getTypeChecker();
  // Asking for a type is slow, so only the names that some browser lacks are looked up.
  const doubtful = new Set(
    [api, javascript.builtins, ...Object.values(api), ...Object.values(javascript.builtins)]
      .flatMap((holder) => Object.entries(holder as Record<string, Identifier>))
      .filter(([, feature]) => browsersWithout(feature).length > 0)
      .map(([name]) => name.replace('_static', '')),
  );
  const uses: Use[] = [];
  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) && doubtful.has(node.text))
      uses.push({ file: node.getSourceFile().fileName, name: node.text, feature: featureOf(node, checker) });
    ts.forEachChild(node, visit);
  }
  program
    .getSourceFiles()
    .filter((file) => !file.fileName.includes('node_modules'))
    .forEach(visit);
  return uses;
}

function usesInStyles(): Use[] {
  const kinds: [RegExp, Identifier][] = [
    [/^\s+([a-z-]+):\s/gm, css.properties],
    [/:([a-z-]+)/g, css.selectors],
    [/@([a-z-]+)/g, css['at-rules']],
    [/\s([a-z-]+)\(/g, { ...css.types, ...css.types.color } as Identifier],
  ];
  return ts.sys
    .readDirectory('src', ['.css'])
    .flatMap((file) =>
      kinds.flatMap(([pattern, features]) =>
        [...readFileSync(file, 'utf8').matchAll(pattern)]
          .map(([, name]) => ({ file, name, feature: features[name] }))
          .filter(({ name }) => !COSMETIC.includes(name)),
      ),
    );
}

const faults = new Set<string>();
for (const { file, name, feature } of [...usesInScripts(), ...usesInStyles()]) {
  const lacking = feature ? browsersWithout(feature) : [];
  if (lacking.length > 0 && !new RegExp(`'${name}' in |${name}\\?\\.\\(`).test(readFileSync(file, 'utf8')))
    faults.add(`${file}: ${name} is not in ${lacking.join(', ')}`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
