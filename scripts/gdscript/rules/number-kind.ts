import ts from 'typescript';
import { declarationOf, isOperation, unwrap, writtenType } from './rule.js';

export type NumberKind = 'int' | 'float' | undefined;

function kindOfType(type: ts.TypeNode | undefined): NumberKind {
  const name = type?.getText();
  if (name === 'number') return 'float';
  return name === 'int' || name === 'float' ? name : undefined;
}

function elementKind(collection: ts.Expression, checker: ts.TypeChecker): NumberKind {
  const node = unwrap(collection);
  if (ts.isCallExpression(node) && node.expression.getText() === 'range') return 'int';
  const type = writtenType(node, checker);
  if (type && ts.isArrayTypeNode(type)) return kindOfType(type.elementType);
  const name = checker.getTypeAtLocation(node).symbol?.name ?? '';
  if (/^Packed(Byte|Int\d+)Array$/.test(name)) return 'int';
  return /^PackedFloat\d+Array$/.test(name) ? 'float' : undefined;
}

function combine(left: NumberKind, right: NumberKind): NumberKind {
  if (left === 'float' || right === 'float') return 'float';
  return left && right;
}

/** What Godot takes a number for, as far as the source tells. To TypeScript, both kinds are `number`. */
export function numberKind(expression: ts.Expression, checker: ts.TypeChecker): NumberKind {
  const node = unwrap(expression);
  if (ts.isNumericLiteral(node)) return /^(0[xb].*|[\d_]+)$/i.test(node.getText()) ? 'int' : 'float';
  if (ts.isPrefixUnaryExpression(node)) return numberKind(node.operand, checker);
  if (ts.isElementAccessExpression(node)) return elementKind(node.expression, checker);
  if (ts.isConditionalExpression(node)) {
    return combine(numberKind(node.whenTrue, checker), numberKind(node.whenFalse, checker));
  }
  if (isOperation(node, '&', '|', '^', '<<', '>>')) return 'int';
  if (isOperation(node, '+', '-', '*', '/', '%', '**')) {
    return combine(numberKind(node.left, checker), numberKind(node.right, checker));
  }
  const written = writtenType(node, checker);
  if (written) return kindOfType(written);

  const declaration = declarationOf(node, checker);
  if (declaration && ts.isEnumMember(declaration)) return 'int';
  if (!declaration || !ts.isVariableDeclaration(declaration)) return undefined;
  const statement = declaration.parent.parent;
  if (ts.isForOfStatement(statement)) return elementKind(statement.expression, checker);
  // Looking only at literals keeps a constant that names itself from recursing for ever.
  const value = declaration.initializer;
  return value && ts.isNumericLiteral(value) ? numberKind(value, checker) : undefined;
}
