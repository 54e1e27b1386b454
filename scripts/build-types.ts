import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const OUT = 'dist/types';
const RELATIVE_IMPORT = /(from |import\()(['"])(\.\.?(?:\/[^'"]*)?)\2/g;

/** Our source leaves out extensions, which a project that resolves modules as Node does cannot follow. */
function withExtensions(declarations: string, source: string): string {
  return declarations.replace(RELATIVE_IMPORT, (_, lead: string, quote: string, path: string) => {
    const isFile = existsSync(join(dirname(source), `${path}.ts`));
    return `${lead}${quote}${path}${isFile ? '' : '/index'}.js${quote}`;
  });
}

/** Writes the declarations of the library's entry point and of all that it imports. */
export function buildTypes(): void {
  rmSync(OUT, { recursive: true, force: true });
  const { config } = ts.readConfigFile('tsconfig.json', (path) => ts.sys.readFile(path));
  const program = ts.createProgram(['src/index.ts'], {
    ...ts.parseJsonConfigFileContent(config, ts.sys, '.').options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: 'src',
    outDir: OUT,
  });
  const { diagnostics } = program.emit(undefined, (path, text, _bom, _onError, sources) => {
    ts.sys.writeFile(path, withExtensions(text, sources![0].fileName));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
