import { dirname } from 'node:path';
import type ts from 'typescript';
import type { Problem } from './problem.js';

interface Conversion {
  code: string;
  diagnostics: { message: string; severity: string; file: string; line: number }[];
}

// tstogd's entry point needs Node 22, and its `convertTsToGd` parses the class registry again for every file.
const internal = (path: string) => import(new URL(path, import.meta.resolve('typescript-to-gdscript')).href);
const [{ TsToGdTransformer }, { buildDiagnosticsTypeInfo }, { resolveRegistry }] = await Promise.all([
  internal('converter/ts-to-gd/transformer.js'),
  internal('converter/ts-to-gd/diagnostics.js'),
  internal('config/index.js'),
]);
const registry: unknown = resolveRegistry();
const diagInfo: unknown = buildDiagnosticsTypeInfo(registry);

/** Runs tstogd on one file. */
export function convert(program: ts.Program, filePath: string): { code: string; problems: Problem[] } {
  const folder = dirname(filePath);
  const context = {
    program,
    checker: program.getTypeChecker(),
    sourceFile: program.getSourceFile(filePath),
    filePath,
    diagnostics: [],
    diagInfo,
    registry,
    tsDir: folder,
    gdDir: folder,
    projectRoot: folder,
  };
  const { code, diagnostics }: Conversion = new TsToGdTransformer(context, { sourceMap: false }).transform();
  const problems = diagnostics
    .filter(({ severity }) => severity !== 'info')
    .map(({ line, message }) => ({ file: filePath, line, message }));
  return { code, problems };
}
