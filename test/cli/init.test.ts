import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ADDON_PATH, installAddon, readAddon } from '../../mock-server/src/godot/addon.js';
import { COMMAND } from '../../scripts/bundle.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';
import { startNode } from '../support/node-process.js';

const GAME = { 'project.godot': 'config_version=5\n', 'player.gd': 'extends Node\n', 'addons/other/plugin.cfg': 'x' };
const GENERATED = '# Generated from sdk/src/gone.ts. Edit that file, not this one.\n';

const newGame = (files = {}) => writeFiles(scratchFolder(), { ...GAME, ...files });
const release = (files) => new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(String(text))]));
const contents = (folder) =>
  Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
const addonOf = (game) => contents(join(game, ADDON_PATH));
const editAddon = (game, files) => writeFiles(join(game, ADDON_PATH), files);
const init = (...args) => startNode(COMMAND, 'init', ...args).ended;

test('init installs the whole addon, touches nothing else, and tells the next steps', async () => {
  const game = newGame();
  const { code, stdout } = await init(game);
  expect(code).toBe(0);
  expect(stdout).toContain('GhostlineClient');
  expect(addonOf(game)).toEqual({ ...addonOf(DEMO), '.installed.json': expect.any(String) });
  expect(Object.fromEntries(Object.entries(contents(game)).filter(([path]) => !path.startsWith(ADDON_PATH)))).toEqual(
    GAME,
  );

  editAddon(game, { 'plugin.cfg': 'mine' });
  expect((await init(join(game, 'project.godot'))).stdout).toMatch(/kept in .*\.backup.1:\n {2}plugin\.cfg/);
  expect(JSON.parse((await init(game, '--json')).stdout)).toMatchObject({ written: [], removed: [], backedUp: [] });
});

test('init refuses a folder that is no Godot project, and leaves it empty', async () => {
  const folder = scratchFolder();
  expect(await init(folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('project.godot') });
  expect(await init(join(folder, 'typo'))).toMatchObject({ code: 2, stderr: expect.stringContaining('no such') });
  expect(readdirSync(folder)).toEqual([]);
});

describe('an update', () => {
  test('removes its own stale files and folders, and keeps those that the user added', () => {
    const game = newGame();
    installAddon(game, release({ 'a.gd': 1, 'old/deep/b.gd': 1, 'shared/c.gd': 1 }));
    editAddon(game, { 'shared/mine.gd': GENERATED });
    expect(installAddon(game, release({ 'a.gd': 2 }))).toMatchObject({ written: ['a.gd'], backedUp: [] });
    expect(addonOf(game)).toEqual({ 'a.gd': '2', 'shared/mine.gd': GENERATED, '.installed.json': expect.any(String) });
    expect(existsSync(join(game, ADDON_PATH, 'old'))).toBe(false);
  });

  test('keeps a copy of each edited, stale or displaced file, and never overwrites an earlier copy', () => {
    const game = newGame();
    installAddon(game, release({ 'a.gd': 1, 'stale.gd': 1 }));
    editAddon(game, { 'a.gd': 'first', 'stale.gd': 'dear', 'new.gd': 'mine' });
    installAddon(game, release({ 'a.gd': 2, 'new.gd': 2 }));
    editAddon(game, { 'a.gd': 'second' });
    installAddon(game, release({ 'a.gd': 2, 'new.gd': 2 }));
    expect(contents(join(game, ADDON_PATH, '.backup'))).toEqual({
      '1/a.gd': 'first',
      '1/stale.gd': 'dear',
      '1/new.gd': 'mine',
      '2/a.gd': 'second',
    });
  });

  test("takes neither git's line ends nor Godot's import notes for edits", () => {
    const game = newGame();
    installAddon(game, release({ 'a.gd': 'one\n', 'icon.svg.import': 1 }));
    editAddon(game, { 'a.gd': 'one\r\n', 'icon.svg.import': 'rewritten' });
    const update = installAddon(game, release({ 'a.gd': 'two\n', 'icon.svg.import': 1 }));
    expect(update).toMatchObject({ written: ['a.gd'], backedUp: [] });
  });

  test.each([[{}], [{ '.installed.json': '<<<<<<< HEAD' }]])('with no usable receipt (%j) loses nothing', (receipt) => {
    const game = newGame();
    editAddon(game, { 'a.gd': 'old', 'gone.gd': GENERATED, 'gone.gd.uid': 'uid', 'mine.gd': 'mine', ...receipt });
    installAddon(game, release({ 'a.gd': 'new' }));
    expect([...readAddon(join(game, ADDON_PATH)).keys()]).toEqual(['a.gd', 'mine.gd']);
    expect(listFiles(join(game, ADDON_PATH, '.backup/1'))).toEqual(['a.gd', 'gone.gd', 'gone.gd.uid']);
  });

  test('removes nothing outside the addon, whatever the receipt lists', () => {
    const game = newGame();
    installAddon(game, release({ 'a.gd': GAME['player.gd'] }));
    editAddon(game, { '.installed.json': addonOf(game)['.installed.json'].replace('a.gd', '../../player.gd') });
    installAddon(game, release({ 'b.gd': 1 }));
    expect(contents(game)).toMatchObject(GAME);
  });

  test('leaves the other name of a hard-linked file as it was', () => {
    const game = newGame({ [`${ADDON_PATH}/b.gd`]: '' });
    linkSync(join(game, 'player.gd'), join(game, ADDON_PATH, 'a.gd'));
    installAddon(game, release({ 'a.gd': 1 }));
    expect(contents(game)).toMatchObject(GAME);
  });
});

test.each([
  'addons',
  ADDON_PATH,
  ...['nodes', 'nodes/a.gd', '.backup', '.installed.json'].map((path) => `${ADDON_PATH}/${path}`),
])('a link at %s is refused before anything is written', (path) => {
  const game = newGame();
  const outside = writeFiles(scratchFolder(), { 'a.gd': 'theirs' });
  rmSync(join(game, path), { recursive: true, force: true });
  mkdirSync(dirname(join(game, path)), { recursive: true });
  const isFile = /\.(gd|json)$/.test(path);
  if (isFile) needsUnix('a link to a file');
  symlinkSync(isFile ? join(outside, 'a.gd') : outside, join(game, path), 'junction');
  expect(() => installAddon(game, release({ 'a.gd': 1, 'nodes/a.gd': 1 }))).toThrow(/is a link/);
  expect(contents(outside)).toEqual({ 'a.gd': 'theirs' });
  expect(existsSync(join(game, ADDON_PATH, 'a.gd'))).toBe(path === ADDON_PATH);
});

test.each(['addons', ADDON_PATH, `${ADDON_PATH}/nodes`])('a file at %s is named as being in the way', (path) => {
  const game = writeFiles(scratchFolder(), { [path]: 'mine' });
  expect(() => installAddon(game, release({ 'nodes/a.gd': 1 }))).toThrow(`${join(path)} is in the way`);
  expect(contents(game)).toEqual({ [path]: 'mine' });
});
