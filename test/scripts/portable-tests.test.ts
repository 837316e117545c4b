import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { listFiles, ROOT } from '../../scripts/paths.js';
import { runScript } from '../support/godot.js';

const SAYS_LINUX = /needsLinux\(|IS_LINUX|newMachine\(|startLab\(/;
const SAYS_UNIX = new RegExp(`needsUnix\\(|${SAYS_LINUX.source}`);

/** What not every system has, and what a test that uses it must say. */
const RULES = [
  {
    uses: /['"`]\/(proc|sys)\/|\/dev\/full|'(Xvfb|unshare|nsenter|setpriv|taskset|prlimit)'|LD_PRELOAD|'127\.(?!0\.0\.1\b)\d/g,
    says: SAYS_LINUX,
    cure: "call needsLinux('why') from support/needs.ts",
  },
  {
    uses: /'SIG(?!KILL)[A-Z]+'|#!\/|['"`]\/(dev|tmp)\/|\.bin\/|chmodSync\(|symlinkSync\((?!.*'junction')/g,
    says: SAYS_UNIX,
    cure: "call needsUnix('why') from support/needs.ts",
  },
  {
    uses: /\b(spawn|execFile)(Sync)?\)?\('(?!git'|tar')|startProgram\(\w+, '/g,
    says: SAYS_UNIX,
    cure: "take its path from needsProgram('name'), or call needsUnix('why'), from support/needs.ts",
  },
  { uses: /import\.meta\.url\)\.pathname/g, says: null, cure: 'use fileURLToPath, as Windows has no such path' },
  {
    uses: /XDG_DATA_HOME/g,
    says: null,
    cure: 'use homeAt from mock-server/src/godot/home.ts, as only Linux reads this',
  },
];
const EXEMPT = ['scripts/portable-tests.test.ts', 'discovery/stage.ts'];

/** The test around a place. For a helper or a constant it is the whole file, as any test there may use it. */
function scopeAt(source: ts.SourceFile, place: number): string {
  let scope = source.text;
  const descend = (node: ts.Node): void => {
    if (place < node.pos || place >= node.end) return;
    if (ts.isExpressionStatement(node) && /^test\b/.test(node.getText(source))) scope = node.getText(source);
    else ts.forEachChild(node, descend);
  };
  descend(source);
  return scope;
}

function faultsIn(name: string, text: string): string[] {
  return RULES.flatMap(({ uses, says, cure }) =>
    [...text.matchAll(uses)].flatMap(({ 0: used, index }) => {
      const source = ts.createSourceFile(name, text, ts.ScriptTarget.Latest);
      if (says?.test(scopeAt(source, index))) return [];
      return `test/${name}:${source.getLineAndCharacterOfPosition(index).line + 1} uses ${used}: ${cure}.`;
    }),
  );
}

test('every test that Windows or macOS cannot run says what it needs', () => {
  const names = listFiles(join(ROOT, 'test')).filter((name) => /\.ts$/.test(name) && !EXEMPT.includes(name));
  expect(names.flatMap((name) => faultsIn(name, readFileSync(join(ROOT, 'test', name), 'utf8')))).toEqual([]);
});

test("one test's word does not cover its neighbour, nor does Unix cover Linux", () => {
  const text = `describe('all', () => {
    test('a', () => { needsUnix('signals'); child.kill('SIGSTOP'); });
    test('b', () => { child.kill('SIGSTOP'); child.kill('SIGKILL'); });
    test('c', () => { needsUnix('signals'); open('/dev/full'); });
  });`;
  expect(faultsIn('a.ts', text)).toEqual([
    expect.stringMatching(/^test\/a.ts:4 uses \/dev\/full: call needsLinux/),
    expect.stringMatching(/^test\/a.ts:3 uses 'SIGSTOP': call needsUnix/),
  ]);
});

test('a Godot that a test starts in any way has its user:// in the scratch folder', async () => {
  const main = 'extends Node\nfunc _ready():\n\tProbe.finish(OS.get_user_data_dir())\n';
  expect(await runScript(main)).toContain('ghostline-test-');
  expect(await runScript(main, { env: process.env })).toMatch(/ghostline-test-\w+\/home\//);
});
