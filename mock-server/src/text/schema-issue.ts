import type { z } from 'zod';
import { isRecord, type Path, shown, suggestion } from './source.js';

type Issue = z.core.$ZodIssue;

/** Stands for a message that the schema did not write itself. */
export const STOCK_MESSAGE = 'stock';

const TYPES: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of keys',
  record: 'a set of keys',
};
const UNITS: Record<string, string> = { array: 'items', string: 'characters' };

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Record<PropertyKey, unknown> | null | undefined)?.[step], root);
}

/** Such as `zones[2] ("Lava").kind`. */
function placeOf(root: unknown, path: Path): string {
  const steps = path.map((step, index) => {
    if (typeof step !== 'number') return index === 0 ? String(step) : `.${String(step)}`;
    const item = valueAt(root, path.slice(0, index + 1));
    return isRecord(item) && typeof item.name === 'string' ? `[${step}] (${shown(item.name)})` : `[${step}]`;
  });
  return steps.join('');
}

function bound(relation: string, limit: number | bigint, origin: string, value: unknown): string {
  const unit = UNITS[origin];
  if (!unit) return ` must be ${relation} ${limit}, and is ${shown(value)}.`;
  return ` must have ${relation} ${limit} ${unit}, and has ${(value as { length: number }).length}.`;
}

function unknownWord(value: unknown, allowed: readonly unknown[]): string {
  const cure =
    allowed.length === 1
      ? `Write ${shown(allowed[0])}.`
      : suggestion(typeof value === 'string' ? value : shown(value), allowed.map(String));
  return ` is ${shown(value)}, which is unknown. ${cure}`;
}

function causeOf(issue: Issue, value: unknown): string {
  // The schema's own sentence says more than one made here.
  if (issue.message !== STOCK_MESSAGE) return `: ${issue.message.replace(/[^.?]$/, '$&.')}`;
  if (value === undefined) return ' is missing.';
  switch (issue.code) {
    case 'invalid_type': {
      const hint = typeof value === 'string' && /^-?[\d.]+,\d+$/.test(value) ? ' Write it as 1.5 or 1500.' : '';
      return ` must be ${TYPES[issue.expected] ?? issue.expected}, and is ${shown(value)}.${hint}`;
    }
    case 'too_small':
      return bound(issue.inclusive ? 'at least' : 'more than', issue.minimum, issue.origin, value);
    case 'too_big':
      return bound(issue.inclusive ? 'at most' : 'less than', issue.maximum, issue.origin, value);
    case 'invalid_value':
      return unknownWord(value, issue.values);
    case 'unrecognized_keys':
      return ` cannot have the key ${shown(issue.keys[0])}.`;
    default:
      return 'options' in issue && issue.options ? unknownWord(value, issue.options) : ` cannot be ${shown(value)}.`;
  }
}

/** In a union, the complaint of the branch that the value got furthest into. */
function deepest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union' || issue.message !== STOCK_MESSAGE) return issue;
  const depth = ({ path, code }: Issue): number => path.length + (code === 'invalid_type' ? 0 : 0.5);
  const [inner] = issue.errors.flatMap((branch) => branch.slice(0, 1)).sort((a, b) => depth(b) - depth(a));
  return inner && depth(inner) > 0 ? deepest({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

/** Puts an issue in plain words. It must come from a parse whose error map gives `STOCK_MESSAGE`. */
export function describeIssue(found: Issue, root: unknown, rootName = 'the file'): { path: Path; cause: string } {
  const issue = deepest(found);
  return {
    path: issue.path,
    cause: (placeOf(root, issue.path) || rootName) + causeOf(issue, valueAt(root, issue.path)),
  };
}
