import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { decodeRun, encodeRun } from '../../../mock-server/src/run/run-format.js';
import { anyRun, damagedFile, forgedFile, walkedRun } from '../../run/runs.js';
import { createDemoProject, createProject, runScript } from '../../support/godot.js';
import { BAD_TEXT } from '../wire/mutations.js';

const sample = (kind, numRuns) => fc.sample(kind, { seed: 15, numRuns });
const near = (vector) => Object.values(vector).map((part) => expect.closeTo(Math.fround(part), 4));

async function readInGodot(files, allow) {
  const project = createProject({
    'files.json': JSON.stringify(files.map((file) => file.toString('hex'))),
    'main.gd': `extends Node
func _ready():
	Probe.finish(JSON.parse_string(FileAccess.get_file_as_string("res://files.json")).map(func(hex):
		var run := GhostlineRun.from_bytes(hex.hex_decode())
		return {error = run.error, name = run.racer_name.to_utf8_buffer(), hat = run.racer_data.get("hat") == "red", splits = run.splits,
			states = run._file.states.map(func(state): return [state.sim, state.position, state.velocity, state.rotation,
				state.cuts, state.racer_state, state.game_values, state.mover_index, state.mover_position])}))
`,
  });
  return (await project.run('main.gd', { allow })).waitFor('done');
}

const statesOf = ({ states }) =>
  states.map(({ sim, position, velocity, rotation, cuts, racerState, values, mover }) => [
    ...[expect.closeTo(sim, 6), near(position), near(velocity), near(rotation), cuts, racerState],
    ...[Buffer.from(values ?? []).toString('hex'), mover?.index ?? -1, mover ? near(mover.position) : [0, 0, 0]],
  ]);

test('the addon reads any run as the server does, and refuses every damaged one with no error from Godot', async () => {
  const [sound, damaged] = [sample(anyRun, 60).map(encodeRun), sample(damagedFile, 150)];
  const read = await readInGodot([...sound, ...damaged]);
  for (const [at, run] of sound.map(decodeRun).entries()) {
    const splits = run.splits.map((split) => expect.closeTo(split, 6));
    const [name, hat] = [Buffer.from(run.name).toString('hex'), run.playerData !== ''];
    expect(read[at]).toEqual({ error: '', name, hat, splits, states: statesOf(run) });
  }
  for (const { error, states } of read.slice(sound.length)) {
    expect(error).toMatch(/damaged|not a Ghostline run|empty|is version/);
    expect(states).toEqual([]);
  }
});

test('the addon and the server agree on which forged files are runs, and on what they hold', async () => {
  const forged = sample(forgedFile, 400);
  const read = await readInGodot(forged, BAD_TEXT);
  const verdicts = forged.map((file, at) => {
    let run = null;
    try {
      run = decodeRun(file);
    } catch (error) {
      // Godot mends text that is not UTF-8, and its JSON reader is more lenient.
      if (/UTF-8|not text|player_data/.test(error.message)) return 'text';
      // Nor does the addon look into a state's extension.
      if (/move's name|ends too soon|too large/.test(error.message) && read[at].states.length > 0) return 'extension';
    }
    expect(read[at].states).toEqual(run ? statesOf(run) : []);
    return run ? 'run' : 'refused';
  });
  expect(verdicts.filter((each) => each === 'extension').length).toBeLessThan(10);
  for (const verdict of ['run', 'refused'])
    expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(30);
});

test('a run is saved, loaded, copied and embedded like a resource, and a script under its name is not run', async () => {
  const hostile = `[gd_resource type="Resource" format=3]
[sub_resource type="GDScript" id="1"]
script/source = "extends Resource\\nfunc _init(): Engine.set_meta(\\"ran\\", true)"
[resource]
script = SubResource("1")
`;
  const script = `extends Node
func _ready():
	var run := GhostlineRun.from_bytes(Probe.args().run.hex_decode())
	var times := []
	for path in ["user://best.glrun", "user://best.glrun", "user://best.tres"]:
		times.append([ResourceSaver.save(run, path), ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE).time])
	FileAccess.open("user://gift.glrun", FileAccess.WRITE).store_string(Probe.args().hostile)
	var gift := load("user://gift.glrun")
	var over_it := ResourceSaver.save(GhostlineRun.new(), "user://best.glrun")
	Probe.finish({times = times, copy = run.duplicate().racer_name, loaded = gift != null, ran = Engine.has_meta("ran"),
		refused = over_it != OK, file = FileAccess.get_file_as_bytes("user://best.glrun")})
`;
  const file = encodeRun(walkedRun()).toString('hex');
  const allow = /gift\.glrun|Method\/function failed/;
  const run = await createProject({ 'main.gd': script }).run('main.gd', { args: { run: file, hostile }, allow });
  const times = [0, 1, 2].map(() => [0, 6]);
  expect(await run.waitFor('done')).toEqual({ times, copy: 'Ada', loaded: false, ran: false, refused: true, file });
  expect(run.lines.join('\n')).toContain('user://gift.glrun: This is not a Ghostline run.');
});

test("a run knows the demo's scenes by the server's measures of them, and knows each change", async () => {
  const runs = Object.fromEntries(
    ['skyway', 'moonwalk'].map((name) => {
      const json = readFileSync(new URL(`../../../mock-server/courses/${name}.json`, import.meta.url), 'utf8');
      return [name, encodeRun(walkedRun({}, courseSchema.parse(JSON.parse(json)))).toString('hex')];
    }),
  );
  const project = await createDemoProject({
    'main.gd': `extends Node
var changes := {
	nothing = func(_level): pass,
	gate = func(level): level.course.find_children("*", "GhostlineCheckpoint3D")[1].position.x += 0.1,
	laps = func(level): level.course.laps += 1,
	tuning = func(level): level.course.tuning = level.course.tuning.duplicate(); level.course.tuning.gravity += 1.0,
	mover = func(level): bend(level),
	solid = func(level): level.find_children("*", "StaticBody3D")[0].position.y += 0.5,
}
func bend(level):
	var clip: Animation = level.find_child("Ram").get_node("../AnimationPlayer").get_animation("cycle")
	var reach: Vector3 = clip.track_get_key_value(0, 2)
	clip.track_set_key_value(0, 2, reach + Vector3.RIGHT)
	level.tree_exiting.connect(func(): clip.track_set_key_value(0, 2, reach))
func _ready():
	var known := []
	for course in Probe.args():
		for change in changes:
			var level: Node = load("res://courses/%s.tscn" % course).instantiate()
			add_child(level)
			changes[change].call(level)
			await get_tree().process_frame
			if GhostlineRun.from_bytes(Probe.args()[course].hex_decode()).is_of(level.course):
				known.append([course, change])
			level.free()
	Probe.finish(known)
`,
  });
  const known = await (await project.run('main.gd', { args: runs, timeoutSeconds: 120 })).waitFor('done');
  expect(known.sort()).toEqual([
    ['moonwalk', 'nothing'],
    ['skyway', 'nothing'],
  ]);
}, 180_000);

test('the addon opens a stored run of version 1', async () => {
  const run = readFileSync(new URL('../../stored/run-1.glrun', import.meta.url)).toString('hex');
  const script = `extends Node
func _ready():
	var run := GhostlineRun.from_bytes(Probe.args().run.hex_decode())
	Probe.finish([run.error, run.course_name, run.splits.size(), run._file.states.size()])
`;
  const { course, splits, states } = decodeRun(Buffer.from(run, 'hex'));
  expect(await runScript(script, { args: { run } })).toEqual(['', course.name, splits.length, states.length]);
});
