import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readCourseFile, readTuningFile, tuningFile } from '../../mock-server/src/course/course-file.js';
import { solidsOf } from '../../mock-server/src/course/solids.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { InputError } from '../../mock-server/src/text/input-error.js';
import { FULL_COURSE } from './full-course.js';
import { damage, oddJson, runs } from './mischief.js';

const folder = mkdtempSync(join(tmpdir(), 'ghostline-fuzz-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TUNING = tuningFile(FULL_COURSE.tuning);
const RESOURCE = `[gd_resource type="Resource" script_class="GhostlineTuning" format=3]

[ext_resource type="Script" path="res://addons/ghostline/nodes/ghostline_tuning.gd" id="1"]

[resource]
script = ExtResource("1")
max_horizontal_speed = 12.5
air_jumps = 1
`;

const useCourse = (path) => solidsOf(readCourseFile(path));

function useTrace(path) {
  const { up } = chooseNetwork(path).createPath(new Random(1), 0);
  for (const now of [0, 0.5, 100]) expect(up(now, 2000)).toSatisfy((arrival) => arrival >= now && arrival < Infinity);
}

test('an object in place of a word is refused, whatever its keys are called', () => {
  const path = join(folder, 'words.json');
  for (const key of ['kind', 'type', 'format', 'name']) {
    const text = JSON.stringify(FULL_COURSE);
    for (const { index, 0: match } of text.matchAll(new RegExp(`"${key}":"[^"]*"`, 'g'))) {
      writeFileSync(path, `${text.slice(0, index)}"${key}":{"toString":1}${text.slice(index + match.length)}`);
      expect(() => readCourseFile(path), match).toThrow(InputError);
    }
  }
});

describe.each([
  ['course.json', useCourse, FULL_COURSE],
  ['course.yaml', useCourse, FULL_COURSE],
  ['tuning.json', readTuningFile, TUNING],
  ['tuning.yaml', readTuningFile, TUNING],
  ['tuning.tres', readTuningFile, RESOURCE],
  ['link.trace', useTrace, '0\n3\n3\n20\n45\n46\n100\n'],
])('%s', (name, read, content) => {
  const path = join(folder, name);
  const isText = typeof content === 'string';
  const clean = Buffer.from(
    isText ? content : name.endsWith('.yaml') ? stringify(content) : JSON.stringify(content, null, 1),
  );
  const damaged = fc
    .array(damage, { minLength: 1, maxLength: 3 })
    .map((harms) => harms.reduce((bytes, harm) => harm(bytes), clean));

  test('with any damage is read, or refused by name in a short message', () => {
    writeFileSync(path, clean);
    read(path);
    fc.assert(
      fc.property(isText ? damaged : fc.oneof(damaged, oddJson(content)), (written) => {
        writeFileSync(path, written);
        try {
          read(path);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).toContain(name);
          expect(error.message.length).toBeLessThan(path.length + 500);
        }
      }),
      runs(name === 'course.yaml' ? 30 : 100),
    );
  }, 600_000);
});
