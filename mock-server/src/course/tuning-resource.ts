import { errorAt, fold, type Source, shown } from '../text/source.js';

const NEWEST_FORMAT = 4;
const GODOTS_OWN = /^(script$|resource_|metadata\/)/i;
const STRING_OR_COMMENT = /"[^"\\]*(?:\\.[^"\\]*)*"?|[;#].*/g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A string's first line without quotes and brackets, and as many line ends as it had. */
const bare = (text: string): string => text.replace(/["[\]{}()]/g, '').replace(/\n.*/g, '\n');

/** The file's lines, without comments. */
function codeLines(text: string): string[] {
  return text
    .replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? bare(token) : ''))
    .split('\n')
    .map((line) => line.trim());
}

function checkHeader(text: string, lines: string[], file: string): void {
  const at = Math.max(0, lines.findIndex(Boolean));
  if (!lines[at]?.startsWith('[gd_resource') || !/GhostlineTuning|ghostline_tuning\.gd/.test(text)) {
    throw errorAt(file, at + 1, 'this is not a GhostlineTuning resource. Save one from Godot, as .tres.');
  }
  const format = Number(/\bformat\s*=\s*(\d+)/.exec(lines[at] ?? '')?.[1]);
  if (format > NEWEST_FORMAT) throw errorAt(file, at + 1, `Godot's format ${format} is too new. Update Ghostline.`);
}

/** The properties in a GhostlineTuning that Godot saved as text, as the text of each value. */
export function resourceSource(text: string, file: string): Source & { value: Record<string, string> } {
  const lines = codeLines(text);
  checkHeader(text, lines, file);
  const start = lines.indexOf('[resource]');
  if (start === -1) throw errorAt(file, lines.length, 'the [resource] section is missing. Save it from Godot again.');
  const value: Record<string, string> = Object.create(null);
  const lineByKey = new Map<string, number>();
  // Metadata may hold a dictionary of several lines.
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    if (index <= start || !line) continue;
    const isInside = depth > 0;
    depth += count(line, /[[{(]/g) - count(line, /[\]})]/g);
    if (isInside) continue;
    const equals = line.indexOf('=');
    if (equals < 1) throw errorAt(file, index + 1, `${shown(line)} is not of the form name = value.`);
    const key = line.slice(0, equals).trim();
    if (GODOTS_OWN.test(key)) continue;
    if (lineByKey.has(fold(key))) throw errorAt(file, index + 1, `${shown(key)} is given twice. Keep one.`);
    value[key] = line.slice(equals + 1).trim();
    lineByKey.set(fold(key), index + 1);
  }
  if (depth > 0) throw errorAt(file, lines.length, 'a bracket is never closed. Save it from Godot again.');
  return { file, value, lineOf: ([key = '']) => lineByKey.get(fold(key)) ?? start + 1 };
}
