import { describe, expect, test } from 'vitest';
import { compile } from '../../scripts/gdscript/compile.js';
import { createProject } from '../support/godot.js';

/** What is refused, a word of the message, its legal neighbour, and what that gives in Godot. */
const CASES: [refused: string, cure: string, neighbour: string, result: unknown][] = [
  ['return gd.ops.div(v, f * f);', 'local', 'const d: float = f * f; return gd.ops.div(v, d);', [1, 2, 3]],
  ['return gd.ops.mul(v, f + f);', 'local', 'return gd.ops.mul(v, f * f);', [16, 32, 48]],
  ['return gd.ops.add(v, n > 0 ? v : v);', 'local', 'return gd.ops.add(v, (n > 0 ? v : v));', [8, 16, 24]],
  ['++n; return n;', 'i += 1', 'n++; return n;', 4],
  ['const b: int = n++; return b;', 'statement', 'const b: int = n; n += 1; return b;', 3],
  ['n |= 4; return n;', 'a | b', 'n = n | 4; return n;', 7],
  ['return n >>> 1;', '>>>', 'return n >> 1;', 1],
  [
    'for (let i: int = 0; i < 3; i++) { if (i === 1) continue; n += i; } return n;',
    'range',
    'for (let i: int = 0; i < 2; i++) { for (const j of range(3)) { if (j === 1) continue; n += j; } } return n;',
    7,
  ],
  [
    'for (let i: int = 0; i < 2; i++) n += i; for (let i: int = 0; i < 2; i++) n += i; return n;',
    'Rename',
    'for (const i of range(2)) n += i; for (const i of range(2)) n += i; return n;',
    5,
  ],
  [
    'if (n > 0) { const k: int = 1; n += k; } const k: int = 2; return k;',
    'Rename',
    'if (n > 0) { const k: int = 1; return k; } else { const k: int = 2; return k; }',
    1,
  ],
  ['const x: float = 1 / 4; return x;', 'fraction', 'const x: float = 1.0 / 4; return x;', 0.25],
  ['return list.size() / n;', 'fraction', 'return float(list.size()) / 4;', 0.5],
  ['return list[1] / 2;', 'fraction', '\n// @gd.eval: @warning_ignore("integer_division")\nreturn n / 2;', 1],
  ['return n > 0 ? n > 5 ? 1 : 2 : 3;', 'branch', 'return n < 0 ? 1 : n > 5 ? 2 : 3;', 3],
  ['return { n };', 'drops', 'return { n: n };', { n: 3 }],
  ['return { ...names };', 'drops', 'return names.duplicate();', { 1: 'one' }],
  [
    'switch (n) { case 3: n += 1; case 4: n += 1; } return n;',
    'falls through',
    'switch (n) { case 2: case 3: return 1; default: n += 1; } return n;',
    1,
  ],
  ['switch (f) { case 2: return 1; } return 0;', 'int(value)', 'switch (int(f)) { case 2: return 1; } return 0;', 1],
  [
    "switch (JSON.parse_string('1')) { case 1: return 1; } return 0;",
    'int(value)',
    "const id: int = JSON.parse_string('1') as int; switch (id) { case 1: return 1; } return 0;",
    1,
  ],
  ['return names.get(f - 1);', 'int(key)', 'return names.get(int(f) - 1);', 'one'],
  ["return names.has(JSON.parse_string('1') as int);", 'int(key)', 'return names.has(list[0]);', true],
  ['const add = () => { n += 1; }; add(); return n;', 'field', 'n += 1; const read = (): int => n; return read();', 4],
  [
    'const read = (): int => n; n = 9; return read();',
    'field',
    'const grow = () => { list.append(n); }; grow(); return list;',
    [1, 2, 3],
  ],
  ['return list === list.duplicate();', 'is_same', 'return is_same(list, list.duplicate());', false],
  ['if (list) return 1; return 0;', 'is_empty', 'if (!list.is_empty()) return 1; return 0;', 1],
  ['return !names;', 'is_empty', 'return names.is_empty();', false],
  ['return 2 ** 3 ** 2;', 'pow', 'return 2 ** (3 ** 2);', 512],
  ['return 2 ** -1;', 'pow', 'return 2.0 ** -1;', 0.5],
  ['return 1 << 31;', 'hex', 'return 1 << 30;', 2 ** 30],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: these are sources to compile
  ['return `${f} s`;', 'snappedf', 'return `${n} s, ${roundi(f)}`;', '3 s, 2'],
  ['return f % 2;', 'fmod', 'return n % 2;', 1],
  ["return 's' + n;", 'str(value)', "return 's' + str(n);", 's3'],
  ['const none: int | null = null; return none;', '-1', 'const none: Node | null = null; return none;', null],
  ['const none: Vector3 | null = null; return none;', '-1', 'const none: unknown = null; return none;', null],
  ['const none: int[] | null = null; return none;', '-1', 'const none: int[] = []; return none;', []],
  [
    'const twice: int[] = list.map((x: int): int => x * 2); return twice;',
    'assign',
    'const twice: int[] = []; twice.assign(list.map((x: int): int => x * 2)); return twice;',
    [2, 4],
  ],
  [
    'list = names.keys(); return list;',
    'assign',
    'for (const key of names.keys()) list.append(key); return list;',
    [1, 2, 1],
  ],
  [
    'const copy = v; copy.x = 0.0; return v;',
    'Assign it back',
    'const copy = v; copy.x = 0.0; return copy;',
    [0, 8, 12],
  ],
  [
    'return Vector2(Time.get_ticks_usec() / 1e6, f);',
    '32-bit',
    'return Vector2(sin(Time.get_ticks_usec() * 0.0), f);',
    [0, 2],
  ],
  ['const match = v; return match;', 'keyword', 'const matched = v; return matched;', [4, 8, 12]],
  ['const signal = v; return signal;', 'keyword', "return { signal: 'match' };", { signal: 'match' }],
  ['const half = f / 2; return half;', '`: int` or `: float`', 'const half: float = f / 2; return half;', 1],
  ['const pair = [n, n]; return pair;', 'T[]', 'const pair: int[] = [n, n]; return pair;', [3, 3]],
  ['const [first] = list; return first;', 'Destructuring', 'const first: int = list[0]; return first;', 1],
  ['return v.w;', 'TS2339', 'return v.z;', 12],
];

