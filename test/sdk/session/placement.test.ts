import { describe, expect, test } from 'vitest';
import { CLEAN_FINISH, gatesOf, Outcome, resultOf, setStage, until } from './stage.js';

const LEAPS_ONCE = 'func step() -> void:\n\tif reaches(12):\n\t\tracer.position.z += 15\n';

describe.concurrent('respawns and corrections', () => {
  test('one violation at 600 ms round trip costs exactly one strike, and is drawn with no streak', async (context) => {
    const { play, proxy } = await setStage(context);
    proxy.delayMs = 300;
    const script = `${LEAPS_ONCE}
func _process(_delta: float) -> void:
	var drawn := racer.get_global_transform_interpolated().origin
	if client.get_stats().strikes > 0:
		Probe.report("drawn", roundi(drawn.z * 10))
`;
    const settings = { 'physics/common/physics_interpolation': true };
    const game = play(script, { settings, args: { gates: [10, 25] } });
    expect(await resultOf(game)).toMatchObject({ outcome: Outcome.FINISHED, strikes: 1 });
    expect(game.all('corrected')).toMatchObject([{ reason: expect.stringMatching(/\.$/), position: [10, 1, 0] }]);
    // Godot works out a frame's pose before the scripts run, and again after them.
    expect(new Set(game.all('drawn').slice(1))).toEqual(new Set([0]));
  });

  test('a game that takes placement over may take its time', async (context) => {
    const { play } = await setStage(context);
    const script = `${LEAPS_ONCE}
func setup() -> void:
	client.auto_place = false
	client.placement_requested.connect(func(pose: Transform3D) -> void:
		await get_tree().create_timer(0.7).timeout
		racer.global_transform = pose)
`;
    const game = play(script, { args: { gates: [10, 20] } });
    expect(await resultOf(game)).toMatchObject({ outcome: Outcome.FINISHED, strikes: 1 });
    expect(game.all('placement_requested').slice(0, 2)).toMatchObject([{ pose: [0, 1, 0] }, { pose: [10, 1, 0] }]);
    expect(game.all('corrected')[0].position[2]).toBeCloseTo(15, 1);
  });

  test('a respawn in an outage returns to the gate just passed, and a game may teleport itself back', async (context) => {
    const { play, proxy } = await setStage(context);
    const script = `
func respawn_and_report() -> void:
	client.respawn()
	Probe.report("respawned", racer.position.x)

func step() -> void:
	if reaches(10.3):
		respawn_and_report()
	if reaches(22):
		racer.position = Vector3(0, 1, 0)
		await get_tree().create_timer(0.3, true, true).timeout
		respawn_and_report()
`;
    const game = play(script, { args: { gates: [10, 20, 24] } });
    await game.waitFor('race_started');
    proxy.stall('up');
    await game.waitFor('respawned', (x) => x === 0);
    proxy.restore();
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('respawned')).toEqual([10, 0]);
    expect(gatesOf(game)).toEqual([0, 1, 0, 1, 2]);
  });

  test('half speed warns the developer, and a spell at double speed costs one clock strike', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
var hurries := false

func setup() -> void:
	client.corrected.connect(func(_reason: String) -> void: hurries = false; Engine.time_scale = 1.0)

func step() -> void:
	if reaches(1):
		Engine.time_scale = 0.5
	if reaches(6):
		hurries = true
	if hurries:
		# A lead that went on growing until a late correction came would earn a second strike.
		var lead := client.get_sim_time() - (client.get_server_time() - started_at)
		Engine.time_scale = 2.0 if lead < 0.9 else 1.0
`;
    const game = play(script, { args: { gates: [5, 4000] }, allow: /time_scale/ });
    await game.waitFor('corrected');
    await until(() => heard.states.filter(({ correction }) => correction === 1).length > 10);
    expect(heard.violations).toMatchObject([{ check: 'clock' }]);
    expect(heard.states.find(({ correction }) => correction === 1).position).toEqual({ x: 5, y: 1, z: 0 });
    expect(game.lines.filter((line) => line.startsWith('WARNING'))).toEqual([
      expect.stringContaining('Engine.time_scale is 0.5'),
    ]);
  });

  test('a car whose root never moves is held, and comes back nose first with its trailer', async (context) => {
    const { play } = await setStage(context);
    const game = play(CAR, { args: { gates: [10, 500] } });
    const { car, trailer, nose, speed } = await game.waitFor('respawned');
    expect(game.all('race_started')[0].position[0]).toBeCloseTo(0, 1);
    expect(car).toEqual([10, 1, 0]);
    expect(nose[0]).toBeCloseTo(1, 2);
    expect(trailer[0]).toBeCloseTo(7, 1);
    expect(speed).toBe(0);
  });

  test('a 2D racer is held, respawned and timed in pixels', async (context) => {
    const { play } = await setStage(context);
    const game = play(FLAT);
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('requested')).toEqual([[1000, 300]]);
    expect(game.all('respawned')).toEqual([[1000, 300]]);
  });
});

const CAR = `
var trailer := RigidBody3D.new()

func spawn() -> void:
	var root := Node3D.new()
	racer = RigidBody3D.new()
	racer.position = Vector3(-20, 1, 0)
	trailer.position = Vector3(-20, 1, -3)
	for body: RigidBody3D in [racer, trailer]:
		body.gravity_scale = 0.0
		body.can_sleep = false
		body.add_child(shape_of(Vector3.ONE))
		root.add_child(body)
	add_child(root)
	var joint := PinJoint3D.new()
	joint.position = Vector3(-20, 1, -1.5)
	root.add_child(joint)
	joint.node_a = racer.get_path()
	joint.node_b = trailer.get_path()
	client.racer = root

func setup() -> void:
	course.tuning = null
	course.start.rotation.y = PI / 2

func step() -> void:
	racer.linear_velocity = Vector3(SPEED, 0, 0)
	trailer.linear_velocity = racer.linear_velocity
	if reaches(14):
		racer.rotate_y(2.0)
		client.respawn()
		var facts := {car = racer.global_position, trailer = trailer.global_position, nose = racer.global_basis.z}
		facts.speed = racer.linear_velocity.length() + trailer.linear_velocity.length()
		Probe.report("respawned", facts)
`;

const FLAT = `
var sprite := Node2D.new()
var has_fallen := false

func setup() -> void:
	course.free()
	course = GhostlineCourse.new()
	course.start = Marker2D.new()
	course.start.position = Vector2(0, 300)
	course.add_child(course.start)
	for x: float in [1000, 2000]:
		var gate := GhostlineCheckpoint2D.new()
		gate.position = Vector2(x, 300)
		course.add_child(gate)
	add_child(course)
	add_child(sprite)
	client.racer = sprite
	client.placement_requested.connect(func(pose: Transform2D) -> void: Probe.report("requested", pose.origin))

func step() -> void:
	sprite.position.x += 1000 * get_physics_process_delta_time()
	if sprite.position.x > 1500 and not has_fallen:
		has_fallen = true
		client.auto_place = false
		client.respawn()
		client.auto_place = true
		client.respawn()
		Probe.report("respawned", sprite.position)
`;
