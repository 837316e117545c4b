import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NO_ROTATION } from '../../../mock-server/src/protocol/rotation.js';
import { encodeRun } from '../../../mock-server/src/run/run-format.js';
import { walkedRun } from '../../run/runs.js';
import { createProject, scratchFolder } from '../../support/godot.js';
import { walking } from '../../support/straight-course.js';
import { runnerProject, setStage } from '../session/stage.js';

const near = (...values) => values.map((value) => expect.closeTo(value, 1));

test('with no server, a replay plays, pauses and seeks, and takes the movers along', async () => {
  // It walks for 3 s, respawns on the lift, and rides that. Its own heights are wrong, so only the ride can be right.
  const ride = { index: 0, position: { x: 0, y: 1, z: 0 }, rotation: NO_ROTATION };
  const riding = { x: 0, velocity: { x: 0, y: 0, z: 0 }, cuts: 1, racerState: 7, mover: ride };
  const states = Array.from({ length: 61 }, (_, at) => walking(at / 10, at < 30 ? {} : riding));
  const project = createProject({ 'viewer.gd': new URL('viewer.gd', import.meta.url) });
  const args = { run: encodeRun(walkedRun({ states })).toString('hex') };
  const game = await project.run('viewer.gd', { args, fixedFps: 60, allow: /another revision of the course/ });
  const seen = (moment) => game.all(moment)[0];
  expect(game.lines.filter((line) => line.includes('another revision of the course'))).toHaveLength(1);
  expect(seen('idle').at).toBeNull();
  const { time } = seen('played');
  expect(time).toBeCloseTo(1, 1);
  expect(seen('played')).toMatchObject({ playing: true, at: near(10 * time, 0, 0), lift: near(time)[0], name: 'Ada' });
  expect(seen('paused')).toMatchObject({ playing: false, time, at: near(10 * time, 0, 0), lift: near(time)[0] });
  expect(seen('on the lift')).toMatchObject({ at: near(0, 5.5, 0), lift: near(4.5)[0], state: 7 });
  expect(seen('before the respawn')).toMatchObject({ at: near(29, 0, 0), state: 0 });
  expect(seen('ended')).toMatchObject({ playing: false, time: 6, ends: 1 });
  expect(seen('ended').lift).toBeGreaterThan(6.5);
  expect(seen('again')).toMatchObject({ playing: true, time: near(0.5)[0], ends: 1 });
  expect(seen('emptied').at).toBeNull();
});

test('a run of a 2D game is shown in pixels, also with no course and no racer', async () => {
  const run = walkedRun();
  const script = `extends Node2D
func _ready():
	var replay := GhostlineReplay.new()
	replay.run = GhostlineRun.from_bytes(Probe.args().run.hex_decode())
	add_child(replay)
	replay.seek(2.0)
	var ghost: Node2D = await replay.ghost_added
	Probe.finish(ghost.position)
`;
  const args = { run: encodeRun({ ...run, course: { ...run.course, pixelsPerMeter: 32 } }).toString('hex') };
  const game = await createProject({ 'main.gd': script }).run('main.gd', { args });
  expect(await game.waitFor('done')).toEqual(near(640, 0));
});

const TRIAL = `
var best := GhostlineReplay.new()
var record := GhostlineReplay.new()
var lamp := MeshInstance3D.new()
var races := 0

func setup() -> void:
	speed = 6.0
	lamp.name = "Lamp"
	racer.add_child(lamp)
	client.synced_properties = [^"Lamp:visible"]
	client.auto_ready = false
	best.source = GhostlineReplay.Source.PERSONAL_BEST
	record.source = GhostlineReplay.Source.RECORD
	best.split_compared.connect(func(index, seconds): Probe.report("split", [index, seconds]))
	best.run_changed.connect(func(): Probe.report("best", {time = best.run.time, is_of = best.run.is_of(course)}); client.set_ready(races < 2))
	add_child(best)
	add_child(record)
	client.joined.connect(func(_id): client.set_ready(true))
	client.race_ended.connect(func(_results): races += 1; speed = 9.0; client.request_leaderboard(GhostlineClient.AROUND_PLAYER))
	client.leaderboard_received.connect(func(board): if board.own: client.request_run(board.own.run_id))
	client.request_leaderboard.call_deferred()

func step() -> void:
	lamp.visible = racer.position.x < 6.0

func _process(_delta: float) -> void:
	var ghost := best.get_ghost()
	if racing and ghost and client.get_sim_time() < best.get_length():
		Probe.report("ghost", {sim = client.get_sim_time(), x = ghost.position.x, lit = ghost.get_node("Lamp").visible, twin = record.get_ghost() != null})
`;

describe.concurrent('a game', () => {
  test('sets a time, races its ghost in step with its own sim, and beats it', async (context) => {
    const { play } = await setStage(context, { data: join(scratchFolder(), 'data') });
    const game = play('', { project: runnerProject(TRIAL), args: { gates: [6, 12] } });
    await game.waitFor('run_received', () => game.all('run_received').length === 2);
    const [first, second] = game.all('personal_best_set');
    expect([first.previous, first.place, second.previous]).toEqual([0, 1, first.time]);
    expect(game.all('record_set')).toMatchObject([{ previous: 0 }, { time: second.time, previous: first.time }]);
    expect(game.all('leaderboard_received').map(({ leaderboard }) => leaderboard)).toMatchObject([
      { error: '', total: 0, own: null },
      { total: 1, revision: 1, entries: [{ place: 1, time: first.time, is_local: true }] },
      { total: 1, entries: [{ time: second.time }] },
    ]);
    expect(game.all('run_received')[1].run).toMatchObject({ error: '', time: expect.closeTo(second.time, 2) });
    expect(game.all('best')[0]).toEqual({ time: expect.closeTo(first.time, 2), is_of: true });

    const ghosts = game.all('ghost');
    expect(ghosts.length).toBeGreaterThan(10);
    for (const { sim, x, lit, twin } of ghosts) {
      expect(Math.abs(x - 6 * sim)).toBeLessThan(0.02);
      if (Math.abs(x - 6) > 1) expect(lit).toBe(x < 6);
      expect(twin).toBe(false);
    }
    const times = game.all('checkpoint_passed').map(({ time }) => time);
    expect(game.all('split').map(([index]) => index)).toEqual([0, 1]);
    expect(game.all('split')[1][1]).toBeCloseTo(times[3] - first.time, 2);
  }, 120_000);

  test('gets one answer to each request, with no storage and with no seat', async (context) => {
    const { play } = await setStage(context);
    const game = play(`
func setup() -> void:
	client.auto_ready = false
	ask.call_deferred()

func ask() -> void:
	for _request in 12:
		client.request_leaderboard()
	for _answer in 12:
		await client.leaderboard_received
	client.request_run("a-1")
	await get_tree().process_frame
	client.leave()
	await client.run_received
	client.request_leaderboard()
	await client.leaderboard_received
	Probe.finish()
`);
    await game.waitFor('done');
    const errors = game.all('leaderboard_received').map(({ leaderboard }) => leaderboard.error);
    expect(errors).toEqual([
      ...Array(12).fill(expect.stringContaining('keeps no best times')),
      expect.stringContaining('no seat'),
    ]);
    expect(game.all('run_received')).toMatchObject([{ run: { id: 'a-1', error: expect.stringContaining('no seat') } }]);
  });
});
