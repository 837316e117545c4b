import { describe, expect, test } from 'vitest';
import { CLEAN_FINISH, gatesOf, resultOf, setStage } from './stage.js';

/** Replaces the runner's scene with a 2D one, whose `walker` a test moves. A metre is 50 pixels. */
const FLAT = `
var level := Node2D.new()
var walker := CharacterBody2D.new()

func box_2d(holder: Node2D, at: Vector2, size: Vector2) -> Node2D:
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = size
	holder.add_child(shape)
	holder.position = at
	level.add_child(holder)
	return holder

func gate_2d(at: Vector2, is_alternative := false) -> void:
	var gate := GhostlineCheckpoint2D.new()
	gate.position = at
	gate.size = 200
	gate.is_alternative = is_alternative
	course.add_child(gate)

func flatten() -> void:
	course.free()
	racer.free()
	course = GhostlineCourse.new()
	course.pixels_per_meter = 50
	course.tuning = GhostlineTuning.character(50)
	course.start = Marker2D.new()
	course.add_child(course.start)
	box_2d(StaticBody2D.new(), Vector2(0, 50), Vector2(9000, 50))
	client.racer = box_2d(walker, Vector2.ZERO, Vector2(30, 50))
	add_child(level)

func walk(delta: float, pixels: float) -> void:
	walker.velocity = Vector2(pixels, walker.velocity.y + 1500 * delta)
	walker.move_and_slide()
`;

