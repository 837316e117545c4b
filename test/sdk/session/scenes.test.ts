import { describe, expect, test } from 'vitest';
import { CLEAN_FINISH, Connection, gatesOf, resultOf, runnerProject, setStage, until } from './stage.js';

describe.concurrent('a scene', () => {
  test('that is reloaded keeps its seat, and the racer comes back at its checkpoint', async (context) => {
    const { play, proxy, heard } = await setStage(context);
    const script = `
func step() -> void:
	if run_time < 0.02:
		Probe.report("set_off", racer.position.x)
	if not Engine.has_meta("fell") and reaches(15):
		Engine.set_meta("fell", true)
		get_tree().reload_current_scene()
`;
    const game = play(script, { args: { gates: [10, 20] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('set_off').map(Math.round)).toEqual([0, 10]);
    expect(gatesOf(game)).toEqual([0, 1]);
    expect(new Set(game.all('joined').map(({ racer_id }) => racer_id)).size).toBe(1);
    expect(proxy.requests).toHaveLength(1);
    expect(heard.left).toEqual([]);
  });

  test('may spawn its racer late, swap it in place, and replace it after a death', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
func setup() -> void:
	racer.free()
	client.racer = null
	client.race_started.connect(func() -> void: get_tree().create_timer(0.3).timeout.connect(spawn))

func step() -> void:
	if reaches(5):
		var at := racer.position
		racer.free()
		spawn()
		racer.position = at
	if reaches(14):
		racer.queue_free()
		get_tree().create_timer(0.3).timeout.connect(spawn)
`;
    const game = play(script, { args: { gates: [10, 20] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    const afterCuts = heard.states.filter(({ cuts }, index) => index > 0 && cuts !== heard.states[index - 1].cuts);
    expect(afterCuts.map(({ position }) => position.x)).toEqual([0, 10]);
  });

  test('may hold two clients, which get two seats and one reward', async (context) => {
    const { play } = await setStage(context, { racers: 2 });
    const script = `
class NamedClient extends GhostlineClient:
	func _init() -> void:
		player_name = "Second"

var second: CharacterBody3D

func setup() -> void:
	racer.collision_layer = 2
	second = racer.duplicate()
	add_child(second)
	var other := NamedClient.new()
	other.server_url = args.url
	other.racer = second
	watch(other, "other_")
	other.race_started.connect(func() -> void: second.velocity.x = 8.0)
	add_child(other)

func _physics_process(delta: float) -> void:
	super(delta)
	second.velocity.y -= 9.8 * delta
	second.move_and_slide()
`;
    const game = play(script, { args: { gates: [15] } });
    expect(await resultOf(game)).toMatchObject({ ...CLEAN_FINISH, rewarded: true });
    expect(await resultOf(game, 'other_')).toMatchObject({ ...CLEAN_FINISH, name: 'Second', rewarded: false });
    expect([game.all('ghost_added').length, game.all('other_ghost_added').length]).toEqual([1, 1]);
  });

  test('may change rooms and servers, leaves when it frees the client or quits, and keeps its id', async (context) => {
    const { play, heard, server } = await setStage(context);
    const elsewhere = await setStage(context);
    const script = `
func setup() -> void:
	client.auto_ready = false
	await client.joined
	Probe.report("id", client.player_id)
	if args.has("quits"):
		get_tree().quit()
		return
	client.leave()
	client.room = "second"
	client.join()
	await client.joined
	client.server_url = args.elsewhere
	client.join()
	await client.joined
	await client.event_received
	client.queue_free()
`;
    const project = runnerProject(script);
    const game = play(script, { project, args: { elsewhere: elsewhere.server.url } });
    await until(() => elsewhere.seats('second').length === 1 && server.host.rooms.length === 0);
    const { playerId } = elsewhere.seats('second')[0].identity;
    elsewhere.seats('second')[0].send({ type: 'event', name: 'bye', json: 'null' });
    await until(() => elsewhere.seats('second').length === 0);
    expect(elsewhere.heard.left).toEqual(['You left the room.']);
    const visit = [Connection.CONNECTING, Connection.CONNECTED, Connection.OFFLINE];
    expect(game.all('connection_changed').map(({ state }) => state)).toEqual([
      ...visit,
      ...visit,
      ...visit.slice(0, 2),
    ]);

    const userArgs = [`--ghostline-server=${server.url}`, '--ghostline-room=a=b', '--ghostline-name=Zoë'];
    const again = await play(script, { project, userArgs, args: { quits: true, url: 'nowhere' } }).ended;
    expect(again.all('id')).toEqual([playerId]);
    expect(playerId).toMatch(/^[0-9a-f]{32}$/);
    await until(() => heard.left.length === 3);
    expect(heard.joined.at(-1)).toMatchObject({ room: 'a=b', name: 'Zoë' });
  });
});
