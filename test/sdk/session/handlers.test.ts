import { describe, expect, test } from 'vitest';
import { setStage } from './stage.js';

/** Runs `action` in the first handler of a signal, and reports the signals that follow in 0.5 s, or until there are `count`. */
const actOn = (signal: string, action: string, count: number) => `
func setup() -> void:
	client.auto_place = false
	client._logged.connect(note)
	if not Engine.has_meta("heard"):
		client.${signal}.connect(act, CONNECT_ONE_SHOT)

func note(signal_name: String, _values: Array) -> void:
	if Engine.has_meta("heard") and signal_name not in ["lobby_changed", "standings_changed", "race_ended", "room_changed", "course_requested"]:
		Engine.get_meta("heard").append(signal_name)

func act(..._values: Array) -> void:
	var heard := []
	Engine.set_meta("heard", heard)
	report_later(get_tree(), heard)
	${action}

static func report_later(tree: SceneTree, heard: Array) -> void:
	await tree.create_timer(0.5).timeout
	while heard.size() < ${count}:
		await tree.process_frame
	Probe.report("heard", heard)
`;

const OFFLINE = ['connection_changed'];
const NEW_SEAT = ['connection_changed', 'connection_changed', 'joined'];
const OLD_SEAT = ['connection_changed', 'joined'];
const LEAVE = 'client.leave()';
const RELOAD = 'get_tree().reload_current_scene()';

describe.concurrent('a handler', () => {
  test.for([
    ['connection_changed', LEAVE, OFFLINE],
    ['joined', 'client.leave(); client.auto_ready = false; client.join()', [...OFFLINE, ...NEW_SEAT]],
    ['countdown_started', RELOAD, [...OLD_SEAT, 'countdown_started', 'placement_requested']],
    ['placement_requested', LEAVE, OFFLINE],
    ['race_started', LEAVE, OFFLINE],
    ['race_started', RELOAD, [...OLD_SEAT, 'race_started']],
    ['race_started', 'racer.free(); client.respawn()', []],
    ['checkpoint_passed', LEAVE, [...OFFLINE, 'lap_completed']],
    ['checkpoint_passed', RELOAD, ['lap_completed', ...OLD_SEAT, 'race_started', 'placement_requested', 'finished']],
  ])('of %s that calls %s is followed by the same signals as ever', async ([signal, action, expected], context) => {
    const { play } = await setStage(context);
    const game = play(actOn(signal, action, expected.length), { args: { gates: [6] } });
    const heard = await game.waitFor('heard');
    expect(heard).toEqual(expected);
  });
});
