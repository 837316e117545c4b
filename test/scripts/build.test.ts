import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uidFor } from '../../scripts/gdscript/uid.js';
import { describeProblems, generate, staleFiles, writeGenerated } from '../../scripts/generated.js';
import { writeFiles } from '../support/files.js';
import { createProject, runScript, scratchFolder } from '../support/godot.js';

const root = writeFiles(scratchFolder(), {
  'sdk/src/plugin.cfg': '[plugin]\n',
  'sdk/src/parts/base.ts': `import type { _Ring } from './ring';
export abstract class _Base extends RefCounted {
  next: _Ring | null = null;
  abstract size(): int;
}`,
  'sdk/src/parts/ring.ts': `import { _Base } from './base';
export namespace _Ring {
  /** The most items. */
  export const MAX: int = 4;
  export enum Kind {
    /** The first kind. */
    ROUND,
    SQUARE = 5,
  }
  export class Item extends RefCounted {
    weight(): int { return _Ring.MAX + _Ring.sign(2); }
  }
}
export class _Ring extends _Base {
  items: _Ring.Item[] = [];
  others: _Ring[] = [];
  grid: int[][] = [];
  kind = _Ring.Kind.SQUARE;
  constructor(kind: _Ring.Kind, note: unknown = null) { this.kind = kind; print_verbose(note); }
  static sign(x: int): int { return x + 100; }
  static make() { const ring = new _Ring(_Ring.Kind.SQUARE); ring.items.append(new _Ring.Item()); return ring; }
  size(): int { let sum: int = 0; for (const item of this.items) sum += item.weight(); return sum; }
}`,
  'sdk/src/shown.ts': `import { _Ring } from './parts/ring';
export class Shown extends Node {
  /** Not for users. */
  private _ring = _Ring.make();
  count: int = 1;
  told = gd.signal<[count: int, news: unknown]>();
  sign(x: int): int { return x + this.count; }
  recount(count: int): int { this.count = count + 1; return this.sign(count); }
  async settle(): Promise<void> { await this.get_tree().process_frame; }
  facts(): unknown[] {
    const ring = this._ring;
    const facts: unknown[] = [ring.size(), ring.kind, ring.others.is_typed()];
    for (const item of ring.items) facts.append(item.weight());
    const twice = (x: int): int => x * 2;
    const self_node: unknown = this;
    facts.append(twice(4));
    facts.append(gd.as(self_node, Shown)!.is_inside_tree());
    facts.append(\`a\${ring.size()}\`.to_upper());
    facts.append(gd.ops.minus(Vector2(3.0, 4.0)).length());
    facts.append('var x = 1 # _Ring\\r\\n\\t"é"');
    facts.append(this.recount(10));
    const bytes = PackedByteArray([1, 2]);
    bytes[0] = bytes[1] + 1;
    facts.append(bytes);
    const found = instance_from_id(this.get_instance_id());
    facts.append(found instanceof GodotObject);
    this.told.emit(1, facts);
    return facts;
  }
}`,
  'godot-demo/src/game.ts': `import { Shown } from '../../sdk/src/shown';\r\nexport class _Game extends Shown {}\r\n`,
});
const { files, problems } = generate(root);

test('private classes, inferred types and awkward operands work in Godot', async () => {
  expect(problems).toEqual([]);
  const output = scratchFolder();
  writeGenerated(files, output);
  const project = createProject({
    '.': pathToFileURL(output),
    'main.gd': 'extends "res://scripts/game.gd"\nfunc _ready():\n\tawait settle()\n\tProbe.finish(facts())\n',
  });
  const run = await project.run('main.gd');
  expect(run.all('done')).toEqual([
    [106, 5, true, 106, 8, true, 'A106', 5, 'var x = 1 # _Ring\r\n\t"é"', 21, '0302', true],
  ]);
});

test('a script names its source, has a global name only if public, and keeps its doc comments', () => {
  const ring = String(files.get('addons/ghostline/parts/ring.gd'));
  expect(ring).toMatch(/^# Generated from sdk\/src\/parts\/ring\.ts\./);
  expect(String(files.get('addons/ghostline/shown.gd'))).toContain('bytes[0] = bytes[1] + 1');
  expect(String(files.get('addons/ghostline/shown.gd'))).toContain('\n# Not for users.\nvar _ring');
  expect(ring).not.toContain('class_name');
  expect(ring).toContain('## The most items.\nconst MAX');
  expect(ring).toContain('\t## The first kind.\n\tROUND,');
  expect(String(files.get('addons/ghostline/shown.gd'))).toContain('class_name Shown');
});

test('a build writes only what is stale, and removes what has no source', () => {
  const project = scratchFolder();
  expect(writeGenerated(files, project)).toContain('addons/ghostline/plugin.cfg');
  expect(staleFiles(files, project)).toEqual([]);
  writeFiles(project, { 'scripts/game.gd': 'edited', 'addons/ghostline/old/gone.gd': '', 'main.tscn': '' });
  expect(writeGenerated(files, project)).toEqual(['addons/ghostline/old/gone.gd', 'scripts/game.gd']);
  expect(existsSync(join(project, 'addons/ghostline/old'))).toBe(false);
  expect(existsSync(join(project, 'main.tscn'))).toBe(true);
  expect(staleFiles(files, project)).toEqual([]);
});

test('a problem is printed with its file and line', () => {
  const broken = writeFiles(scratchFolder(), {
    'sdk/src/bad.ts': "export class _Bad extends Node {\n  n: int = 'one';\n}",
  });
  expect(describeProblems(generate(broken).problems, broken)).toMatch(/^sdk\/src\/bad\.ts:2: TS2322/);
});

test('Godot reads every uid, and writes it back the same', async () => {
  const uids = fc.sample(fc.string(), { seed: 1, numRuns: 300 }).map(uidFor);
  const script = `extends Node
func _ready():
\tProbe.finish(Probe.args().uids.map(func(uid): return ResourceUID.id_to_text(ResourceUID.text_to_id(uid))))
`;
  expect(await runScript(script, { args: { uids } })).toEqual(uids);
});
