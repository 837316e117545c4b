import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';
import { straightCourse, straightOutline } from '../support/straight-course.js';

const ghostline = (files, ...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], {
    cwd: writeFiles(scratchFolder(), files),
    encoding: 'utf8',
    timeout: 30_000,
  });

test('check prints a course in normal form', () => {
  const { status, stdout } = ghostline({ 'a.yaml': JSON.stringify(straightOutline({ LAPS: '2' })) }, 'check', 'a.yaml');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(straightCourse({ laps: 2 }));
});

test("check prints a 2D game's .tres as a tuning file in metres", () => {
  const text = '[gd_resource script_class="GhostlineTuning" format=3]\n[resource]\ngravity = 980.0\n';
  const { stdout } = ghostline({ 'a.tres': text }, 'check', 'a.tres', '--pixels-per-meter', '100');
  expect(JSON.parse(stdout)).toMatchObject({ format: 'ghostline-tuning', version: 1, gravity: 9.8 });
});

test('check exits with 2 and names file, line and cause', () => {
  const result = ghostline({ 'a.yaml': 'format: ghostline-tuning\nversion: 1\ngravty: 1' }, 'check', 'a.yaml');
  const stderr = 'a.yaml:3: the key "gravty" is unknown. Did you mean "gravity"?\n';
  expect(result).toMatchObject({ status: 2, stdout: '', stderr });
});

test('serve --courses refuses a course with no tuning', () => {
  const result = ghostline({ 'a.json': JSON.stringify(straightOutline()) }, 'serve', '--port', '0', '--courses', '.');
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('course "straight" has no tuning') });
});
