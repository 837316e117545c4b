import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { Referee } from '../../../mock-server/src/referee/referee.js';
import { createProject } from '../../support/godot.js';
import { gateAt, straightCourse, walking } from '../../support/straight-course.js';

const FOLLOWS_PATHS = `extends Node
const GateTracker := preload("res://addons/ghostline/racer/gate_tracker.gd")
const State := preload("res://addons/ghostline/motion/state.gd")

func _ready() -> void:
	var cases: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://cases.json"))
	Probe.finish(cases.paths.map(follow.bind(cases.course)))

func follow(path: Array, course: Dictionary) -> Array:
	var tracker := GateTracker.new(course)
	return path.map(func(fields: Dictionary) -> int:
		var state := State.new()
		state.position = Vector3(fields.position.x, fields.position.y, fields.position.z)
		state.cuts = fields.cuts
		tracker.follow(state)
		return tracker.passed)
`;

const teleporter = {
  kind: 'teleporter',
  name: 'back',
  center: { x: 70, y: 0, z: 0 },
  forward: { x: 1, y: 0, z: 0 },
  up: { x: 0, y: 1, z: 0 },
  size: { x: 2, y: 8, z: 8 },
  exit: { x: 1, y: 0, z: 0 },
};
const course = straightCourse({ laps: 3, gates: [10, 16, 40, 90].map((x) => gateAt(x)), zones: [teleporter] });

/** Strides, and now and then a cut to the start or to a respawn point that is not ahead. */
function pathOf(moves, sideMeters) {
  let [x, cuts] = [0, 0];
  const states = moves.map(({ stride, side, back }, index) => {
    const target = [0, 10, 16, 40][back];
    const isCut = target !== undefined && (target === 0 || x > target + 5);
    [x, cuts] = isCut ? [target + 0.5, (cuts + 1) % 4] : [x + stride, cuts];
    return walking((index + 1) / 10, { x, z: isCut ? 0 : side * sideMeters, cuts });
  });
  return [walking(0), ...states];
}

/** After each state. A path ends at a fault, or at a cut that is no checkpoint of this lap, which only the referee can count. */
function refereeCounts(path) {
  let isFaulty = false;
  const referee = new Referee({ course, enforced: false, stallCreditSeconds: 3 });
  const { states } = clientCodec.decode(clientCodec.encode({ type: 'states', states: path }));
  return states.flatMap((state) => {
    const isCut = state.cuts !== (referee.accepted?.cuts ?? 0);
    const gatesNeeded = course.gates.filter(({ center }) => center.x < state.position.x).length;
    isFaulty ||= isCut && gatesNeeded > referee.progress.nextGateIndex;
    isFaulty ||= referee.receive(state, state.sim).some(({ type }) => type === 'violation');
    return isFaulty ? [] : [referee.progress.passed];
  });
}

test("the client's count of gates is the referee's, and at a gate's edge never above it", async () => {
  const move = fc.record({
    stride: fc.integer({ min: -300, max: 1500 }).map((centimeters) => centimeters / 100.3),
    side: fc.constantFrom(0.95, 0.99, 0.9999, 1, 1.001, 1.02),
    back: fc.nat(60).map((roll) => roll - 20),
  });
  const samples = fc.sample(fc.array(move, { minLength: 80, maxLength: 80 }), { seed: 4, numRuns: 100 });
  const paths = samples.map((moves, index) => pathOf(moves, index % 2 === 0 ? 1 : 2));
  const project = createProject({ 'main.gd': FOLLOWS_PATHS, 'cases.json': JSON.stringify({ course, paths }) });
  const clientCounts = await (await project.run('main.gd')).waitFor('done');

  let [laps, givenUp] = [0, 0];
  paths.forEach((path, index) => {
    const expected = refereeCounts(path);
    const counts = clientCounts[index].slice(0, expected.length);
    if (index % 2 === 0) expect(counts).toEqual(expected);
    else expect(counts.filter((count, at) => count > expected[at])).toEqual([]);
    laps += Math.floor(expected.at(-1) / course.gates.length);
    givenUp += expected.filter((count, at) => count < expected[at - 1]).length;
  });
  expect(Math.min(laps, givenUp)).toBeGreaterThan(20);
});
