import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import { errorAt, fold, MAX_DEPTH, type Path, type Source, shown } from './source.js';
import { tooLarge } from './text-file.js';

/** YAML is read far more slowly than JSON. */
export const MAX_YAML_BYTES = 2 ** 20;

const CAUSES: Record<string, string> = {
  TAB_AS_INDENT: 'YAML is indented with spaces, and this line has a tab.',
  RESOURCE_EXHAUSTION: `it is nested more than ${MAX_DEPTH} deep.`,
};

/** The deepest node on the way to `path`, and where it or its key starts. */
function find(root: unknown, path: Path): { node: unknown; offset: number } {
  let node = root;
  let offset = (isNode(root) && root.range?.[0]) || 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.filter(({ key }) => fold(String(key)) === fold(step)).at(-1) : undefined;
    const next = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? next;
    if (!isNode(start)) return { node: undefined, offset };
    offset = start.range?.[0] ?? offset;
    node = next;
  }
  return { node, offset };
}

/** Refuses what the library would let pass, or would refuse without a line. */
function checkNodes(document: Document, refuse: (offset: number | undefined, cause: string) => Error): void {
  visit(document, {
    Alias(_key, alias, around) {
      const target = alias.resolve(document);
      if (!target) throw refuse(alias.range?.[0], `*${alias.source} names no anchor. Put text with a * in quotes.`);
      if (around.includes(target)) throw refuse(alias.range?.[0], `*${alias.source} contains itself.`);
    },
    Collection(_key, node, around) {
      if (around.length > 2 * MAX_DEPTH) throw refuse(node.range?.[0], CAUSES.RESOURCE_EXHAUSTION ?? '');
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) throw refuse(node.range?.[0], 'a key must be plain text.');
        const name = String(key.value);
        if (seen.has(name)) throw refuse(key.range?.[0], `${shown(name)} is given twice. Keep one.`);
        seen.add(name);
      }
    },
    Scalar(_key, { value, source = '', range }) {
      if (typeof value !== 'number' || !/^[-+]?0\d+$/.test(source) || Math.abs(value) < 8) return;
      throw refuse(range?.[0], `${source} is octal to some readers. Leave out the 0, or put text in quotes.`);
    },
  });
}

export function yamlSource(written: string, file: string): Source {
  if (Buffer.byteLength(written) > MAX_YAML_BYTES) throw tooLarge(file, MAX_YAML_BYTES, 'YAML. Save it as JSON');
  // Pasted text often has no-break spaces where YAML needs plain ones.
  const text = written.replace(/^[- \u00a0]*(\w+:\u00a0+)?/gm, (start) => start.replaceAll('\u00a0', ' '));
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const refuse = (offset: number | undefined, cause: string): Error => errorAt(file, lineAt(offset), cause);
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false, merge: true });
  for (const { errors, warnings } of documents) {
    const problem = errors[0] ?? warnings[0];
    if (problem) throw refuse(problem.pos[0], CAUSES[problem.code] ?? `this is not YAML: ${problem.message}.`);
  }
  const [document, another] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!document) throw refuse(0, 'the file is empty.');
  if (another) throw refuse(another.range[0], 'a second document starts here. Give each its own file.');
  checkNodes(document, refuse);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    throw refuse(0, `its aliases cannot be expanded: ${(error as Error).message}.`);
  }
  return {
    file,
    value,
    lineOf: (path) => lineAt(find(document.contents, path).offset),
    typedAt(path) {
      const { node } = find(document.contents, path);
      return isScalar(node) ? node.source : undefined;
    },
  };
}
