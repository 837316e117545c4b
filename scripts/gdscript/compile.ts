import ts from 'typescript';
import { annotate, MARKER_TYPINGS } from './annotate.js';
import { completeTypes } from './complete-types.js';
import { convert } from './converter.js';
import { hidePrivateDocs, restoreDocComments } from './doc-comments.js';
import { dropSelf } from './drop-self.js';
import { applyEdits } from './edits.js';
import { innerClassesOf, shieldInnerNames } from './inner-names.js';
import { parenthesize } from './parenthesize.js';
import { disguise, namedPrivateClasses, preloadOf, undisguise, withPrivateHeader } from './private-classes.js';
import { type Problem, problemAt } from './problem.js';
import { createProgram, typeProblems, walk } from './program.js';
import { refusedConstructs } from './rules/index.js';
import { escapeControlCharacters } from './script-text.js';

export interface Source {
  /** Absolute, with forward slashes. */
  file: string;
  text: string;
  /** Where the script will be, as `res://…`. */
  resourcePath: string;
}

export interface Compilation {
  /** GDScript by resource path. */
  scripts: Map<string, string>;
  problems: Problem[];
}

interface Unit extends Source {
  tree: ts.SourceFile;
  name: string | undefined;
  baseName: string | undefined;
}

function toUnit(source: Source, program: ts.Program): Unit {
  const tree = program.getSourceFile(source.file);
  if (!tree) throw new Error(`${source.file} is not in the program.`);
  const declaration = tree.statements.find(ts.isClassDeclaration);
  const baseName = declaration?.heritageClauses?.[0]?.types[0]?.expression.getText();
  return { ...source, tree, name: declaration?.name?.text, baseName };
}

function namingProblems(units: Unit[]): Problem[] {
  return units.flatMap((unit) => {
    if (!unit.name) return [problemAt(unit.tree, 'A script is one class. Export one from this file.')];
    const first = units.find(({ name }) => name === unit.name);
    return first === unit ? [] : [problemAt(unit.tree, `${unit.name} is also in ${first?.file}. Rename one.`)];
  });
}

/** Generated code keeps `self.` on a member that a local is named like, so the local hides nothing. */
const ALLOW_SHADOWING = '@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")';

function shadowsMember(tree: ts.SourceFile, checker: ts.TypeChecker): boolean {
  let found = false;
  walk(tree, (node) => {
    if (!ts.isParameter(node) && !ts.isVariableDeclaration(node)) return;
    const owner = ts.findAncestor(node, ts.isClassDeclaration);
    const symbol = owner?.name && checker.getSymbolAtLocation(owner.name);
    if (!symbol) return;
    const sides = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
    found ||= sides.some((side) => side.getProperty(node.name.getText()));
  });
  return found;
}

function withPreamble(script: string, lines: string[]): string {
  if (lines.length === 0) return script;
  return script.replace(/^(?:(?:extends|class_name) .*\n)+/m, (header) => `${header}\n${lines.join('\n')}\n`);
}

/** Compiles TypeScript classes to typed GDScript. The scripts are only fit for use if there are no problems. */
export function compile(sources: Source[]): Compilation {
  const program = createProgram(new Map(sources.map(({ file, text }) => [file, text])));
  const checker = program.getTypeChecker();
  const units = sources.map((source) => toUnit(source, program));
  const problems = [...units.flatMap(({ tree }) => typeProblems(program, tree)), ...namingProblems(units)];
  const classes = new Map(units.flatMap((unit) => (unit.name?.[0] === '_' ? [[unit.name, unit.resourcePath]] : [])));

  const prepared = new Map([['/markers.d.ts', MARKER_TYPINGS]]);
  for (const { file, text, tree } of units) {
    const annotated = annotate(tree, checker);
    problems.push(...annotated.problems, ...refusedConstructs(tree, checker));
    prepared.set(file, disguise(applyEdits(text, [...annotated.edits, ...parenthesize(tree)]), classes));
  }

  const preparedProgram = createProgram(prepared);
  const isGlobal = (name: string) => checker.resolveName(name, undefined, ts.SymbolFlags.Value, false) !== undefined;
  const bodies = new Map<Unit, string>();
  for (const unit of units) {
    const converted = convert(preparedProgram, unit.file);
    problems.push(...converted.problems.map((problem) => ({ ...problem, message: undisguise(problem.message) })));
    const typed = dropSelf(completeTypes(escapeControlCharacters(converted.code)), isGlobal);
    bodies.set(unit, hidePrivateDocs(restoreDocComments(withPrivateHeader(typed, classes), unit.tree)));
  }

  const innerClasses = new Map([...bodies].map(([unit, body]) => [unit.name ?? '', innerClassesOf(body)]));
  for (const [unit, body] of bodies) bodies.set(unit, shieldInnerNames(body, unit.name ?? '', innerClasses));

  // Godot refuses a constant that a base class already has.
  function inheritedPreloads(unit: Unit, seen: Unit[] = []): string[] {
    const base = units.find(({ name }) => name !== undefined && name === unit.baseName);
    if (!base || seen.includes(base)) return [];
    return [...namedPrivateClasses(bodies.get(base) ?? '', classes), ...inheritedPreloads(base, [...seen, base])];
  }

  const scripts = new Map<string, string>();
  for (const [unit, body] of bodies) {
    const inherited = inheritedPreloads(unit);
    const names = namedPrivateClasses(body, classes).filter((name) => !inherited.includes(name));
    const preamble = names.map((name) => preloadOf(name, classes));
    if (shadowsMember(unit.tree, checker)) preamble.unshift(ALLOW_SHADOWING);
    scripts.set(unit.resourcePath, withPreamble(body, preamble));
  }
  return { scripts, problems };
}
