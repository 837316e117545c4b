import jsonc from 'jsonc-parser';
import { errorAt, fold, MAX_DEPTH, type Path, type Source, shown } from './source.js';

const OPTIONS = { allowTrailingComma: true };

const CAUSES: Record<string, string> = {
  PropertyNameExpected: 'a key in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the file should end',
  UnexpectedEndOfComment: 'a /* comment is not closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidEscapeCharacter: 'a backslash must be doubled',
  InvalidCharacter: 'a control character must be escaped',
};

function causeOf(code: string, found: string): string {
  if (/^['‘’“”„]/.test(found)) return `JSON needs straight double quotes, at ${shown(found)}.`;
  if (found.startsWith('#')) return 'a comment in JSON starts with //, not #.';
  const cause = CAUSES[code] ?? 'this is not JSON (text needs double quotes, and a number looks like -0.5)';
  return `${cause}, at ${found ? shown(found) : 'the end of the file'}.`;
}

/** Spaces that come with pasted text, outside strings, as plain ones. */
function withPlainSpaces(text: string): string {
  const odd = /[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/;
  if (!odd.test(text)) return text;
  const tokens = new RegExp(String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|${odd.source}`, 'g');
  return text.replace(tokens, (token) => (token.startsWith('"') ? token : ' '));
}

/** Builds plain values and no syntax tree, which for a course's geometry would take many times the memory. */
function parse(text: string, file: string): unknown {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let key = '';
  const put = (value: unknown): void => {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (value: unknown[] | Record<string, unknown>, line: number): void => {
    put(value);
    if (open.push(value) > MAX_DEPTH) throw errorAt(file, line + 1, `it is nested more than ${MAX_DEPTH} deep.`);
  };
  jsonc.visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin(Object.create(null), line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: put,
      onObjectProperty(name, _offset, _length, line) {
        if (name in (open.at(-1) ?? root)) throw errorAt(file, line + 1, `${shown(name)} is given twice. Keep one.`);
        key = name;
      },
      onError(code, offset, length, line) {
        throw errorAt(file, line + 1, causeOf(jsonc.printParseErrorCode(code), text.slice(offset, offset + length)));
      },
    },
    OPTIONS,
  );
  return root[0];
}

function lineIn(text: string, wanted: Path): number {
  const steps = wanted.map(fold);
  let best = { depth: -1, line: 0 };
  const consider = (path: Path, line: number): boolean => {
    const leadsThere = path.every((step, index) => fold(step) === steps[index]);
    // Of two spellings of one key, the later is the one to point at.
    if (leadsThere && path.length >= best.depth) best = { depth: path.length, line };
    return leadsThere;
  };
  jsonc.visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, path) => consider(path(), line),
      onArrayBegin: (_offset, _length, line, _column, path) => consider(path(), line),
      onLiteralValue: (_value, _offset, _length, line, _column, path) => void consider(path(), line),
      // Without these, the parser never stops skipping once it has been told to skip one value.
      onObjectEnd: () => {},
      onArrayEnd: () => {},
    },
    OPTIONS,
  );
  return best.line + 1;
}

/** JSON, with comments and trailing commas. */
export function jsonSource(written: string, file: string): Source {
  const text = withPlainSpaces(written);
  return { file, value: parse(text, file), lineOf: (path) => lineIn(text, path) };
}
