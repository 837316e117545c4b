import ts from 'typescript';
import { numberKind } from './number-kind.js';
import { hasTypeFlag, isOperation, type Rule, typeName, unwrap } from './rule.js';

const integerDivision: Rule = (node, checker) => {
  if (!isOperation(node, '/', '/=')) return;
  if (numberKind(node.left, checker) !== 'int' || numberKind(node.right, checker) !== 'int') return;
  const statement = ts.findAncestor(node, ts.isStatement) ?? node;
  const isMeant = statement.getFullText().includes('@warning_ignore("integer_division")');
  return !isMeant && 'Godot drops the fraction of int / int. Make one side a float: `1.0 / 60`, `float(a) / b`.';
};

const floatRemainder: Rule = (node, checker) =>
  isOperation(node, '%', '%=') &&
  [node.left, node.right].some((side) => numberKind(side, checker) === 'float') &&
  'Godot has no % for floats. Use `fmod` or `fposmod`.';

const power: Rule = (node, checker) => {
  if (!isOperation(node, '**')) return;
  if (isOperation(node.right, '**')) return 'Godot groups a ** b ** c from the left. Use `pow`.';
  const isNegative = unwrap(node.right).getText().startsWith('-');
  const isWhole = [node.left, node.right].every((side) => numberKind(side, checker) === 'int');
  return isNegative && isWhole && 'In Godot an int to a negative power is 0. Use `pow`.';
};

const wideShift: Rule = (node) =>
  isOperation(node, '<<') &&
  Number(unwrap(node.right).getText()) >= 31 &&
  "Godot's ints have 64 bits, so this shift differs from JavaScript's. Multiply, or write the number in hex.";

const floatInTemplate: Rule = (node, checker) =>
  ts.isTemplateSpan(node) &&
  numberKind(node.expression, checker) === 'float' &&
  'Godot prints the float 1 as 1.0, and others in full. Choose the form: `str(snappedf(x, 0.1))` or `roundi(x)`.';

/** A float, or a value of unknown type under a cast that Godot never sees. Every JSON number is a float. */
function mayBeFloat(node: ts.Expression, checker: ts.TypeChecker): boolean {
  const isUnknown = hasTypeFlag(unwrap(node), checker, ts.TypeFlags.Any | ts.TypeFlags.Unknown);
  return numberKind(node, checker) === 'float' || (isUnknown && hasTypeFlag(node, checker, ts.TypeFlags.NumberLike));
}

const floatSwitch: Rule = (node, checker) => {
  if (!ts.isSwitchStatement(node)) return;
  const labels = node.caseBlock.clauses.filter(ts.isCaseClause).map(({ expression }) => expression);
  const isUnknown = hasTypeFlag(node.expression, checker, ts.TypeFlags.Any | ts.TypeFlags.Unknown);
  const missesInts = isUnknown && labels.some((label) => numberKind(label, checker) === 'int');
  return (
    (missesInts || [node.expression, ...labels].some((value) => mayBeFloat(value, checker))) &&
    'In a switch, the float 1.0 does not match 1. Switch on `int(value)`.'
  );
};

function lookUp(node: ts.Node): { owner: ts.Expression; key: ts.Expression | undefined } | undefined {
  if (ts.isElementAccessExpression(node)) return { owner: node.expression, key: node.argumentExpression };
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const takesKey = ['get', 'get_or_add', 'set', 'has', 'erase'].includes(node.expression.name.text);
  return takesKey ? { owner: node.expression.expression, key: node.arguments[0] } : undefined;
}

const floatKey: Rule = (node, checker) => {
  const { owner, key } = lookUp(node) ?? {};
  if (!owner || !key || !mayBeFloat(key, checker)) return;
  return typeName(owner, checker) === 'Dictionary' && 'As a key, the float 1.0 is not 1. Use `int(key)`.';
};

function isClockReading(expression: ts.Expression): boolean {
  const node = unwrap(expression);
  if (isOperation(node, '+', '*', '/')) return isClockReading(node.left) || isClockReading(node.right);
  return ts.isCallExpression(node) && node.expression.getText().startsWith('Time.get_');
}

const timeInVector: Rule = (node) =>
  ts.isCallExpression(node) &&
  /^Vector[234]$/.test(node.expression.getText()) &&
  node.arguments.some(isClockReading) &&
  'A vector holds 32-bit floats, too coarse for a time. Keep the time in a `float`.';

export const NUMBER_RULES = [
  integerDivision,
  floatRemainder,
  power,
  wideShift,
  floatInTemplate,
  floatSwitch,
  floatKey,
  timeInVector,
];
