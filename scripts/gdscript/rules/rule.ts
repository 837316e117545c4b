import ts from 'typescript';
import { isDictionary, walk } from '../program.js';

/** Looks at one node, and returns why the build refuses it and what to write instead, if it does. */
export type Rule = (node: ts.Node, checker: ts.TypeChecker) => string | false | undefined;

/** Narrower than a binary expression, so that a failed `isOperation` rules none out. */
type Operation = ts.BinaryExpression & { isListed: true };

export function unwrap(node: ts.Expression): ts.Expression {
  const isErased = ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isNonNullExpression(node);
  return isErased ? unwrap(node.expression) : node;
}

export function isOperation(node: ts.Node, ...operators: string[]): node is Operation {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.getText());
}

export function isAssignment(node: ts.Node): boolean {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  return ts.isPostfixUnaryExpression(parent) || (isAssignment(parent) && parent.getChildAt(0) === node);
}

export function declarationOf(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  return checker.getSymbolAtLocation(node)?.valueDeclaration;
}

/** The type written on the declaration of a variable, member or called function. */
export function writtenType(node: ts.Expression, checker: ts.TypeChecker): ts.TypeNode | undefined {
  const declaration = ts.isCallExpression(node)
    ? checker.getResolvedSignature(node)?.declaration
    : declarationOf(node, checker);
  return declaration && 'type' in declaration ? (declaration.type as ts.TypeNode | undefined) : undefined;
}

export function typeName(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
  return isDictionary(type) ? 'Dictionary' : type.symbol?.name;
}

export function hasTypeFlag(node: ts.Node, checker: ts.TypeChecker, flags: ts.TypeFlags): boolean {
  return (checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node)).flags & flags) !== 0;
}

export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  walk(root, (node) => nodes.push(node));
  return nodes;
}
