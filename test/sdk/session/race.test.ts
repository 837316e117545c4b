import { describe, expect, test } from 'vitest';
import { CLEAN_FINISH, Connection, gatesOf, resultOf, setStage, until } from './stage.js';

describe.concurrent('a race', () => {
  test('goes from joining to results, and on to a rematch', async (context) => {
    const { play, proxy, heard } = await setStage(context);
    const script = `
func setup() -> void:
	racer.position = Vector3(-5, 3, 2)
	client.finished.connect(func(_place: int, _time: float) -> void:
		client._session().send_report('{"note":"hi"}')
		Probe.report("stats", _plain(client.get_stats())))
`;
    const game = play(script, { args: { client: { player_name: 'Zoë [b]', room: 'a&b ü' } } });
    const result = await resultOf(game);
    expect(result).toMatchObject({ ...CLEAN_FINISH, name: 'Zoë [b]', place: 1, rewarded: true, stalled: false });
    expect(result.time).toBeGreaterThanOrEqual(2.99);
    expect(proxy.requests[0]).toBe('GET /?room=a%26b%20%C3%BC HTTP/1.1');
    expect(gatesOf(game)).toEqual([0, 1, 2]);
    expect(game.all('lap_completed')).toMatchObject([{ lap: 1 }]);
    expect(game.all('finished')).toMatchObject([{ place: 1 }]);
    expect(game.all('race_started')[0].position).toEqual([0, 1, 0]);
    expect(game.all('connection_changed').slice(0, 2)).toMatchObject([
      { state: Connection.CONNECTING },
      { state: Connection.CONNECTED },
    ]);
    expect(game.all('lobby_changed')[0].racers).toMatchObject([{ name: 'Zoë [b]', is_local: true, bot: false }]);
    const last = await game.waitFor('standings_changed', ({ standings }) => standings[0]?.gates_passed === 3);
    expect(last.standings).toMatchObject([{ name: 'Zoë [b]', place: 1 }]);
    expect(game.all('stats')[0].bytes_sent).toBeGreaterThan(500);
    expect(game.all('stats')[0].clock_error_seconds).toBeLessThan(1);

    await until(() => game.all('race_started').length >= 2);
    expect(game.all('race_started')[1].position).toEqual([0, 1, 0]);
    expect(heard.reports).toEqual(['{"note":"hi"}']);
  });

  test.for([-2147483647, 2147483647])(
    'sim is the sum of the steps of a game with physics priority %i, pauses left out',
    async (priority, context) => {
      const { play, heard } = await setStage(context);
      const script = `
func setup() -> void:
	process_physics_priority = ${priority}
	client.process_mode = Node.PROCESS_MODE_DISABLED

func step() -> void:
	assert(is_equal_approx(run_time, client.get_sim_time()))
	if reaches(9.9):
		get_tree().paused = true
		await get_tree().create_timer(1.0).timeout
		if client.get_standings().is_empty() or client.get_standings()[0].gates_passed == 0:
			await client.checkpoint_passed
		get_tree().paused = false
`;
      const game = play(script, { args: { gates: [7, 20] } });
      const result = await resultOf(game);
      expect(result).toMatchObject(CLEAN_FINISH);
      expect(result.time).toBeGreaterThan(2.6);
      const race = heard.states.filter(({ sim }) => sim < 2);
      expect(race.length).toBeGreaterThan(10);
      for (const { sim, position } of race) expect(position.x).toBeCloseTo(10 * sim, 1);
    },
  );

  test('a respawn from a pause menu adds no sim, and earns no strike', async (context) => {
    const { play } = await setStage(context);
    const script = `
var has_paused := false

func step() -> void:
	if reaches(4.9) and not has_paused:
		has_paused = true
		get_tree().paused = true
		await get_tree().process_frame
		var before := client.get_sim_time()
		client.respawn()
		for _step in 5:
			await get_tree().physics_frame
		await get_tree().process_frame
		Probe.report("added", client.get_sim_time() - before)
		get_tree().paused = false
`;
    const game = play(script, { args: { gates: [7, 20] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('added')[0]).toBeCloseTo(0, 6);
  });

  test.for([
    ['pauses', 'get_tree().paused = true'],
    ['frees its racer', 'racer.queue_free()'],
    ['removes its client', 'remove_child(client)\n\t\tclient.queue_free()'],
  ])('a game that %s just past a gate, between two beats, has passed it', async ([, act], context) => {
    const { play, heard } = await setStage(context);
    // Beats fall at 9.33 and 10.67 m.
    play(`func step() -> void:\n\tif reaches(10.1):\n\t\t${act}`, { args: { gates: [9.7, 20] } });
    await expect.poll(() => heard.states.at(-1)?.position.x, { timeout: 30_000 }).toBeGreaterThan(9.7);
    expect(heard.states.at(-1).position.x).toBeLessThan(10.4);
  });

  test('the finish is sent in the step that crosses it, and not on the next beat', async (context) => {
    const { play, heard } = await setStage(context);
    expect(await resultOf(play('', { args: { gates: [5, 9.6] } }))).toMatchObject(CLEAN_FINISH);
    expect(heard.states.find(({ position }) => position.x > 9.6).position.x).toBeLessThan(9.8);
  });

  test('a game at 10 frames a second with 120 Hz physics earns no strike', async (context) => {
    const { play } = await setStage(context);
    const settings = { 'physics/common/physics_ticks_per_second': 120 };
    const game = play('func setup() -> void:\n\tEngine.max_fps = 10', { settings, args: { gates: [10, 20] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
  });

  test('a start that a client has not acknowledged is put back, and that client races', async (context) => {
    const { play, proxy, server } = await setStage(context, { racers: 2 });
    const game = play('', { args: { gates: [10] } });
    await game.waitFor('lobby_changed', ({ racers }) => racers[0].ready);
    proxy.stall('up');
    server.host.raceRoom('default').orderStart();
    await until(() => game.all('countdown_started').length >= 2);
    proxy.restore();
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('race_started')).toHaveLength(1);
  });

  test('one who joins mid-race watches the ghosts and their state, and gets the results', async (context) => {
    const { play } = await setStage(context);
    const leader = play(WAITS_FOR_WATCHER);
    await leader.waitFor('race_started');
    const watcher = play(WATCHER);
    const { results } = await watcher.waitFor('race_ended');
    expect(results).toMatchObject([CLEAN_FINISH]);
    expect(watcher.all('race_started')).toEqual([]);
    expect(watcher.all('lobby_changed')[0].racers).toMatchObject([{ watching: false }, { watching: true }]);
    expect(watcher.all('ghost_added')).toHaveLength(1);
    expect(watcher.all('ghost_passed')).toEqual([{ racer_state: 7 }]);
  });

  test('two clients that loaded the course 3 s apart have every mover in the same pose at the same sim', async (context) => {
    const { play } = await setStage(context, { racers: 2 });
    const early = play(WITH_MOVERS, { args: { gates: [15] } });
    await early.waitFor('aged');
    const late = play(WITH_MOVERS, { args: { gates: [15] } });
    await Promise.all([early, late].map((game) => game.waitFor('poses', ({ tick }) => tick === 80)));
    const [first, second] = [early, late].map((game) => game.all('poses').slice(0, 80));
    expect(first).toEqual(second);
    for (const part of [0, 1, 2]) expect(first[0].poses[part]).not.toEqual(first[79].poses[part]);
  });
});

const WAITS_FOR_WATCHER = `
func setup() -> void:
	speed = 0.0
	client.racer_state = 7
	client.lobby_changed.connect(func(racers: Array[GhostlineRacer]) -> void:
		if racers.size() == 2 and racers[1].ready:
			speed = SPEED)
`;

const WATCHER = `
var ghost: Node3D
var ghost_id := 0

func setup() -> void:
	client.ghost_added.connect(func(id: int, node: Node) -> void: ghost_id = id; ghost = node)

func _process(_delta: float) -> void:
	if is_instance_valid(ghost) and ghost.global_position.x > 15:
		ghost = null
		Probe.report("ghost_passed", {racer_state = client.get_racer_state(ghost_id)})
`;

const WITH_MOVERS = `
var parts: Array[Node3D] = []

func setup() -> void:
	get_tree().create_timer(3.0).timeout.connect(Probe.report.bind("aged"))
	var swung := add_part(course)
	swung.get_child(1).period_seconds = TAU
	swung.get_child(1).pose_requested.connect(func(sim: float) -> void: swung.position = Vector3(sin(sim), 9, 9))

	var slid := add_part(course)
	var animation := Animation.new()
	animation.length = 2.0
	animation.loop_mode = Animation.LOOP_LINEAR
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), ".:position")
	animation.track_insert_key(0, 0.0, Vector3(0, 9, 0))
	animation.track_insert_key(0, 1.0, Vector3(4, 9, 0))
	var player := AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("slide", animation)
	player.autoplay = "slide"
	slid.add_child(player)

	var path := Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3(0, 9, -9))
	path.curve.add_point(Vector3(9, 9, -9))
	path.add_child(PathFollow3D.new())
	course.add_child(path)
	add_part(path.get_child(0))

func add_part(parent: Node) -> Node3D:
	var part := AnimatableBody3D.new()
	part.add_child(shape_of(Vector3.ONE))
	part.add_child(GhostlineMover.new())
	parent.add_child(part)
	parts.append(part)
	return part

func step() -> void:
	var poses := parts.map(func(part: Node3D) -> Vector3: return part.global_position.snappedf(0.0001))
	Probe.report("poses", {tick = roundi(client.get_sim_time() * 60), poses = poses})
`;
