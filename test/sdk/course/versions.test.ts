import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { asVersion1 } from '../../../mock-server/src/course/version-1.js';
import { createProject } from '../../support/godot.js';

const released = JSON.parse(readFileSync(new URL('../../stored/course-1.json', import.meta.url), 'utf8'));
const newer = {
  ...released,
  weather: 'rain',
  gates: released.gates.map((gate) => ({ ...gate, colour: 'red' })),
  zones: [...released.zones, { name: 'Lava', kind: 'lava' }],
  geometry: { ...released.geometry, solids: released.geometry.solids.map((solid) => ({ ...solid, isSticky: true })) },
};

const SCRIPT = `extends Node
const Versions = preload("res://addons/ghostline/course/course_versions.gd")
const Packing = preload("res://addons/ghostline/course/solids/packing.gd")
const Job = preload("res://addons/ghostline/work/job.gd")
func _ready() -> void:
	var courses: Array = JSON.parse_string(FileAccess.get_file_as_string("res://courses.json"))
	for course: Dictionary in courses:
		Versions.stamp(course)
	var job := Job.new()
	var packing := Packing.new(courses[1].geometry, Packing.Form.WIRE_OF_PROTOCOL_2, job)
	job.finish()
	Probe.finish({
		versions = courses.map(func(course: Dictionary) -> int: return course.version),
		outline = Versions.outline_for_protocol_2(courses[1]),
		geometry = JSON.parse_string(packing.text.get_string_from_utf8()),
	})
`;

test('a course is version 2 only with something newer, which a protocol 2 server is not sent', async () => {
  const project = createProject({ 'main.gd': SCRIPT, 'courses.json': JSON.stringify([released, newer]) });
  const { versions, outline, geometry } = await (await project.run('main.gd')).waitFor('done');
  expect(versions).toEqual([1, 2]);
  expect(outline).toMatchObject({ version: 1, tuning: released.tuning });
  expect(JSON.stringify([outline, geometry])).not.toMatch(/weather|colour|Lava|isSticky/);
  expect([outline.gates.length, outline.zones.length, geometry.solids.length]).toEqual(
    [released.gates, released.zones, released.geometry.solids].map(({ length }) => length),
  );
});

test("a bot sends a protocol 2 server just what that release's own course had", () => {
  expect(asVersion1({ ...newer, version: 2 })).toEqual(released);
  expect(courseSchema.parse(asVersion1(courseSchema.parse(released)))).toEqual(courseSchema.parse(released));
});
