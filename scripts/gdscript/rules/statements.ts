import ts from 'typescript';
import { declarationOf, descendants, isWritten, type Rule, typeName } from './rule.js';

const isLoop = (node: ts.Node) => ts.isIterationStatement(node, false);

const continueInCountingLoop: Rule = (node) => {
  const loop = ts.isContinueStatement(node) ? ts.findAncestor(node, isLoop) : undefined;
  return (
    loop &&
    ts.isForStatement(loop) &&
    loop.incrementor &&
    "`continue` would skip this loop's increment. Loop with `for (const i of range(n))`."
  );
};

function alwaysLeaves(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return alwaysLeaves(statement.statements.at(-1));
  if (ts.isIfStatement(statement))
    return alwaysLeaves(statement.thenStatement) && alwaysLeaves(statement.elseStatement);
  return ts.isReturnStatement(statement) || ts.isBreakOrContinueStatement(statement);
}

const fallThrough: Rule = (node) =>
  (ts.isCaseClause(node) || ts.isDefaultClause(node)) &&
  node !== node.parent.clauses.at(-1) &&
  node.statements.length > 0 &&
  !alwaysLeaves(node.statements.at(-1)) &&
  'This case falls through in TypeScript but not in Godot. End it with `return`, or use `if`.';

type Local = ts.VariableDeclaration | ts.ParameterDeclaration;

function isLocal(node: ts.Node | undefined): node is Local {
  if (!node || !(ts.isVariableDeclaration(node) || ts.isParameter(node))) return false;
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  return owner !== undefined && 'body' in owner;
}

/** The node in which Godot sees a local. A counting loop and a bare block have no scope of their own there. */
function godotScope(local: Local): ts.Node {
  if (ts.isParameter(local)) return local.parent;
  const statement = local.parent.parent;
  if (ts.isForOfStatement(statement)) return statement;
  let scope = statement.parent;
  while (ts.isBlock(scope) && ts.isBlock(scope.parent)) scope = scope.parent;
  return scope;
}

const redeclaredLocal: Rule = (node) => {
  if (!isLocal(node)) return;
  const name = node.name.getText();
  const hasTwin = descendants(godotScope(node))
    .filter(ts.isVariableDeclaration)
    .filter((other) => other !== node && other.name.getText() === name)
    // Godot also warns of an earlier one in an inner block, unless that is a loop's.
    .some((other) => other.pos > node.pos || !ts.isForOfStatement(other.parent.parent));
  return hasTwin && `Another \`${name}\` is declared in the block that Godot gives this one. Rename either.`;
};

function usesOf(local: Local, checker: ts.TypeChecker): ts.Node[] {
  const name = local.name.getText();
  return descendants(godotScope(local)).filter(
    (node) =>
      ts.isIdentifier(node) && node.text === name && node !== local.name && declarationOf(node, checker) === local,
  );
}

const changedCapture: Rule = (closure, checker) => {
  if (!ts.isArrowFunction(closure) && !ts.isFunctionExpression(closure)) return;
  const changesLater = (local: Local) => {
    // In a loop that the local outlives, a write before the closure also comes after it.
    const loop = ts.findAncestor(closure, (outer) => isLoop(outer) && outer.pos > local.pos);
    return usesOf(local, checker).some((use) => isWritten(use) && use.pos >= (loop ?? closure).pos);
  };
  const changed = descendants(closure)
    .filter(ts.isIdentifier)
    .map((name) => declarationOf(name, checker))
    .filter(isLocal)
    .find((local) => local.pos < closure.pos && changesLater(local));
  const name = changed?.name.getText();
  return name && `A closure gets its own copy of \`${name}\` in Godot, and shares no later change. Use a field.`;
};

const VALUE_TYPE = /^(Vector[234]i?|Quaternion|Basis|Transform[23]D|Color|Rect2i?|AABB|Plane)$/;

const lostWrite: Rule = (node, checker) => {
  if (!isLocal(node) || !VALUE_TYPE.test(typeName(node.name, checker) ?? '')) return;
  const uses = usesOf(node, checker);
  const last = uses.at(-1);
  if (!last || !ts.isPropertyAccessExpression(last.parent) || !isWritten(last.parent)) return;
  const isReadAgain = ts.findAncestor(last, (loop) => isLoop(loop) && loop.pos > node.pos);
  return !isReadAgain && `\`${node.name.getText()}\` is a copy in Godot, so the change to it is lost. Assign it back.`;
};

export const STATEMENT_RULES = [continueInCountingLoop, fallThrough, redeclaredLocal, changedCapture, lostWrite];
