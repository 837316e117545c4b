import ts from 'typescript';
import type { Edit } from './edits.js';
import { walk, withCasts } from './program.js';

/** One term in TypeScript, but an operation in GDScript: `gd.as(a, B).c` would come out as `a as B.c`. */
function becomesOperation(node: ts.Node): boolean {
  if (ts.isTemplateExpression(node)) return true;
  if (ts.isPrefixUnaryExpression(node)) return node.operator === ts.SyntaxKind.ExclamationToken;
  return ts.isCallExpression(node) && /^gd\.(as|is|ops\.(minus|plus))$/.test(node.expression.getText());
}

function isOperand(node: ts.Node): boolean {
  const outer = withCasts(node);
  const { parent } = outer;
  if (ts.isPropertyAccessExpression(parent) || ts.isElementAccessExpression(parent)) return parent.expression === outer;
  if (ts.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.getText();
    const isCast = node.getText().startsWith('gd.as');
    return !['=', '+=', ...(isCast ? [] : ['&&', '||'])].includes(operator);
  }
  if (ts.isCallExpression(parent)) return parent.expression.getText().startsWith('gd.');
  return ts.isPrefixUnaryExpression(parent) || (ts.isConditionalExpression(parent) && ts.isCallExpression(node));
}

/** The parentheses that GDScript needs, and that the formatter would take out of the source. */
export function parenthesize(source: ts.SourceFile): Edit[] {
  const edits: Edit[] = [];
  walk(source, (node) => {
    if (becomesOperation(node) && isOperand(node))
      edits.push({ at: node.getStart(), text: '(' }, { at: node.end, text: ')' });
  });
  return edits;
}
