import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, test } from 'vitest';
import { CLEAN_FINISH, resultOf, setStage, until } from '../sdk/session/stage.js';

/** Once Godot's delta smoothing has learnt the screen's rate, the frames speed up now and then, as in a minimised window. */
const MINIMISES = `
var smooth_frames := 0
var last_delta := 0.0
var is_minimised := false
var refresh_at := 0

func setup() -> void:
	Engine.physics_jitter_fix = 0.0
	Engine.max_fps = 0
	OS.low_processor_usage_mode_sleep_usec = 2000
	client.auto_ready = false
	client.race_started.connect(minimise_often)

func _process(delta: float) -> void:
	if args.insists:
		OS.delta_smoothing = true
	smooth_frames = smooth_frames + 1 if absf(delta - last_delta) < 1e-8 else 0
	last_delta = delta
	if smooth_frames == 5:
		client.set_ready(true)
	# Unlike max_fps this makes up for late frames, so the rate is 60 on a busy machine too.
	var now := Time.get_ticks_usec()
	refresh_at = now if is_minimised or now > refresh_at + 500000 else refresh_at + 16667
	OS.delay_usec(maxi(0, refresh_at - now))

func minimise_often() -> void:
	var since_stop := 0
	while since_stop < 3:
		for frame in 200:
			is_minimised = frame >= 130
			await get_tree().process_frame
		is_minimised = false
		since_stop += int(not OS.delta_smoothing and not args.insists)
	client.leave()
	await get_tree().create_timer(3.0).timeout
	Probe.report("left", {smoothing = OS.delta_smoothing})
`;

describe.concurrent('a minimised window, whose physics gains on the clock', () => {
  const options = (insists) => ({ args: { insists, gates: [5, 1990] }, timeoutSeconds: 190 });

  test('earns a clock strike if the game insists on delta smoothing', async (context) => {
    const { play, heard } = await setStage(context);
    await play(MINIMISES, options(true)).waitFor('corrected');
    expect(heard.violations[0]).toMatchObject({ check: 'clock' });
  });

  test('earns none otherwise, and the game gets its smoothing back', async (context) => {
    const { play, heard } = await setStage(context);
    expect(await play(MINIMISES, options(false)).waitFor('left')).toEqual({ smoothing: true });
    expect(heard.violations).toEqual([]);
  });
});

/** The debugger's message `["scene:speed_changed", MAIN_THREAD, [speed]]`, in Godot's encoding of values. */
function speedMessage(speed) {
  const [INT, FLOAT, STRING, ARRAY] = [2, 3, 4, 28];
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const name = 'scene:speed_changed';
  const body = Buffer.concat([
    words(ARRAY, 3, STRING, name.length),
    Buffer.from(`${name}\0`),
    words(INT, 1, ARRAY, 1, FLOAT),
    Buffer.from(Float32Array.of(speed).buffer),
  ]);
  return Buffer.concat([words(body.length), body]);
}

/** Runs a game as the editor does, and sets the game speed when the race starts. */
async function playFromEditor(context, speed, gates) {
  const editor = createServer((socket) => socket.resume().on('error', () => {}));
  await once(editor.listen(0, '127.0.0.1'), 'listening');
  context.onTestFinished(() => void editor.close());
  const stage = await setStage(context);
  const engineArgs = ['--remote-debug', `tcp://127.0.0.1:${editor.address().port}`];
  const game = stage.play('', { engineArgs, args: { gates }, allow: /game speed/ });
  const [socket] = await once(editor, 'connection');
  await game.waitFor('race_started');
  socket.write(speedMessage(speed));
  const warnings = () => game.lines.filter((line) => line.startsWith('WARNING'));
  return { ...stage, game, warnings };
}

describe.concurrent("the editor's game speed", () => {
  test('at 1 is no cause for a warning', async (context) => {
    const { game, warnings } = await playFromEditor(context, 1, [10, 60]);
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(warnings()).toEqual([]);
  });

  // At 1/16 the tick rate is rounded down, so each step is also longer.
  test.for([1 / 2, 1 / 16])('at %f costs time but no strike, and the developer is told', async (speed, context) => {
    const { game, warnings } = await playFromEditor(context, speed, [120 * speed]);
    const result = await resultOf(game);
    expect(result).toMatchObject(CLEAN_FINISH);
    expect(result.time).toBeGreaterThan(12 * speed + 1);
    expect(warnings()).toEqual([expect.stringMatching(/runs at about 0\.\d+ times.*editor's Game tab/)]);
  });

  test('at 2 earns clock strikes and no others, and the developer is told', async (context) => {
    const { heard, warnings } = await playFromEditor(context, 2, [5, 1990]);
    await until(() => warnings().length > 0 && heard.violations.length > 0);
    expect(new Set(heard.violations.map(({ check }) => check))).toEqual(new Set(['clock']));
    expect(warnings()).toEqual([expect.stringMatching(/runs at about [12]\.\d+ times/)]);
  });
});
