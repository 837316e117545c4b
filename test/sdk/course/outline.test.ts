import { expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { inLevel } from './kit.js';

const near = (x, y, z) => ({ x: expect.closeTo(x, 3), y: expect.closeTo(y, 3), z: expect.closeTo(z, 3) });

test('gates and zones under a scaled and turned parent are measured in the world', async () => {
  const { file, inside, outside, facing } = await inLevel(`
    var course := course_3d()
    course.course_name = "Cañón"
    course.laps = 2
    var frame: Node3D = add(Node3D.new(), course)
    frame.transform = Transform3D(Basis(Vector3.UP, -PI / 2).scaled_local(Vector3(2, 3, 4)), Vector3(10, 0, 0))
    var gate: GhostlineCheckpoint3D = add(GhostlineCheckpoint3D.new(), frame)
    gate.size = Vector2(5, 2)
    gate.position.z = -1
    gate.respawn_point = add(Marker3D.new(), gate)
    gate.respawn_point.position.y = -1
    var zones := []
    for kind in 4:
      zones.append(add(GhostlineZone3D.new(), frame))
      zones[kind].kind = kind
      zones[kind].exit = gate
    zones[0].name = "Moon"
    Probe.finish({
      file = file_of(course), facing = -course._model.respawn_pose(4).basis.z,
      inside = zones[0].contains(Vector3(17.9, 5.9, 3.9)), outside = zones[0].contains(Vector3(10, 0, 4.1))})`);
  const course = courseSchema.parse(file);
  expect(course).toMatchObject({ name: 'Cañón', laps: 2, tickRate: 60, pixelsPerMeter: null, geometrySummary: null });
  expect(course.gates[1]).toEqual({
    center: near(14, 0, 0),
    forward: near(1, 0, 0),
    up: near(0, 1, 0),
    width: 10,
    height: 6,
    respawn: near(14, -3, 0),
  });
  expect(course.zones).toMatchObject([
    { name: 'Moon', kind: 'gravity', gravityScale: 0.3, center: near(10, 0, 0), size: near(8, 12, 16) },
    { name: 'wind zone 1', acceleration: near(5, 0, 0) },
    { velocity: near(10, 0, 0), seconds: 2 },
    { exit: near(14, 0, 0) },
  ]);
  expect([inside, outside]).toEqual([true, false]);
  expect(facing[0]).toBeCloseTo(1);
});

test('a 2D course is in metres with Y up, its tuning too', async () => {
  const { file, inside } = await inLevel(`
    var course := course_2d()
    course.pixels_per_meter = 50
    course.tuning = GhostlineTuning.pogo(50)
    course.start.position = Vector2(100, 50)
    add(GhostlineCheckpoint2D.new(), course).rotation = -PI / 2
    var zone: GhostlineZone2D = add(GhostlineZone2D.new())
    zone.kind = GhostlineZone2D.Kind.BOOST
    zone.rotation = -PI / 2
    zone.size = Vector2(100, 50)
    Probe.finish({file = file_of(course), inside = zone.contains(Vector2(20, -45)), pogo = GhostlineTuning.pogo().gravity})`);
  const course = courseSchema.parse(file);
  expect(course).toMatchObject({ pixelsPerMeter: 50, start: near(2, -1, 0), tuning: { gravity: 20 } });
  expect(course.gates).toMatchObject([
    { center: near(40, 4, 0), forward: near(1, 0, 0), up: near(0, 1, 0), height: 8 },
    { forward: near(0, 1, 0) },
  ]);
  expect(course.zones).toMatchObject([{ velocity: near(0, 20, 0), up: near(-1, 0, 0), size: near(2, 1, 2) }]);
  expect(inside).toBe(true);
});

test('a pose that is read from one node and set on another keeps its scale and mirroring', async () => {
  const { errors } = await inLevel(`
    var course := course_2d()
    var random := RandomNumberGenerator.new()
    random.seed = 7
    var errors := []
    for turn in 40:
      var flat: Array = [add(Node2D.new()), add(Node2D.new())]
      flat[0].transform = Transform2D(random.randf_range(-PI, PI), Vector2(2 if turn % 2 else -2, 3), 0, Vector2(70, -30))
      flat[1].scale = Vector2(2, 3)
      course._model.set_pose(flat[1], course._model.pose_of(flat[0]))
      errors.append((flat[0].transform * Vector2.ONE).distance_to(flat[1].transform * Vector2.ONE))
      var solid: Array = [add(Node3D.new()), add(Node3D.new())]
      for node in solid:
        node.rotation = Vector3(random.randf(), random.randf() * 6, random.randf())
        node.scale = Vector3(1, 2, 3)
      solid[0].position = Vector3(4, 5, 6)
      course._model.set_pose(solid[1], course._model.pose_of(solid[0]))
      errors.append((solid[0].transform * Vector3.ONE).distance_to(solid[1].transform * Vector3.ONE))
    Probe.finish({errors = errors})`);
  expect(errors).toHaveLength(80);
  expect(Math.max(...errors)).toBeLessThan(0.001);
});

test('a course that cannot be raced says why and how to mend it', async () => {
  const { problems } = await inLevel(`
    var course := GhostlineCourse.new()
    const Problems = preload("res://addons/ghostline/course/problems.gd")
    var problems := [Problems.of_course(course)]
    add(course)
    problems.append(Problems.of_course(course))
    var gate: GhostlineCheckpoint3D = add(GhostlineCheckpoint3D.new(), course)
    gate.name = "Finish"
    problems.append(Problems.of_course(course))
    course.start = add(Marker2D.new())
    problems.append(Problems.of_course(course))
    course.start = add(Marker3D.new())
    gate.size.x = 0
    problems.append(Problems.of_course(course))
    gate.size.x = 1
    var zone: GhostlineZone3D = add(GhostlineZone3D.new())
    zone.name = "Portal"
    zone.kind = GhostlineZone3D.Kind.TELEPORTER
    problems.append(Problems.of_course(course))
    zone.set("kind", 9)
    problems.append(Problems.of_course(course))
    zone.free()
    problems.append(Problems.of_course(course))
    course.start.free()
    problems.append(Problems.of_course(course))
    Probe.finish({problems = problems})`);
  expect(problems).toEqual(
    [
      /not in the scene tree/,
      /no gates\. Add a GhostlineCheckpoint3D/,
      /no start\. Add a Marker3D/,
      /is 2D, and "Finish" is not/,
      /"Finish" has no area/,
      /"Portal" has no exit/,
      /"Portal" has the unknown kind 9/,
      /^$/,
      /no start/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('a start on a moving platform is where the platform begins, however long the scene has run', async () => {
  const { start, respawn, height } = await inLevel(`
    var course := course_3d()
    var lift: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO)
    animate(lift, {".:position": [Vector3.UP, Vector3(0, 4, 0)]})
    add(GhostlineMover.new(), lift)
    course.start = add(Marker3D.new(), lift)
    await ticks(60)
    Probe.finish({start = course._model.outline(null).start, respawn = course._model.respawn_pose(0).origin, height = lift.position.y})`);
  expect(start).toEqual(near(0, 1, 0));
  expect(respawn).toEqual([0, 1, 0]);
  expect(height).toBeGreaterThan(2);
});
