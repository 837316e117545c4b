import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseDifference } from '../../mock-server/src/course/compare.js';
import { readTuningFile, tuningFile } from '../../mock-server/src/course/course-file.js';
import { moveSchema, tuningSchema } from '../../mock-server/src/course/tuning.js';
import { InputError } from '../../mock-server/src/text/input-error.js';
import { resourceText } from '../../mock-server/src/workbench/calibration/resource-text.js';
import { scratchFolder } from '../support/godot.js';
import { straightCourse, WALKER } from '../support/straight-course.js';

const DASH = moveSchema.parse({ name: 'dash', maxHorizontalSpeed: 20, duration: 0.3, cooldown: 1.5 });
const tuningWith = (...moves) => tuningSchema.parse({ ...WALKER, moves });

function read(text, scale = null, folder = scratchFolder()) {
  writeFileSync(join(folder, 'tuning.tres'), text);
  return readTuningFile(join(folder, 'tuning.tres'), scale);
}

test.each(['tuning-2.tres', 'tuning-2.yaml'])('the stored %s opens whole', (name) => {
  const tuning = readTuningFile(fileURLToPath(new URL(`../stored/${name}`, import.meta.url)));
  const glide = { name: 'glide', gravityScale: 0, maxRiseSpeed: -1.5, duration: 30, cooldown: 0, zoneTag: 'canyon' };
  expect(tuningFile(tuning)).toMatchObject({ version: 2, ...WALKER, moves: [DASH, moveSchema.parse(glide)] });
});

test('a tuning is version 1 until it has a move, and then makes another course', () => {
  expect([tuningWith(), tuningWith(DASH)].map((tuning) => tuningFile(tuning).version)).toEqual([1, 2]);
  const [plain, empty, dashing] = [WALKER, tuningWith(), tuningWith(DASH)].map((tuning) => straightCourse({ tuning }));
  expect([courseDifference(plain, empty), courseDifference(plain, dashing)]).toEqual([
    null,
    'its tuning has other moves',
  ]);
});

test('any name comes back from a .tres as it went in, and lengths in metres', () => {
  const folder = scratchFolder();
  const names = fc.string({ unit: fc.constantFrom(...'a ü"\\%2;#[]()=,&'), maxLength: 12 });
  fc.assert(
    fc.property(names, (name) => {
      const tuning = tuningWith({ ...DASH, name, wallReach: 0.5 }, DASH);
      expect(read(resourceText(tuning, 32), 32, folder)).toEqual(tuning);
    }),
    { seed: 1 },
  );
});

test('a .tres with a piece cut out is read or refused by name', () => {
  const [text, folder] = [resourceText(tuningWith(DASH, DASH), null), scratchFolder()];
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(40), (at, length) => {
      try {
        expect(read(text.slice(0, at) + text.slice(at + length), null, folder).gravity).toBeGreaterThanOrEqual(0);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['duration = 0.3', 'durration = 0.3', /tuning.tres:10: .*Did you mean "duration"/],
  ['duration = 0.3', 'duration = 0', /tuning.tres:10: /],
  ['SubResource("Move_0")', 'SubResource("Gone")', /the move "Gone" is not in the file/],
  ['SubResource("Move_0")', '5', /must be a list of GhostlineMove/],
])('a .tres with %s as %s is refused with the place and cause', (written, typed, cause) => {
  expect(() => read(resourceText(tuningWith(DASH), null).replace(written, typed))).toThrow(cause);
});

test("a move in a file of its own is found in the tuning's project, and an empty slot is skipped", () => {
  const project = scratchFolder();
  const folder = join(project, 'racing');
  mkdirSync(folder);
  const text = resourceText(tuningWith(DASH), null)
    .replace('\n\n[sub_resource', '\n[ext_resource type="Resource" uid="uid://a" path="res://blink.tres" id="3_b"]$&')
    .replace('SubResource("Move_0")', 'null,\nExtResource("3_b"), $&');
  writeFileSync(
    join(project, 'blink.tres'),
    '[gd_resource script_class="GhostlineMove" format=3]\n[resource]\nsnap_distance = 4.0',
  );
  expect(() => read(text, null, folder)).toThrow('can be read only inside its project');
  writeFileSync(join(project, 'project.godot'), '');
  expect(read(text, null, folder).moves).toEqual([moveSchema.parse({ snapDistance: 4 }), DASH]);
});
