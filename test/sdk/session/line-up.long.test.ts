import { expect, test } from 'vitest';
import { CLEAN_FINISH, resultOf, runnerProject, setStage } from './stage.js';

const LINE_UP = `
func setup() -> void:
	course.grid = Node3D.new()
	for at: Vector3 in [Vector3(-2, 1, 2), Vector3(-7, 1, -2)]:
		var slot := Marker3D.new()
		slot.position = at
		course.grid.add_child(slot)
	add_child(course.grid)
	course.classes = {quick = GhostlineTuning.character()}
	course.classes.quick.max_horizontal_speed = 20.0
	speed = args.speed
	client.auto_ready = false
	client.lobby_changed.connect(func(all: Array[GhostlineRacer]) -> void: client.auto_ready = all.size() == 2)
	client.player_data = {car = int(args.car), paint = Color.ORANGE}
	client.pick_ghost_scene = func(other: GhostlineRacer) -> PackedScene:
		var car := Node3D.new()
		car.set_meta("model", ["van", "bus", "cab"][other.data.car])
		return cars.get_or_add(other.data.car, pack(car)) as PackedScene
	client.ghost_added.connect(func(_id: int, ghost: Node) -> void:
		var paint: Color = ghost.get_meta("racer_data").paint
		Probe.report("ghost", {model = ghost.get_meta("model"), paint = paint == Color.ORANGE, at = ghost.position, racing = racing}))

var cars := {}

func pack(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene

func step() -> void:
	if reaches(2.0):
		client.respawn()
		Probe.report("respawned", racer.position)
	if reaches(15.0) and args.car == 1:
		client.player_data.car = 2
`;

test.concurrent('two games start from their slots in their own classes, and see the car that the other picked', async (context) => {
  const { play } = await setStage(context, { racers: 2 });
  const project = runnerProject(LINE_UP);
  const slow = play('', { project, args: { speed: 10, car: 0, gates: [10, 20, 40], client: { player_name: 'slow' } } });
  await slow.waitFor('joined');
  const client = { player_name: 'quick', racer_class: 'quick' };
  const quick = play('', { project, args: { speed: 19, car: 1, gates: [10, 20, 40], client } });

  const results = await Promise.all([resultOf(slow), resultOf(quick)]);
  expect(results).toMatchObject(['', 'quick'].map((name) => ({ ...CLEAN_FINISH, place: 1, racer_class: name })));
  for (const { splits, best_lap: bestLap, time } of results)
    expect([splits.length, splits[2], bestLap]).toEqual([3, time, time]);
  expect([slow.all('respawned'), quick.all('respawned')]).toEqual([[[-2, 1, 2]], [[-7, 1, -2]]]);
  expect(slow.all('ghost')).toMatchObject([
    { model: 'bus', paint: true, at: [-7, 1, -2], racing: false },
    { model: 'cab' },
  ]);
  expect(quick.all('ghost')).toEqual([{ model: 'van', paint: true, at: [-2, 1, 2], racing: false }]);
  expect(quick.all('lobby_changed')[0].racers).toMatchObject([
    { data: { car: 0 } },
    { data: { car: 1 }, racer_class: 'quick' },
  ]);
  expect(slow.all('standings_changed').at(-1).standings).toMatchObject([
    { name: 'quick', racer_class: 'quick', place: 1, gap_seconds: 0 },
    { name: 'slow', racer_class: '', place: 1, gap_seconds: 0 },
  ]);
}, 120_000);

const EVENTS = `
var sent := [null, true, 3, 3.0, -0.25, "[b]Zoë\\n😀", Color(0.1, 0.2, 0.3), Vector2(1, 2), Vector3.UP, [1, [2.0]], {"a": {}}, {1: 2, "@float": [1]}]

func setup() -> void:
	client.auto_ready = false
	var early := client.send_event("early")
	client.racer_event_received.connect(func(_id: int, event: String, data: Variant) -> void:
		if event.is_valid_int():
			Probe.report("same", var_to_str(data) == var_to_str(sent[int(event)])))
	await client.joined
	client.send_event("rude")
	client.send_event("private", {vote = 2}, false)
	for index in sent.size():
		client.send_event(str(index), sent[index])
	var loop := []
	loop.append(loop)
	var taken := [early, client.send_event("x".repeat(65))]
	for bad: Variant in [self, [setup], "x".repeat(1023), loop, NAN]:
		taken.append(client.send_event("bad", bad))
	loop.clear()
	var count := 0
	while client.send_event("more"):
		count += 1
	Probe.report("refused", {taken = taken, count = count})
`;

test.concurrent('an event arrives as it was sent, and one that cannot be sent says why', async (context) => {
  const heard = [];
  const onEvent = (_racer, name, data) => heard.push([name, data]) && name !== 'rude';
  const { play } = await setStage(context, { onEvent });
  const game = play(EVENTS, { allow: /Ghostline: / });
  const { taken, count } = await game.waitFor('refused');
  expect(taken).toEqual(Array(7).fill(false));
  const names = () => game.all('racer_event_received').map(({ name }) => name);
  await game.waitFor('racer_event_received', () => names().length === 12 + count);
  expect(names()).toEqual([...Array(12).keys()].map(String).concat(Array(count).fill('more')));
  expect(game.all('same')).toEqual(Array(12).fill(true));
  expect(heard[1]).toEqual(['private', { vote: 2 }]);
  const causes = [
    'name takes 65 bytes',
    'type Object',
    'type Callable',
    'takes 1025 bytes',
    'nested',
    'NAN',
    '10 events',
  ];
  for (const cause of causes) expect(game.lines.join('\n')).toContain(cause);
}, 120_000);

test.concurrent.for([
  ['client.player_data = {skin = "x".repeat(2000)}', 10, 'player_data takes 2011 bytes as JSON, and the limit is 1024'],
  ['client.player_data = {skin = Resource.new()}', 1, 'player_data holds a value of type Object'],
  ['client.racer_class = "kart"', 1, 'The course has no class "kart"'],
  ['course.classes = {kart = null}', 7, 'Class "kart" has no tuning'],
  ['course.grid = course.start', 7, 'The grid has 0 slots'],
])('%s fails the join with its cause', { timeout: 60_000 }, async ([line, code, cause], context) => {
  const { play } = await setStage(context);
  const failure = await play(`func setup() -> void:\n\t${line}`).waitFor('failed');
  expect(failure).toMatchObject({ code, message: expect.stringContaining(cause) });
});
