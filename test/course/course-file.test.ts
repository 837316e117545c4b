import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCourseDirectory, readCourseFile, readTuningFile } from '../../mock-server/src/course/course-file.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { writeFiles } from '../support/files.js';
import { createProject, scratchFolder } from '../support/godot.js';
import { straightOutline, WALKER } from '../support/straight-course.js';

const saved = (name, text) => join(writeFiles(scratchFolder(), { [name]: text }), name);
const courseText = (overrides = {}) => JSON.stringify(straightOutline(overrides), null, 1);
const tuningText = (overrides = {}) =>
  JSON.stringify({ format: 'ghostline-tuning', version: 1, ...WALKER, ...overrides });
const resource = (lines) =>
  `[gd_resource type="Resource" script_class="GhostlineTuning" format=3]\n\n[resource]\n${lines}`;

test.each([
  [
    { version: 3, weather: 'rain' },
    ':3: this is version 3 of ghostline-course, and this Ghostline reads up to 2. Update',
  ],
  [{ zones: [{ name: 'Lava pit', kind: 'lava', heat: 9 }] }, 'zones[0] ("Lava pit").kind is "lava", which is unknown'],
  [{ gates: [] }, 'gates: the course has no gates: add a GhostlineCheckpoint3D'],
  [{ format: 'ghostline-tuning' }, ':2: the format is "ghostline-tuning", and must be "ghostline-course"'],
  [{ tuning: { ...WALKER, gravity: 'high' } }, 'tuning.gravity must be a number, and is "high"'],
])('a course with %j is refused', (overrides, message) => {
  expect(() => readCourseFile(saved('a.json', courseText(overrides)))).toThrow(message);
});

test("a folder's courses are read in order, past its other files", () => {
  const folder = writeFiles(scratchFolder(), {
    'b.JSON': courseText({ name: 'b', tuning: WALKER }),
    'a.yaml': courseText({ name: 'a', tuning: WALKER }),
    'walker.json': tuningText(),
    '._b.json': '\0',
    'notes.txt': 'hello',
  });
  expect(readCourseDirectory(folder).map(({ name }) => name)).toEqual(['a', 'b']);
});

const SUMMARY = { solids: 1, movers: 0, originSum: { x: 0, y: 0, z: 0 }, sizeSum: 1 };
test.each([
  [{}, 'it holds no course'],
  [{ 'a.json': courseText() }, 'course "straight" has no tuning'],
  [{ 'a.json': courseText({ tuning: WALKER, geometrySummary: SUMMARY }) }, 'lacks its geometry'],
])('a folder that a ranked server cannot trust is refused (%#)', (files, message) => {
  expect(() => readCourseDirectory(writeFiles(scratchFolder(), files))).toThrow(message);
});

test('a tuning file is in metres whatever the course is', () => {
  expect(readTuningFile(saved('a.json', tuningText()), 100)).toEqual({
    ...WALKER,
    airJumps: 0,
    impulseTokens: 4,
    impulseRefillSeconds: 1,
    maxCarrySpeed: 10,
    minBodySize: 0,
    maxBodySize: 12,
  });
});

test('a tuning that Godot saved reads as Godot would send it', async () => {
  const project = createProject({
    'main.gd': `extends Node
func _ready():
\tvar tunings := {plain = GhostlineTuning.new(), pogo = GhostlineTuning.pogo(), car = GhostlineTuning.vehicle(), flat = GhostlineTuning.character(32)}
\ttunings.pogo.resource_name = 'two\\ngravity = 1 ; "lines'
\ttunings.pogo.set_meta("notes", {"gravity": [1, "]"], "b": {"c": 2}})
\tvar sent := {}
\tfor title in tunings:
\t\tResourceSaver.save(tunings[title], "res://%s.tres" % title)
\t\tsent[title] = tunings[title]._to_json(32 if title == "flat" else 1)
\tProbe.finish(sent)
`,
  });
  const sent = await (await project.run('main.gd')).waitFor('done');
  for (const name of ['plain', 'pogo', 'car', 'flat']) {
    const read = readTuningFile(join(project.folder, `${name}.tres`), name === 'flat' ? 32 : null);
    expect(read).toEqual({ maxCarrySpeed: 10, minBodySize: 0, maxBodySize: 12, ...sent[name] });
  }
});

test.each([
  [resource('air_jump = 1'), ':4: the key "air_jump" is unknown. Did you mean "air_jumps"?'],
  [resource('gravity = 1\ngravity = 2'), ':5: "gravity" is given twice'],
  [resource('\ngravity = -1.0'), ':5: gravity must be at least 0'],
  [resource('gravity 9'), ':4: "gravity 9" is not of the form name = value'],
  [resource('').replace('format=3', 'format=9'), 'Update Ghostline'],
  ['[gd_resource type="Curve" format=3]\n[resource]\n', ':1: this is not a GhostlineTuning'],
])('flaw %# in a .tres is named with its line', (text, message) => {
  expect(() => readTuningFile(saved('a.tres', text))).toThrow(message);
});

test.each([
  ['a far solid', (geometry) => geometry.solids[2].transform.fill(7654321, 10, 11), /must be at most/],
  [
    'a corner that is no index',
    ({ shapes }) => shapes.push({ type: 'mesh', points: [0, 0, 0], triangles: [0, 0, -7654321] }),
    /must be at least 0/,
  ],
])('%s, deep in an indented course, is told with its own line and in plain words', (_, spoil, cause) => {
  const course = defaultCourse();
  spoil(course.geometry);
  const text = JSON.stringify(course, null, 2);
  const line = 1 + text.split('\n').findIndex((each) => each.includes('7654321'));
  const read = () => readCourseFile(saved('a.json', text));
  expect(read).toThrow(`a.json:${line}: geometry.`);
  expect(read).toThrow(cause);
});
