import ts from 'typescript';
import { type Problem, problemAt } from '../problem.js';
import { DECLARATION_RULES } from './declarations.js';
import { EXPRESSION_RULES } from './expressions.js';
import { NUMBER_RULES } from './numbers.js';
import { descendants } from './rule.js';
import { STATEMENT_RULES } from './statements.js';

const RULES = [...DECLARATION_RULES, ...STATEMENT_RULES, ...EXPRESSION_RULES, ...NUMBER_RULES];

/** The constructs in a file that tstogd accepts, but that mean something else in Godot or fail there. */
export function refusedConstructs(source: ts.SourceFile, checker: ts.TypeChecker): Problem[] {
  return descendants(source)
    .filter((node) => !ts.isSourceFile(node) && !ts.isToken(node))
    .flatMap((node) => RULES.map((rule) => rule(node, checker)).flatMap((why) => (why ? problemAt(node, why) : [])));
}
