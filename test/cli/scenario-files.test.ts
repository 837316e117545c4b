import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { scenariosAt } from '../../mock-server/src/cli/scenario-files.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

const RACERS = 'racers: [{ name: ada, expect: { strikes: 0 } }]\n';
const SCENARIO = `format: ghostline-scenario\nversion: 1\n${RACERS}`;
const OTHERS = {
  'package.json': '{ "name": "game" }',
  'empty.yaml': '',
  'data/racers.json': '{ "racers": ["Ada"] }',
  'data/broken.json': '{ "level": ',
  'deploy/two.yml': 'a: 1\n---\nb: 2\n',
  'ci.yml': 'steps: [Run each Ghostline scenario]\n',
  'node_modules/ghostline/example.yaml': SCENARIO,
};

test("a folder's scenarios are found at any depth, among files of other formats", () => {
  const folder = writeFiles(scratchFolder(), { ...OTHERS, 'a.yaml': SCENARIO, 'qa/net/b.YML': SCENARIO });
  expect(scenariosAt(folder).map(({ file }) => relative(folder, file))).toEqual(['a.yaml', 'qa/net/b.YML']);
  expect(() => scenariosAt(writeFiles(scratchFolder(), OTHERS))).toThrow(/holds no scenario/);
});

test.each([`${SCENARIO}  faults: [`, RACERS, SCENARIO.replace('scenario', 'senario')])(
  'a flawed scenario in a folder is refused, and not passed over: %#',
  (text) => {
    const folder = writeFiles(scratchFolder(), { 'a.yaml': SCENARIO, 'qa/flawed.yaml': text });
    expect(() => scenariosAt(folder)).toThrow(/flawed.yaml:\d/);
  },
);
