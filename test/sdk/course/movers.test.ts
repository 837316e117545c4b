import { describe, expect, test } from 'vitest';
import { inLevel, kitProject } from './kit.js';

const KINDS_3D = ['slides_and_spins', 'by_script', 'on_a_path', 'by_remote_transform'];
/** Jolt's threads fall behind when a loaded machine steps as fast as it can. */
const JOLT_OUTRUN = /job system exceeded/;
const RIDES = [
  ...KINDS_3D.flatMap((kind) => ['GodotPhysics3D', 'Jolt Physics'].map((engine) => [kind, engine])),
  ['animated_2d', 'DEFAULT'],
  ['on_a_path_2d', 'DEFAULT'],
];

test.each(RIDES)('a platform (%s, %s) carries its rider, and the phase reset does not', async (kind, engine) => {
  const project = kitProject(
    { 'main.gd': new URL('rides.gd', import.meta.url) },
    { 'physics/3d/physics_engine': engine },
  );
  const ride = await (await project.run('main.gd', { fixedFps: 60, args: { kind }, allow: JOLT_OUTRUN })).waitFor(
    'done',
  );
  expect(ride.snap).toBeGreaterThan(2);
  expect(ride.dragged).toBeLessThan(0.1);
  expect(ride.travel).toBeGreaterThan(5);
  expect(ride.collider).toBeLessThan(0.002);
  const spins = ['slides_and_spins', 'by_script'].includes(kind);
  if (spins) expect(ride.turn).toBeGreaterThan(1.9);
  // The first step is not carried. On a spinning platform Godot's characters also creep, by spin × speed × step.
  expect(ride.slip).toBeLessThan(spins ? 0.25 : 0.07);
});

const LIFT = `
    var lift: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO)
    var player := animate(lift, {".:position": [Vector3.ZERO, Vector3(0, 4, 0)]})
    var mover: GhostlineMover = add(GhostlineMover.new(), lift)
    assert(player != null and mover != null)`;

describe('the clock of a mover', () => {
  test('two levels that were loaded 3 s apart have every mover in the same pose at the same sim', async () => {
    const { free, raced } = await inLevel(`
    var courses := []
    for _client in 2:
      var level: Node3D = add(Node3D.new())
      courses.append(course_3d(level))
      var lift: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3.ONE, level)
      animate(lift, {".:position": [Vector3.ZERO, Vector3(0, 4, 0)]}).speed_scale = 0.5
      add(GhostlineMover.new(), lift).offset_seconds = 0.5
      var arm: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3.ONE, level)
      add(GhostlineMover.new(), arm).pose_requested.connect(func(sim): arm.position.x = sim)
      await ticks(180)
    var poses = func(): return courses.map(func(each): return [each._model.mover_pose(0).origin.y, each._model.mover_pose(1).origin.x])
    var seen := {free = poses.call()}
    for tick in 91:
      await ticks(1)
      for course in courses:
        course._model.movers.set_sim(tick / 60.0, 0)
    seen.raced = poses.call()
    Probe.finish(seen)`);
    expect(free[0][1] - free[1][1]).toBeCloseTo(3, 1);
    expect(raced[0]).toEqual(raced[1]);
    expect(raced[0]).toEqual([expect.closeTo(2, 4), expect.closeTo(1.5, 4)]);
  });

  test('it runs freely without a course, and runs on from where a race left it', async () => {
    const { alone, held, released } = await inLevel(`${LIFT}
    await ticks(31)
    var seen := {alone = lift.position.y}
    var course := course_3d()
    for _tick in 30:
      await ticks(1)
      course._model.movers.set_sim(1.0, 0)
    seen.held = lift.position.y
    course._model.movers.release(0)
    await ticks(31)
    seen.released = lift.position.y
    Probe.finish(seen)`);
    expect([alone, held, released]).toEqual([1, 2, 3].map((height) => expect.closeTo(height, 1)));
  });

  test('of two clients on one course the first drives, and the second takes over when it leaves', async () => {
    const { both, second } = await inLevel(`${LIFT}
    var course := course_3d()
    var clients := [add(Node.new()), add(Node.new())]
    for _tick in 5:
      await ticks(1)
      course._model.movers.set_sim(1.0, clients[0].get_instance_id())
      course._model.movers.set_sim(0.5, clients[1].get_instance_id())
    var seen := {both = lift.position.y}
    course._model.movers.release(clients[0].get_instance_id())
    course._model.movers.set_sim(0.5, clients[1].get_instance_id())
    course._model.movers.release(clients[0].get_instance_id())
    await ticks(10)
    seen.second = lift.position.y
    Probe.finish(seen)`);
    expect([both, second]).toEqual([2, 1]);
  });

  test("an animation's method track is called once a round, and not by sampling its path", async () => {
    const { calls } = await inLevel(`${LIFT}
    scripted(lift, "var calls := 0\\nfunc clank() -> void: calls += 1")
    var animation := player.get_animation("move")
    animation.loop_mode = Animation.LOOP_LINEAR
    var track := animation.add_track(Animation.TYPE_METHOD)
    animation.track_set_path(track, ".")
    animation.track_insert_key(track, 0.505, {method = "clank", args = []})
    var course := course_3d()
    await ticks(200)
    course._model.geometry(null)
    await ticks(160)
    Probe.finish({calls = lift.get("calls")})`);
    expect(calls).toBe(3);
  });

  test('an animation that wraps round leaves its rider behind', async () => {
    const { fastest } = await inLevel(`
    course_3d()
    var belt: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO, Vector3(20, 1, 4))
    animate(belt, {".:position": [Vector3.ZERO, Vector3(4, 0, 0)]}, 1.0, Animation.LOOP_LINEAR).get_animation("move").track_set_interpolation_loop_wrap(0, false)
    add(GhostlineMover.new(), belt)
    var rider: CharacterBody3D = box(CharacterBody3D.new(), Vector3(0, 1.01, 0))
    var fastest := 0.0
    for _tick in 130:
      await ticks(1)
      rider.velocity = Vector3.DOWN
      rider.move_and_slide()
      fastest = maxf(fastest, rider.get_position_delta().length() * 60)
    Probe.finish({fastest = fastest})`);
    expect(fastest).toBeGreaterThan(3.9);
    expect(fastest).toBeLessThan(5);
  });

  test('freeing a mover gives the part back, and freeing a part keeps the indexes of the rest in a race', async () => {
    const seen = await inLevel(`${LIFT}
    var other: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO)
    var other_player := animate(other, {".:position": [Vector3.ZERO, Vector3(4, 0, 0)]})
    var other_mover: Node = add(GhostlineMover.new(), other)
    var course := course_3d()
    await ticks(2)
    course._model.movers.set_sim(1.0, 0)
    lift.free()
    course._model.movers.set_sim(1.01, 0)
    var seen := {index = course._model.mover_index_of(other.get_node("Shape")), none = course._model.mover_index_of(self)}
    other_mover.free()
    course._model.movers.set_sim(1.02, 0)
    course._model.movers.release(0)
    await ticks(2)
    seen.synced = other.get("sync_to_physics")
    seen.mode = other_player.callback_mode_process
    Probe.finish(seen)`);
    expect(seen).toMatchObject({ index: 1, none: -1, synced: true, mode: 1 });
  });
});
