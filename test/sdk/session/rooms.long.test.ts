import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { DEFAULT_WAITS } from '../../../mock-server/src/room/waits.js';
import { CLEAN_FINISH, Outcome, runnerProject, setStage, until } from './stage.js';

const waits = { ...DEFAULT_WAITS, countdownSeconds: 2 };
const ONE_GATE = { gates: [8] };

async function resultsOf(game, count) {
  await until(() => game.all('race_ended').length >= count || game.all('failed').length > 0);
  expect(game.all('failed')).toEqual([]);
  return game.all('race_ended').map(({ results }) => results);
}

const idsOf = (results) => results.map(({ racer_id }) => racer_id).sort();

describe.concurrent('a room', () => {
  test('goes on to the level that its players load, and waits for one behind a loading screen', async (context) => {
    const { play, heard } = await setStage(context, { racers: 2, waits });
    const script = `
static var track := 1

func _enter_tree() -> void:
	args.gates = [4 * track]

func setup() -> void:
	var tree := get_tree()
	await client.race_ended
	if track == 2:
		return
	track = 2
	tree.create_timer(args.loads).timeout.connect(tree.change_scene_to_file.bind("res://game.tscn"))
	tree.unload_current_scene.call_deferred()
`;
    const project = runnerProject(script);
    const games = [0.1, 7].map((loads) =>
      play(script, { project, args: { loads, client: { player_name: `${loads}` } } }),
    );
    for (const game of games) {
      const races = await resultsOf(game, 2);
      expect(races.map(idsOf)).toEqual([
        [1, 2],
        [1, 2],
      ]);
      expect(races[1]).toMatchObject(Array(2).fill({ ...CLEAN_FINISH, time: expect.toSatisfy((time) => time > 0.75) }));
    }
    expect(games[0].all('lobby_changed').some(({ racers }) => racers.some(({ loading }) => loading))).toBe(true);
    expect(heard.left).toEqual([]);
  });

  test('is judged against walls that swap places under the same course node, however late', async (context) => {
    const { play, heard, server } = await setStage(context, { racers: 2, waits: { ...waits, resultsSeconds: 1 } });
    const script = `
func setup() -> void:
	for at: Vector3 in [Vector3(4, 1, 0), Vector3(40, 1, 5)]:
		var wall := StaticBody3D.new()
		wall.position = at
		wall.name = "Wall%d" % at.x
		wall.add_child(shape_of(Vector3(1, 4, 2)))
		add_child(wall)
	await client.race_ended
	await get_tree().create_timer(args.builds).timeout
	$Wall4.position.z = 5.0
	$Wall40.position.z = 0.0

func step() -> void:
	var lane := 2.2 if $Wall4.position.z == 0.0 else 0.0
	speed = 6.0 if absf(racer.position.z - lane) < 0.01 else 0.0
	racer.position.z = move_toward(racer.position.z, lane, 0.08)
`;
    const project = runnerProject(script);
    const games = [0, 3].map((builds) =>
      play(script, { project, args: { ...ONE_GATE, builds, client: { player_name: `${builds}` } } }),
    );
    for (const game of games) expect((await resultsOf(game, 2)).flat()).toMatchObject(Array(4).fill(CLEAN_FINISH));
    const { solids } = server.host.raceRoom('default').course.geometry;
    expect([solids.map(({ kind }) => kind), heard.violations]).toEqual([Array(3).fill('fixed'), []]);
  });

  test('learns of a floor that a script has moved, beside a platform that never stops', async (context) => {
    const { play, heard } = await setStage(context, { waits: { ...waits, resultsSeconds: 0.5 } });
    const script = `
var ferry := AnimatableBody3D.new()
var ramp := StaticBody3D.new()

func setup() -> void:
	ferry.add_child(shape_of(Vector3.ONE))
	ramp.add_child(shape_of(Vector3(60, 2, 4)))
	ramp.position.z = 10.0
	course.start.position.y = 2.0
	add_child(ferry)
	add_child(ramp)
	await client.race_ended
	ramp.position.z = 0.0

func _process(_delta: float) -> void:
	ferry.position = Vector3(0, 5, Time.get_ticks_msec() / 1000.0)
`;
    const game = play(script, { args: { gates: [25] } });
    expect((await resultsOf(game, 2)).flat()).toMatchObject(Array(2).fill(CLEAN_FINISH));
    expect(heard.violations).toEqual([]);
  });

  test('races a level that takes many frames to read, through a reload in mid-run and a wall that then moves', async (context) => {
    const { play, heard, server } = await setStage(context, { waits: { ...waits, resultsSeconds: 0.5 } });
    const script = `
static var has_reloaded := false

func setup() -> void:
	for index in 300:
		var wall := StaticBody3D.new()
		wall.position = Vector3(index, 1, 9)
		wall.add_child(shape_of(Vector3.ONE))
		add_child(wall)
	await client.race_ended
	get_child(300).position.z = -7.0

func step() -> void:
	if not has_reloaded and reaches(3.0):
		has_reloaded = true
		get_tree().reload_current_scene.call_deferred()
`;
    const game = play(script, { args: ONE_GATE });
    expect((await resultsOf(game, 2)).flat()).toMatchObject(Array(2).fill(CLEAN_FINISH));
    const { solids } = server.host.raceRoom('default').course.geometry;
    expect([solids.length, solids.filter(({ transform }) => transform[11] === -7).length]).toEqual([301, 1]);
    expect([heard.joined.length, heard.violations]).toEqual([1, []]);
  });

  test('has a seed for each race, from which its players build the same level', async (context) => {
    const { play } = await setStage(context, { racers: 2, waits: { ...waits, resultsSeconds: 0.5 } });
    const script = `
func setup() -> void:
	client.loads_courses = true
	client.course_requested.connect(func(_name: String, race_seed: int) -> void:
		course.get_child(1).position.x = 3.0 + race_seed % 500 / 100.0)
`;
    const project = runnerProject(script);
    const games = [20, 30].map((x) => play(script, { project, args: { gates: [x], client: { player_name: `${x}` } } }));
    const [races] = await Promise.all(games.map((game) => resultsOf(game, 2)));
    const [seeds, others] = games.map((game) =>
      game
        .all('course_requested')
        .slice(0, 2)
        .map(({ race_seed }) => race_seed),
    );
    expect([others, new Set(seeds).size]).toEqual([seeds, 2]);
    for (const [index, results] of races.slice(0, 2).entries()) {
      const time = expect.toSatisfy(
        (seconds) => seconds >= (3 + (seeds[index] % 500) / 100) / 10 - 0.01 && seconds < 1.9,
      );
      expect(results).toMatchObject(Array(2).fill({ ...CLEAN_FINISH, time }));
    }
  });

  test('obeys its host, keeps to its password, is listed, and lets a spectator follow a ghost', async (context) => {
    const { play } = await setStage(context, { waits });
    const script = `
func visitor(prefix: String, password: String) -> GhostlineClient:
	var other := GhostlineClient.new()
	other.server_url = args.url
	other.queue = "cup"
	other.room = "ours"
	other.password = password
	other.player_name = prefix
	other.spectator = prefix == "watcher_"
	watch(other, prefix)
	# In a world of its own, so that it draws the host's ghost.
	var screen := SubViewport.new()
	screen.own_world_3d = true
	var own_course := GhostlineCourse.new()
	for part: Node in course.get_children():
		own_course.add_child(part.duplicate())
	own_course.start = own_course.get_child(0)
	own_course.tuning = course.tuning
	for part: Node in [_make_floor(), own_course, other]:
		screen.add_child(part)
	add_child(screen)
	return other

func setup() -> void:
	await client.joined
	await visitor("stranger_", "wrong").failed
	var pest := visitor("pest_", "open sesame")
	client.kick(await pest.joined)
	await pest.failed
	pest.list_rooms()
	await pest.rooms_listed
	pest.server_url = "nowhere"
	pest.list_rooms()
	var watcher := visitor("watcher_", "open sesame")
	await watcher.joined
	Probe.report("before", watcher.get_ghost(1) == null)
	client.start_race()
	var added: Array = await watcher.ghost_added
	Probe.report("followed", watcher.get_ghost(1) == added[1])
`;
    const client = { queue: 'cup', room: 'ours', password: 'open sesame', host_starts: true, auto_ready: false };
    const game = play(script, { args: { gates: [20], client } });
    expect((await game.waitFor('watcher_race_ended')).results).toMatchObject([{ racer_id: 1, ...CLEAN_FINISH }]);
    expect(game.all('stranger_failed')).toMatchObject([
      { code: ERROR_CODES.refused, message: expect.stringMatching(/password is wrong/) },
    ]);
    expect(game.all('pest_failed')).toMatchObject([{ code: ERROR_CODES.kicked }]);
    expect(game.all('pest_rooms_listed')).toMatchObject([
      { error: '', rooms: [{ name: 'ours', queue: 'cup', players: 1, has_password: true, host_starts: true }] },
      { error: expect.stringMatching(/"nowhere" does not start with/), rooms: [] },
    ]);
    expect([game.all('before'), game.all('followed')]).toEqual([[true], [true]]);
    expect(game.all('room_changed').at(-1).room).toMatchObject({ host_id: 1, players: 1, seats: 8 });
    expect(game.all('lobby_changed').at(-1).racers).toMatchObject([
      { spectator: false },
      { spectator: true, watching: true },
    ]);
  });

  test('tells of the cut-off, and shows provisional results while a rival is gone', async (context) => {
    const { play } = await setStage(context, { racers: 2, waits });
    const project = runnerProject();
    const [game, rival] = [0, 1].map((index) =>
      play('', { project, args: { gates: [20], client: { player_name: `${index}` } } }),
    );
    await rival.waitFor('race_started');
    await rival.stop();
    const { seconds } = await game.waitFor('cut_off_started');
    expect([seconds > 20, seconds <= 30.1]).toEqual([true, true]);
    expect((await game.waitFor('provisional_results')).results).toMatchObject([
      CLEAN_FINISH,
      { outcome: Outcome.RACING },
    ]);
  });
});
