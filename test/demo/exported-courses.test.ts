import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { demoCourseNames, EXPORTED_COURSES, exportDemoCourse } from '../../scripts/demo-courses.js';
import { godotPath, scratchFolder } from '../support/godot.js';

const text = (file: string) => readFileSync(file, 'utf8');

test.each(demoCourseNames())('%s.json matches its scene (if not, npm run export-courses)', async (name) => {
  const fresh = await exportDemoCourse(godotPath(), name, scratchFolder());
  // Another processor or version of Godot may round the last digit differently.
  const close = (_key: string, value: unknown) => (typeof value === 'number' ? expect.closeTo(value, 2) : value);
  expect(JSON.parse(text(join(EXPORTED_COURSES, `${name}.json`)))).toEqual(JSON.parse(text(fresh), close));
});
