import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCourseFile } from '../../mock-server/src/course/course-file.js';
import { readRecording } from '../../mock-server/src/workbench/recording/read.js';
import { agreesWithRecording, replay } from '../../mock-server/src/workbench/recording/replay.js';

const stored = (name) => fileURLToPath(new URL(name, import.meta.url));
const { version: _, ...course } = JSON.parse(readFileSync(stored('course-2.json'), 'utf8'));

test('a course of version 2 opens whole', () => {
  expect(readCourseFile(stored('course-2.json'))).toMatchObject(course);
});

test('a recording of version 2 opens whole, and replays to its verdicts', () => {
  const [recorded] = [...readRecording(stored('recording-2.glrec'))];
  expect(recorded.course).toMatchObject(course);
  expect(recorded.header.entrants[0]).toMatchObject({ className: 'kart', playerData: '{"colour":"red"}' });
  expect(recorded.inputs.filter(({ kind }) => kind === 'pause')).toMatchObject([{ seconds: expect.closeTo(0.6) }]);
  const states = recorded.inputs.flatMap((input) => (input.kind === 'state' ? [input.state] : []));
  for (const part of [{ move: 'dash' }, { body: { radius: 0.8, below: 0, above: 2.5 } }, { atGoal: true }]) {
    expect(states).toContainEqual(expect.objectContaining(part));
  }
  const { report } = replay(recorded);
  expect(report.racers).toMatchObject([
    { name: 'Zoë', outcome: 'finished', strikes: 0 },
    { name: 'Speedy', outcome: 'dnf', strikes: 1 },
  ]);
  expect(agreesWithRecording(recorded, report)).toBe(true);
});
