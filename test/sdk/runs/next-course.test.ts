import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../support/godot.js';
import { setStage } from '../session/stage.js';

const LEVELS = `
var best := GhostlineReplay.new()

func setup() -> void:
	client.loads_courses = true
	best.source = GhostlineReplay.Source.PERSONAL_BEST
	add_child(best)
	for index in args.get("walls", 0):
		var wall := StaticBody3D.new()
		wall.position = Vector3(index, 0, 10)
		wall.add_child(shape_of(Vector3.ONE))
		add_child(wall)
	client.race_started.connect(func(): Probe.report("started", {has_ghost = best.run != null}))
	play()
`;

const LOADS_ANOTHER = `${LEVELS}
func play() -> void:
	course.course_name = "harbour" if Engine.has_meta("raced") else "canyon"
	if Engine.has_meta("raced"):
		course.get_child(-1).position.x += 2
		await client.joined
		client.request_leaderboard()
		return
	await client.race_ended
	Engine.set_meta("raced", true)
	get_tree().reload_current_scene.call_deferred()
`;

const BUILDS_ANOTHER = `${LEVELS}
func play() -> void:
	await client.race_ended
	client.set_ready(false)
	while best.run == null:
		await best.run_changed
	course.get_child(-1).position.x += 2
	client.set_ready(true)
`;

describe.concurrent('on the next course', () => {
  async function secondRace(context, script, walls = 0) {
    const { play } = await setStage(context, { data: join(scratchFolder(), 'data') });
    const game = play(script, { args: { gates: [6, 12], walls } });
    await game.waitFor('started', () => game.all('started').length === 2);
    return game;
  }

  test.for([0, 1500])('the leaderboard and the ghost are its own, among %d bodies', async (walls, context) => {
    const game = await secondRace(context, LOADS_ANOTHER, walls);
    const { leaderboard } = await game.waitFor('leaderboard_received');
    expect(leaderboard).toMatchObject({ error: '', course_name: 'harbour', total: 0 });
    expect(game.all('started')[1]).toEqual({ has_ghost: false });
  });

  test('a level that is built anew loses the ghost of the last', async (context) => {
    const game = await secondRace(context, BUILDS_ANOTHER);
    expect(game.all('started')[1]).toEqual({ has_ghost: false });
  });
});
