import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths.js';
import type { Problem } from './problem.js';

/** tstogd forbids `super()`, and wants a namespace merged with its class in either order. */
const EXPECTED_ERRORS = new Set([2377, 17009, 2434, 2435, 2449]);

const configFolder = join(ROOT, 'sdk');
const { config } = ts.readConfigFile(join(configFolder, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, configFolder);
const typings = fileNames.filter((file) => file.endsWith('.d.ts'));
const parsedTypings = new Map<string, ts.SourceFile | undefined>();

/** A program over the given texts (by absolute path, with forward slashes) and Godot's typings. */
export function createProgram(texts: ReadonlyMap<string, string>): ts.Program {
  const disk = ts.createCompilerHost(options, true);
  const host: ts.CompilerHost = {
    ...disk,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    directoryExists: () => true,
    fileExists: (file) => texts.has(file) || disk.fileExists(file),
    getSourceFile(file, version) {
      const text = texts.get(file);
      if (text !== undefined) return ts.createSourceFile(file, text, version, true);
      if (!parsedTypings.has(file)) parsedTypings.set(file, disk.getSourceFile(file, version));
      return parsedTypings.get(file);
    },
  };
  return ts.createProgram([...typings, ...texts.keys()], options, host);
}

export function typeProblems(program: ts.Program, source: ts.SourceFile): Problem[] {
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]
    .filter(({ code }) => !EXPECTED_ERRORS.has(code))
    .map(({ start, code, messageText }) => ({
      file: source.fileName,
      line: source.getLineAndCharacterOfPosition(start ?? 0).line + 1,
      message: `TS${code}: ${ts.flattenDiagnosticMessageText(messageText, '\n  ')}`,
    }));
}

/** `Dictionary<K, V>` is an alias that resolves to one of several shapes. */
export function isDictionary(type: ts.Type): boolean {
  const isMapped = type.symbol?.declarations?.some(ts.isMappedTypeNode) ?? false;
  return isMapped || ['DictionaryKeyMethods', '__object'].includes(type.symbol?.name);
}

/** The expression with the casts and `!` around it, which leave no trace in GDScript. */
export function withCasts(node: ts.Node): ts.Node {
  return ts.isAsExpression(node.parent) || ts.isNonNullExpression(node.parent) ? withCasts(node.parent) : node;
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}
