import ts from 'typescript';
import { withCasts } from '../program.js';
import { hasTypeFlag, isAssignment, isOperation, type Rule, typeName, unwrap, writtenType } from './rule.js';

const looseOperand: Rule = (node) => {
  const { parent } = withCasts(node);
  if (!(ts.isBinaryExpression(node) || ts.isConditionalExpression(node)) || !ts.isCallExpression(parent)) return;
  const operator = parent.expression.getText().match(/^gd\.ops\s*\.(\w+)$/)?.[1];
  const isHarmless = operator === 'mul' && isOperation(node, '*', '/');
  return (
    operator !== undefined &&
    !isHarmless &&
    'gd.ops pastes its operands in without parentheses, so `div(v, a * b)` is `v / a * b`. Put this one in a local.'
  );
};

const prefixStep: Rule = (node) =>
  ts.isPrefixUnaryExpression(node) && /^(\+\+|--)/.test(node.getText()) && 'Godot ignores ++i and --i. Write `i += 1`.';

const assignmentAsValue: Rule = (node) => {
  if (!ts.isPostfixUnaryExpression(node) && !isAssignment(node)) return;
  const { parent } = node;
  const isStatement = ts.isExpressionStatement(parent) || (ts.isForStatement(parent) && parent.condition !== node);
  return !isStatement && 'An assignment has no value in Godot. Make it a statement of its own.';
};

const missingOperator: Rule = (node) =>
  isOperation(node, '|=', '&=', '^=', '<<=', '>>=', '**=', '||=', '&&=', '>>>', '>>>=', ',') &&
  `The compiler cannot translate \`${node.operatorToken.getText()}\`. Write it out, as in \`a = a | b\` or \`a >> n\`.`;

const nestedConditional: Rule = (node) =>
  ts.isConditionalExpression(node) &&
  ts.isConditionalExpression(node.whenTrue) &&
  '`a ? b ? x : y : z` takes the wrong branch in Godot. Put the inner choice in a local, or use `if`.';

const droppedEntry: Rule = (node) =>
  ts.isObjectLiteralExpression(node.parent) &&
  !ts.isPropertyAssignment(node) &&
  'The compiler drops this entry. Write `{ x: x }`, or `merge` the other dictionary.';

const stringPlusValue: Rule = (node, checker) =>
  isOperation(node, '+', '+=') &&
  [node.left, node.right].filter((side) => hasTypeFlag(side, checker, ts.TypeFlags.StringLike)).length === 1 &&
  'Godot adds only a string to a string. Use a template or `str(value)`.';

function isCollection(node: ts.Expression, checker: ts.TypeChecker): boolean {
  return /^(Array|Dictionary|Packed\w+Array)$/.test(typeName(node, checker) ?? '');
}

const collectionEquality: Rule = (node, checker) =>
  isOperation(node, '===', '!==', '==', '!=') &&
  isCollection(node.left, checker) &&
  isCollection(node.right, checker) &&
  'Godot compares arrays and dictionaries by content. Say which you mean: `is_same(a, b)` or `gd.ops.eq(a, b)`.';

function conditionsOf(node: ts.Node): (ts.Expression | undefined)[] {
  if (ts.isIfStatement(node) || ts.isWhileStatement(node)) return [node.expression];
  if (ts.isConditionalExpression(node) || ts.isForStatement(node)) return [node.condition];
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) return [node.operand];
  return isOperation(node, '&&', '||') ? [node.left, node.right] : [];
}

const collectionAsCondition: Rule = (node, checker) =>
  conditionsOf(node).some((condition) => condition && isCollection(condition, checker)) &&
  'In Godot an empty array or dictionary is false. Use `is_empty()`.';

/** The written type of the place that a value goes to. */
function destinationType(value: ts.Expression, checker: ts.TypeChecker): ts.TypeNode | undefined {
  const { parent } = value;
  if (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent)) return parent.type;
  if (isOperation(parent, '=')) return writtenType(parent.left, checker);
  if (ts.isReturnStatement(parent)) return ts.findAncestor(parent, ts.isFunctionLike)?.type;
  if (!ts.isCallExpression(parent) && !ts.isNewExpression(parent)) return undefined;
  const callee = checker.getResolvedSignature(parent)?.declaration;
  if (!callee || callee.getSourceFile().isDeclarationFile) return undefined;
  const parameter = callee.parameters[parent.arguments?.indexOf(value) ?? -1];
  return parameter && ts.isParameter(parameter) ? parameter.type : undefined;
}

const untypedArray: Rule = (node, checker) => {
  if (!ts.isCallExpression(node) && !ts.isAsExpression(node)) return;
  const call = unwrap(node);
  if (!ts.isCallExpression(call) || !ts.isPropertyAccessExpression(call.expression)) return;
  const method = call.expression.name.text;
  if (!['map', 'keys', 'values'].includes(method) || !isCollection(call.expression.expression, checker)) return;
  const type = destinationType(node, checker);
  return (
    type &&
    ts.isArrayTypeNode(type) &&
    !hasTypeFlag(type.elementType, checker, ts.TypeFlags.Any | ts.TypeFlags.Unknown) &&
    `${method}() gives an untyped array, which Godot will not take for a T[]. Fill one with \`assign\` or a loop.`
  );
};

export const EXPRESSION_RULES = [
  looseOperand,
  prefixStep,
  assignmentAsValue,
  missingOperator,
  nestedConditional,
  droppedEntry,
  stringPlusValue,
  collectionEquality,
  collectionAsCondition,
  untypedArray,
];
