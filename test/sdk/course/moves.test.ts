import { expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { readTuningFile } from '../../../mock-server/src/course/course-file.js';
import { asVersion1 } from '../../../mock-server/src/course/version-1.js';
import { createProject } from '../../support/godot.js';
import { CLEAN_FINISH, resultOf, setStage } from '../session/stage.js';

const EXPORT = `extends Node3D
const Versions = preload("res://addons/ghostline/course/course_versions.gd")
func _ready():
	var course := GhostlineCourse.new()
	course.start = Marker3D.new()
	course.tuning = load("res://tuning.tres").duplicate(true)
	ResourceSaver.save(course.tuning, "res://saved.tres")
	course.add_child(course.start)
	course.add_child(GhostlineCheckpoint3D.new())
	var pond := GhostlineZone3D.new()
	pond.kind = GhostlineZone3D.Kind.WATER
	add_child(pond)
	add_child(course)
	var outline: Dictionary = course._model.outline(null)
	Probe.finish({outline = outline, old = Versions.outline_for_protocol_2(outline)})
`;

test('Godot and the server read the same moves, which fold into wide limits for protocol 2', async () => {
  const project = createProject({
    'main.gd': EXPORT,
    'tuning.tres': new URL('../../stored/tuning-2.tres', import.meta.url),
  });
  const { outline, old } = await (await project.run('main.gd')).waitFor('done');
  const course = courseSchema.parse(outline);
  expect(course).toMatchObject({
    version: 2,
    zones: [{ kind: 'water' }],
    tuning: { moves: [{ name: 'dash' }, { name: 'glide' }] },
  });
  expect(readTuningFile(`${project.folder}/saved.tres`)).toEqual(course.tuning);
  expect(old).toMatchObject({ version: 1, zones: [{ kind: 'boost' }], tuning: { maxHorizontalSpeed: 20, gravity: 0 } });
  expect(old).toEqual(asVersion1(old));
  expect(courseSchema.safeParse(old).error).toBeUndefined();
});

const DASHER = `
func setup() -> void:
	var dash := GhostlineMove.new()
	dash.name = "dash"
	dash.max_horizontal_speed = 25.0
	dash.duration = 0.5
	course.tuning.moves.append(dash)
	if args.untuned:
		course.tuning = null

func step() -> void:
	var dashes := run_time > 0.5 and run_time < 0.9
	speed = 25.0 if dashes else SPEED
	client.current_move = "dash" if dashes else "ü".repeat(40) if run_time < 0.2 else ""
`;

test.concurrent.for([false, true])(
  'a racer dashes with no strike, and the server gets the name and the solids (untuned: %s)',
  async (untuned, context) => {
    const heard = { solids: 0, moves: new Set() };
    const observer = {
      raceStarted: ({ course }) => {
        heard.solids = course.geometry?.solids.length;
      },
      stateAccepted: (_, { move }) => void heard.moves.add(move),
    };
    const { play } = await setStage(context, { observers: [observer] });
    expect(await resultOf(play(DASHER, { args: { untuned } }))).toMatchObject({ ...CLEAN_FINISH, rewarded: !untuned });
    expect(heard).toEqual({ solids: 1, moves: new Set([undefined, 'ü'.repeat(16), 'dash']) });
  },
);
