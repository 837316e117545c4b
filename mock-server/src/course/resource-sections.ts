import { errorAt, fold, type Source, shown } from '../text/source.js';

const NEWEST_FORMAT = 4;
const GODOTS_OWN = /^(script$|resource_|metadata\/)/i;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|[;#].*/g;
const HEADING = /^\[(ext_resource|sub_resource|resource)\b/;

/** One bracketed heading of a resource that Godot saved as text, and the text of each value under it. */
export interface Section extends Source {
  kind: string;
  id: string;
  /** Of an `ext_resource`. */
  path: string;
  value: Record<string, string>;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A string's first line, in which nothing looks like syntax any more, and as many line ends as it had. */
function masked(token: string): string {
  const [first = '', ...rest] = token.replace(/^"|"$/g, '').split('\n');
  const plain = first.replace(/\\(.)/g, '$1').replace(/["[\]{}()%=]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `"${plain}"${'\n'.repeat(rest.length)}`;
}

const unmasked = (text: string): string => decodeURIComponent(text);
const withoutQuotes = (text: string): string => text.replace(/&?"([^"]*)"/g, (_, inside) => unmasked(inside));

/** The file's lines, without comments. */
function codeLines(text: string): string[] {
  return text
    .replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? masked(token) : ''))
    .split('\n')
    .map((line) => line.trim());
}

function checkHeader(text: string, lines: string[], file: string, className: string): void {
  const at = Math.max(0, lines.findIndex(Boolean));
  const written = /\bscript_class="(Ghostline\w+)"/.exec(lines[at] ?? '')?.[1] ?? className;
  if (!lines[at]?.startsWith('[gd_resource') || written !== className || !fold(text).includes(fold(className))) {
    throw errorAt(file, at + 1, `this is not a ${className} resource. Save one from Godot, as .tres.`);
  }
  const format = Number(/\bformat\s*=\s*(\d+)/.exec(lines[at] ?? '')?.[1]);
  if (format > NEWEST_FORMAT) throw errorAt(file, at + 1, `Godot's format ${format} is too new. Update Ghostline.`);
}

function sectionAt(file: string, lines: string[], start: number, end: number): Section {
  const heading = lines[start] ?? '';
  const attribute = (name: string): string =>
    withoutQuotes(new RegExp(`\\b${name}\\s*=\\s*("[^"]*"|\\w+)`).exec(heading)?.[1] ?? '');
  const value: Record<string, string> = Object.create(null);
  const lineByKey = new Map<string, number>();
  // A list, or a dictionary in the metadata, may take several lines.
  let depth = 0;
  let key = '';
  for (let index = start + 1; index < end; index++) {
    const line = lines[index];
    if (!line) continue;
    const isInside = depth > 0;
    depth += count(line, /[[{(]/g) - count(line, /[\]})]/g);
    if (isInside && key in value) value[key] += withoutQuotes(line);
    if (isInside) continue;
    const equals = line.indexOf('=');
    if (equals < 1) throw errorAt(file, index + 1, `${shown(line)} is not of the form name = value.`);
    key = withoutQuotes(line.slice(0, equals).trim());
    if (GODOTS_OWN.test(key)) continue;
    if (lineByKey.has(fold(key))) throw errorAt(file, index + 1, `${shown(key)} is given twice. Keep one.`);
    value[key] = withoutQuotes(line.slice(equals + 1).trim());
    lineByKey.set(fold(key), index + 1);
  }
  if (depth > 0) throw errorAt(file, end, 'a bracket is never closed. Save it from Godot again.');
  const lineOf: Source['lineOf'] = ([name = '']) => lineByKey.get(fold(name)) ?? start + 1;
  return { file, kind: HEADING.exec(heading)?.[1] ?? '', id: attribute('id'), path: attribute('path'), value, lineOf };
}

/** The resource of a `.tres` that holds a `className`, and a way to find the ones that it refers to. */
export function resourceSections(text: string, file: string, className: string) {
  const lines = codeLines(text);
  checkHeader(text, lines, file, className);
  const main = lines.indexOf('[resource]');
  if (main === -1) throw errorAt(file, lines.length, 'the [resource] section is missing. Save it from Godot again.');
  const starts = lines.slice(0, main).flatMap((line, at) => (HEADING.test(line) ? [at] : []));
  const find = (kind: string, id: string): Section | undefined => {
    const at = starts.findIndex((start) => {
      const heading = sectionAt(file, lines, start, start);
      return heading.kind === kind && heading.id === id;
    });
    return at < 0 ? undefined : sectionAt(file, lines, starts[at] as number, starts[at + 1] ?? main);
  };
  return { resource: sectionAt(file, lines, main, lines.length), find };
}