const BODY_LINE = 4;

function source(name: string, body: string) {
  const text = `export class _${name} extends RefCounted {
  static run(n: int, f: float, v: Vector3, list: int[], names: Dictionary<int, string>): unknown {
    print_verbose(n, f, v, list, names);
    ${body}
  }
}`;
  return { file: `/sdk/src/${name}.ts`, text, resourcePath: `res://scripts/${name}.gd` };
}

describe('a construct that Godot would run differently', () => {
  const { problems } = compile(CASES.map(([refused], index) => source(`Case${index}`, refused)));

  test.each(CASES.map(([refused, cure], index) => ({ refused, cure, index })))(
    '$refused is refused',
    ({ cure, index }) => {
      const file = `/sdk/src/Case${index}.ts`;
      expect(problems).toContainEqual({ file, line: BODY_LINE, message: expect.stringContaining(cure) });
    },
  );

  test('has a legal neighbour, which builds and gives the right value in Godot', async () => {
    const { scripts, problems } = compile(CASES.map(([, , neighbour], index) => source(`Case${index}`, neighbour)));
    expect(problems).toEqual([]);
    const project = createProject({
      ...Object.fromEntries([...scripts].map(([path, script]) => [path.slice('res://'.length), script])),
      'main.gd': `extends Node
func _ready():
\tfor index in int(Probe.args().count):
\t\tvar list: Array[int] = [1, 2]
\t\tProbe.report("result", load("res://scripts/Case%d.gd" % index).run(3, 2.0, Vector3(4, 8, 12), list, {1: "one"}))
\tProbe.finish()
`,
    });
    const run = await project.run('main.gd', { args: { count: CASES.length } });
    expect(run.all('result')).toEqual(CASES.map(([, , , result]) => result));
  });
});

describe('a declaration', () => {
  const files = {
    '/sdk/src/hidden.ts': 'export class _Hidden extends RefCounted { private x: int = 0; y(): int { return this.x; } }',
    '/sdk/src/open.ts': 'export class Open extends Node { private x: int = 0; y(): int { return this.x; } }',
    '/sdk/src/short.ts': 'export class _Short extends RefCounted { constructor(public x: int) {} }',
    '/sdk/src/dial.ts':
      'export class Dial extends Node { @exports x: int = gd.getset({ get: (): int => 1, set: null }); }',
    '/sdk/src/knob.ts':
      'export class Knob extends Node { @exports x: int = 1; y: int = gd.getset({ get: (): int => 1, set: null }); }',
    '/sdk/src/twin.ts': 'export class _Hidden extends RefCounted {}',
    '/sdk/src/alias.ts': "import { Open as O } from './open'; export class _Alias extends O {}",
    '/sdk/src/empty.ts': 'export type Nothing = int;',
    '/demo/game.ts': "import { _Hidden } from '../sdk/src/hidden'; export class _Game extends _Hidden {}",
  };
  const { problems } = compile(Object.entries(files).map(([file, text]) => ({ file, text, resourcePath: file })));
  const messagesOf = (file: string) => problems.filter((each) => each.file === file).map(({ message }) => message);

  test.each([
    ['of a private member without `_` in a public class', '/sdk/src/open.ts', 'Start its name'],
    ['of a parameter property', '/sdk/src/short.ts', 'Declare the field'],
    ['of an exported property with accessors', '/sdk/src/dial.ts', 'plain field'],
    ['of a class name that is taken', '/sdk/src/twin.ts', 'also in /sdk/src/hidden.ts'],
    ['that renames an import', '/sdk/src/alias.ts', 'without `as`'],
    ['of no class', '/sdk/src/empty.ts', 'one class'],
    ["in the demo that imports the addon's private class", '/demo/game.ts', 'public classes'],
  ])('%s is refused', (_, file, cure) => {
    expect(messagesOf(file)).toContainEqual(expect.stringContaining(cure));
  });

  test('may export a plain field, beside a property with accessors', () => {
    expect(messagesOf('/sdk/src/knob.ts')).toEqual([]);
  });

  test('of a private member in a private class may have any name', () => {
    expect(messagesOf('/sdk/src/hidden.ts')).toEqual([]);
  });
});
