import ts from 'typescript';
import type { Edit } from './edits.js';
import { type Problem, problemAt } from './problem.js';
import { isDictionary, walk } from './program.js';

/** Stand-ins that carry a type through tstogd where it would drop it. `completeTypes` takes them out again. */
export const MARKER_TYPINGS = `
declare class GD_VOID {}
declare function GD_EACH<T>(elementType: string, items: T): T;
`;

const CALLABLE = '() => any';
/** What Godot calls the types that TypeScript spells otherwise. */
const GODOT_NAMES: Record<string, string> = {
  number: 'Variant',
  string: 'String',
  boolean: 'bool',
  'Array<any>': 'Array',
  [CALLABLE]: 'Callable',
};

type Annotatable = ts.VariableDeclaration | ts.PropertyDeclaration | ts.ParameterDeclaration;

/**
 * Writes out the types that TypeScript inferred, since tstogd only translates written ones. Lines keep their
 * numbers. `int` and `float` are one type to TypeScript, so a number without a written type is refused.
 */
export function annotate(source: ts.SourceFile, checker: ts.TypeChecker): { edits: Edit[]; problems: Problem[] } {
  const edits: Edit[] = [];
  const problems: Problem[] = [];
  const imports = new Set<string>();

  function nameOfDeclared(symbol: ts.Symbol | undefined): string | null {
    const declarations = symbol?.declarations ?? [];
    const declaration = declarations.find((each) => ts.isClassDeclaration(each) || ts.isEnumDeclaration(each));
    const home = (declaration ?? declarations[0])?.getSourceFile();
    if (!symbol || !home || symbol.name.startsWith('__')) return null;
    if (!declaration && !home.isDeclarationFile) return null;
    const path = [symbol.name];
    for (let outer = declaration?.parent; outer; outer = outer.parent) {
      if (ts.isModuleDeclaration(outer)) path.unshift(outer.name.text);
    }
    if (!home.isDeclarationFile && home !== source)
      imports.add(`import type { ${path[0]} } from ${JSON.stringify(home.fileName)};`);
    return path.join('.');
  }

  /** The type as source text: `number` where it cannot be known, null where Godot has no such type. */
  function spell(inferred: ts.Type): string | null {
    const isOpen = inferred.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown);
    if (isOpen) return null;
    if (inferred.flags & ts.TypeFlags.Void) return 'void';
    const type = checker.getBaseTypeOfLiteralType(checker.getNonNullableType(inferred));
    const isNullable = inferred.isUnion() && inferred.types.some(({ flags }) => flags & ts.TypeFlags.Null);
    const isObject = type.symbol?.declarations?.some(ts.isClassDeclaration);
    if (isNullable && !isObject) return null;
    if (type.flags & ts.TypeFlags.EnumLike) return nameOfDeclared(type.symbol);
    if (type.flags & ts.TypeFlags.Number) return 'number';
    if (type.flags & ts.TypeFlags.String) return 'string';
    if (type.flags & ts.TypeFlags.Boolean) return 'boolean';
    if (type.getConstructSignatures().length > 0) return null;
    if (type.symbol?.name === 'Array') return 'Array<any>';
    if (type.getCallSignatures().length > 0) return CALLABLE;
    if (isDictionary(type)) return 'Dictionary';
    return nameOfDeclared(type.symbol);
  }

  function insert(node: ts.Node, at: number, type: string | null): void {
    if (type === 'number') problems.push(problemAt(node, 'Godot tells int from float. Write `: int` or `: float`.'));
    else if (type) edits.push({ at, text: `: ${type}` });
  }

  function annotateDeclaration(node: Annotatable): void {
    if (node.type || !ts.isIdentifier(node.name)) return;
    const type = checker.getTypeAtLocation(node.name);
    // Godot infers the type of a constant, and a signal has none.
    if (ts.isModuleBlock(node.parent.parent.parent ?? node) && ts.isVariableDeclaration(node)) return;
    if (ts.isPropertyDeclaration(node) && type.symbol?.name === 'Signal') return;
    if (ts.isParameter(node) && ts.isSetAccessor(node.parent)) return;
    if (type.symbol?.name === 'Array' && node.initializer && ts.isArrayLiteralExpression(node.initializer)) {
      problems.push(problemAt(node, 'Write the type of this array, as `T[]`, so that Godot knows its elements.'));
    } else if (ts.isParameter(node) && node.parent.getChildren().every((child) => child.getText() !== '(')) {
      problems.push(problemAt(node, 'Put this parameter in parentheses, with its type.'));
    } else insert(node, node.name.end, spell(type));
  }

  function annotateResult(node: ts.MethodDeclaration | ts.ArrowFunction): void {
    if (node.type) {
      const promised = ts.isTypeReferenceNode(node.type) ? node.type.typeArguments?.[0] : undefined;
      if (promised?.kind === ts.SyntaxKind.VoidKeyword) {
        edits.push({ at: promised.getStart(), length: promised.getWidth(), text: 'GD_VOID' });
      }
      return;
    }
    const result = checker.getSignatureFromDeclaration(node)?.getReturnType();
    const close = node.getChildren().find(({ kind }) => kind === ts.SyntaxKind.CloseParenToken);
    if (!result || !close) return;
    if (result.symbol?.name !== 'Promise') insert(node, close.end, spell(result));
    else problems.push(problemAt(node, 'Write the result of this async function, as `Promise<T>`.'));
  }

  function annotateLoop({ initializer, expression }: ts.ForOfStatement): void {
    const item = ts.isVariableDeclarationList(initializer) ? initializer.declarations[0] : undefined;
    if (!item) return;
    const type = spell(checker.getTypeAtLocation(item.name));
    // Godot itself knows the numbers in a range, a packed array or a typed array, but not those in a dictionary.
    if (type === 'number' && !/\.(keys|values)\(\)$/.test(expression.getText())) return;
    const name = type ? (GODOT_NAMES[type] ?? type) : 'Variant';
    edits.push({ at: expression.getStart(), text: `GD_EACH('${name}', ` }, { at: expression.end, text: ')' });
  }

  walk(source, (node) => {
    if (ts.isForOfStatement(node)) annotateLoop(node);
    else if (ts.isMethodDeclaration(node) || ts.isArrowFunction(node)) annotateResult(node);
    else if (ts.isPropertyDeclaration(node) || ts.isParameter(node)) annotateDeclaration(node);
    else if (ts.isVariableDeclaration(node) && !ts.isForOfStatement(node.parent.parent)) annotateDeclaration(node);
  });

  edits.push({ at: source.text.length, text: ['', ...imports].join('\n') });
  return { edits, problems };
}