describe.concurrent('an honest game is not struck', () => {
  test('in 2D, by an alternative gate and a respawn point, growing, and paused in its own goal', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `${FLAT}
var marks := [350, 750]

func setup() -> void:
	flatten()
	gate_2d(Vector2(200, -900))
	gate_2d(Vector2(250, 0), true)
	gate_2d(Vector2(1000, 0))
	var point := GhostlineRespawnPoint2D.new()
	point.position = Vector2(600, -60)
	point.radius = 100
	course.add_child(point)
	add_child(course)
	var goal: Area2D = box_2d(Area2D.new(), Vector2(1000, 0), Vector2(100, 200))
	goal.body_entered.connect(func(body: Node) -> void: get_tree().paused = body == walker)
	client.placed.connect(func() -> void: Probe.report("at", walker.position))

func step() -> void:
	walk(get_physics_process_delta_time(), 450)
	if walker.position.x > 780 and walker.scale.y < 2.5:
		walker.scale += Vector2(0.2, 0.2)
		walker.position.y -= 5
	if not marks.is_empty() and walker.position.x > marks[0]:
		marks.pop_front()
		client.respawn()
`;
    const game = play(script);
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('at').slice(-2).flat().map(Math.round)).toEqual([250, 0, 600, -60]);
    expect(heard.states.findLast(({ body }) => body).body.below).toBeGreaterThan(1.2);
    expect(heard.states.findLast(({ atGoal }) => atGoal).position.x).toBeLessThan(19);
  });

  test('that hops in _process at 47 frames a second with slow frames, in a level that shifts', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
func setup() -> void:
	Engine.max_fps = 47
	course.tuning.max_horizontal_speed = SPEED
	course.tuning.gravity = 20
	shift(Vector3(-7.3, 0, 1.1))
	client.joined.connect(func(_id: int) -> void: shift(Vector3(300.7, 20.1, 0)))

func shift(by: Vector3) -> void:
	for node: Node in get_children() + course.get_children():
		if node is Node3D:
			node.position += by

func _physics_process(_delta: float) -> void:
	pass

func _process(delta: float) -> void:
	if not racing:
		return
	run_time += delta
	var phase := fmod(run_time, 0.8)
	racer.position = course.start.position + Vector3(SPEED * run_time, 10 * phase * (0.8 - phase), 0)
	if Engine.get_process_frames() % 40 == 0:
		OS.delay_msec(120)
		shift(Vector3(-9, 0, 0))
`;
    const game = play(script, { args: { gates: [15, 30] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(new Set(heard.states.map(({ cuts }) => cuts))).toEqual(new Set([0]));
  });

  test('that pauses in mid-hop, and is still timed by its physics steps', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
func step() -> void:
	if racer.is_on_floor():
		racer.velocity.y = 5.0
	if [4, 11, 18].any(reaches):
		get_tree().set_deferred("paused", true)
		await get_tree().create_timer(0.6).timeout
		await get_tree().physics_frame
		get_tree().paused = false
`;
    expect(await resultOf(play(script, { args: { gates: [15, 25] } }))).toMatchObject(CLEAN_FINISH);
    expect(heard.states.filter(({ sim }) => Math.abs(sim * 60 - Math.round(sim * 60)) > 0.02)).toEqual([]);
  });

  test('that gives its racer and client a new parent, and reloads to its own flag', async (context) => {
    const { play } = await setStage(context);
    const script = `
func setup() -> void:
	racer.position.x = Engine.get_meta("flag", 0.0)

func step() -> void:
	if reaches(3) and not Engine.has_meta("flag"):
		var deck := Node3D.new()
		add_child(deck)
		client.reparent(racer)
		racer.reparent(deck)
	if reaches(22) and not Engine.has_meta("flag"):
		Engine.set_meta("flag", 13.0)
		get_tree().reload_current_scene()
`;
    const game = play(script, { args: { gates: [6, 20, 24] } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('race_started')).toHaveLength(2);
    expect(game.all('progress_reset')).toMatchObject([{ gates_passed: 1 }]);
    expect(gatesOf(game)).toEqual([0, 1, 1, 2]);
  });

  test.for([
    ['a script', ''],
    ['its own word', 'client.grounded = true'],
  ])('that floats high by %s, through the very edge of a gate in a bend', async ([, report], context) => {
    const { play } = await setStage(context);
    const script = `
func setup() -> void:
	course.start.position.y = 2.5
	${report}
	course.tuning.max_horizontal_speed = 20
	for index in 3:
		var gate: Node3D = course.get_child(index + 1)
		var angle := 0.83 * (index + 1)
		gate.position = on_bend(angle, 8.0 + 2.98)
		gate.rotation.y = -PI / 2 - angle

func on_bend(angle: float, radius: float) -> Vector3:
	return Vector3(radius * sin(angle), 2.5, 8.0 - radius * cos(angle))

func _physics_process(delta: float) -> void:
	if racing:
		run_time += delta
		racer.position = on_bend(minf(2.4 * run_time, 3.0), 8.0)
`;
    expect(await resultOf(play(script))).toMatchObject(CLEAN_FINISH);
  });

  test('whose character rises from the floor on a spring, and is stopped when its hitbox meets the goal', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
func setup() -> void:
	var hitbox := Area3D.new()
	hitbox.add_child(shape_of(Vector3(1.8, 2, 1.8)))
	racer.add_child(hitbox)
	var goal := Area3D.new()
	goal.add_child(shape_of(Vector3(2, 6, 6)))
	goal.position = Vector3(30, 3, 0)
	goal.area_entered.connect(func(_area: Area3D) -> void: get_tree().paused = true)
	add_child(goal)

func _physics_process(delta: float) -> void:
	var lift: float = 60 * (2.2 - racer.position.y) - 6 * racer.velocity.y if racing else -9.8
	racer.velocity = Vector3(SPEED if racing else 0.0, racer.velocity.y + lift * delta, 0)
	racer.move_and_slide()
`;
    const result = await resultOf(play(script));
    expect([heard.violations, result]).toMatchObject([[], CLEAN_FINISH]);
  });

  test('that rides a CharacterBody with a mover, with no speed left to loose solids', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
func setup() -> void:
	speed = 0.0
	course.tuning.max_horizontal_speed = 2
	course.tuning.max_carry_speed = 0
	course.start.position.y = 3.0
	var ferry := CharacterBody3D.new()
	ferry.add_child(shape_of(Vector3(6, 0.5, 6)))
	ferry.position.y = 1.75
	var mover := GhostlineMover.new()
	mover.period_seconds = 8.0
	mover.pose_requested.connect(func(sim: float) -> void: ferry.position.x = 10 - 10 * cos(sim * TAU / 8.0))
	ferry.add_child(mover)
	add_child(ferry)
`;
    expect(await resultOf(play(script, { args: { gates: [14] } }))).toMatchObject(CLEAN_FINISH);
    expect(heard.states.some(({ mover }) => mover)).toBe(true);
  });
});
