import { describe, expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { solidsOf } from '../../../mock-server/src/course/solids.js';
import { inLevel } from './kit.js';

/** Drops rays on the level, in Godot's physics and on the course file, and returns the heights that each found. */
function heights({ file, rays }) {
  const solids = solidsOf(courseSchema.parse(file));
  return rays.map(([x, z, godot]) => ({
    x,
    z,
    godot,
    file: solids?.raycast({ x, y: 20, z }, { x, y: -20, z }, 0)?.point.y ?? null,
  }));
}

function expectSameHeights(level, leastHits) {
  const found = heights(level);
  expect(new Set(found.map(({ godot }) => godot?.toFixed(2))).size).toBeGreaterThan(leastHits);
  const differs = ({ godot, file }) => (godot === null) !== (file === null) || Math.abs(godot - file) > 0.1;
  // The referee's round shapes have facets, so a ray at a rim may hit one form and miss the other.
  expect(found.filter(differs).length, JSON.stringify(found.filter(differs))).toBeLessThan(found.length / 200);
}

describe('the course file has the surfaces that Godot has', () => {
  test('in 3D', async () => {
    const level = await inLevel(`
    var course := course_3d()
    var frame: Node3D = add(Node3D.new())
    frame.transform = Transform3D(Basis(Vector3.BACK, 0.02).scaled(Vector3.ONE * 2), Vector3(0, 1, 0))
    var terrain := HeightMapShape3D.new()
    terrain.map_width = 3
    terrain.map_depth = 3
    terrain.map_data = PackedFloat32Array([0, 1, 0, 0.5, 0, 0.2, 1, 0.3, 0])
    var shapes := [BoxShape3D.new(), SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new(), terrain]
    shapes += [PrismMesh.new().create_convex_shape(), TorusMesh.new().create_trimesh_shape()]
    for index in shapes.size():
      shaped(StaticBody3D.new(), shapes[index], Vector3(index * 2.2, 0, 0), frame).rotation = Vector3(0.2, 0.3, 0)
    shaped(StaticBody3D.new(), WorldBoundaryShape3D.new(), Vector3(0, -9, 0))
    var polygon: CollisionPolygon3D = add(CollisionPolygon3D.new(), add(StaticBody3D.new(), frame))
    polygon.polygon = PackedVector2Array([Vector2(15, 0), Vector2(17, 0), Vector2(17, 2), Vector2(16, 0.5), Vector2(15, 1)])
    var block: CSGBox3D = add(CSGBox3D.new(), frame)
    block.position.x = 18
    block.use_collision = true
    var hole: CSGSphere3D = add(CSGSphere3D.new(), block)
    hole.operation = CSGShape3D.OPERATION_SUBTRACTION
    hole.position.y = 0.5
    var library := MeshLibrary.new()
    library.create_item(0)
    library.set_item_shapes(0, [shapes[5], Transform3D.IDENTITY.translated(Vector3(0.3, 0.2, 0))])
    var grid := GridMap.new()
    grid.mesh_library = library
    grid.cell_center_z = false
    grid.cell_scale = 1.5
    grid.set_cell_item(Vector3i(20, 0, 0), 0)
    grid.set_cell_item(Vector3i(21, 1, 0), 0, 16)
    add(grid)
    await ticks(3)
    var rays := []
    for step in 1500:
      var from := Vector3(step * 0.0311 - 2, 20, sin(step) * 1.5)
      var query := PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 40)
      var hit := get_viewport().world_3d.direct_space_state.intersect_ray(query)
      if hit.normal.y > 0.6:
        rays.append([from.x, from.z, hit.position.y])
    Probe.finish({file = file_of(course), rays = rays})`);
    expectSameHeights(level, 150);
  });

  test('in 2D', async () => {
    const level = await inLevel(`
    var course := course_2d()
    var frame: Node2D = add(Node2D.new())
    frame.scale = Vector2(5, 5)
    var segment := SegmentShape2D.new()
    segment.b = Vector2(15, 5)
    var shapes := [RectangleShape2D.new(), CircleShape2D.new(), CapsuleShape2D.new(), segment]
    for index in shapes.size():
      shaped(StaticBody2D.new(), shapes[index], Vector2(index * 40, -10), frame).rotation = 0.4
    shaped(StaticBody2D.new(), WorldBoundaryShape2D.new(), Vector2(0, 700))
    for mode in 2:
      var polygon: CollisionPolygon2D = add(CollisionPolygon2D.new(), add(StaticBody2D.new(), frame))
      polygon.build_mode = mode as CollisionPolygon2D.BuildMode
      polygon.position.x = 160 + mode * 40
      polygon.polygon = PackedVector2Array([Vector2(0, 0), Vector2(30, 0), Vector2(30, -30), Vector2(10, -5), Vector2(0, -9)])
    var tiles := TileSet.new()
    tiles.add_physics_layer()
    var atlas := TileSetAtlasSource.new()
    atlas.texture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_RGB8))
    atlas.create_tile(Vector2i.ZERO)
    tiles.add_source(atlas, 0)
    var tile := atlas.get_tile_data(Vector2i.ZERO, 0)
    tile.add_collision_polygon(0)
    tile.set_collision_polygon_points(0, 0, PackedVector2Array([Vector2(-8, 8), Vector2(8, 8), Vector2(8, -4), Vector2(2, 6)]))
    var map := TileMapLayer.new()
    map.tile_set = tiles
    for flips in 8:
      map.set_cell(Vector2i(16 + flips * 2, -1), 0, Vector2i.ZERO, flips * TileSetAtlasSource.TRANSFORM_FLIP_H)
    add(map, frame)
    await ticks(3)
    var rays := []
    for step in 1000:
      var from := Vector2(step * 2.611 - 100, -2000)
      var query := PhysicsRayQueryParameters2D.create(from, from + Vector2.DOWN * 4000)
      rays.append([from.x / 100, 0, get_viewport().world_2d.direct_space_state.intersect_ray(query).position.y / -100])
    Probe.finish({file = file_of(course), rays = rays})`);
    expectSameHeights(level, 100);
  });
});

/** Each body stands at its own X. */
const kindsByX = ({ geometry }) =>
  Object.fromEntries(geometry.solids.map(({ transform, kind }) => [Math.round(transform[9]), kind]));

test('what the game may change is loose, what the racer passes is passable, and racer and ghosts are not there', async () => {
  const { file } = await inLevel(
    `
    var course := course_3d()
    var at := func(x: int, body: Node = StaticBody3D.new(), parent: Node = self): return box(body, Vector3(x, 0, 0), Vector3.ONE, parent)
    at.call(0)
    at.call(1).collision_layer = 6
    at.call(2).collision_layer = 2
    at.call(3).get_node("Shape").disabled = true
    at.call(4, RigidBody3D.new())
    at.call(5, CharacterBody3D.new())
    at.call(6, AnimatableBody3D.new())
    at.call(7, scripted(StaticBody3D.new()))
    at.call(8, StaticBody3D.new(), add(scripted(Node3D.new())))
    add(Area3D.new(), at.call(9)).body_entered.connect(print)
    animate(at.call(10), {"Shape:disabled": [false, true]})
    animate(at.call(11), {".:visible": [true, false]})
    door = at.call(12)
    at.call(13, scripted(StaticBody3D.new())).add_to_group("ghostline_fixed")
    at.call(14).add_to_group("ghostline_loose")
    at.call(15).constant_linear_velocity = Vector3.ONE
    at.call(16, Area3D.new())
    var racer: CharacterBody3D = at.call(17, CharacterBody3D.new())
    racer.collision_mask = 5
    at.call(1, StaticBody3D.new(), racer)
    racer.add_collision_exception_with(at.call(19))
    at.call(22, CharacterBody3D.new()).set_meta(load("res://addons/ghostline/course/level.gd").GHOST_KEY, true)
    var other_world := SubViewport.new()
    other_world.own_world_3d = true
    at.call(20, StaticBody3D.new(), add(other_world))
    var hall: Node3D = add(scripted(Node3D.new()))
    hall.scene_file_path = "res://hall.tscn"
    for _body in 20:
      at.call(21, StaticBody3D.new(), hall)
    Probe.finish({file = file_of(course, racer)})`,
    { members: 'var door: Node3D' },
  );
  const kinds = (kind, places) => Object.fromEntries(places.map((x) => [x, kind]));
  expect(kindsByX(courseSchema.parse(file))).toEqual({
    ...kinds('fixed', [0, 1, 11, 13, 21]),
    ...kinds('passable', [2, 3, 10, 19]),
    ...kinds('loose', [4, 5, 6, 7, 8, 9, 12, 14, 15]),
  });
});

test('a one-way platform is passable', async () => {
  const { file } = await inLevel(`
    var course := course_2d()
    rectangle(StaticBody2D.new(), Vector2.ZERO)
    rectangle(StaticBody2D.new(), Vector2(100, 0)).get_node("Shape").one_way_collision = true
    Probe.finish({file = file_of(course)})`);
  expect(kindsByX(file)).toEqual({ 0: 'fixed', 1: 'passable' });
});

test('a crate that settles leaves the geometry as it was loaded, so best times carry on, and one that is shoved away does not', async () => {
  const { falling, settled, shoved, height } = await inLevel(`
    var course := course_3d()
    box(StaticBody3D.new(), Vector3.ZERO, Vector3(40, 1, 40))
    var crate: RigidBody3D = box(RigidBody3D.new(), Vector3(5, 2, 0))
    crate.rotation.z = 0.3
    await ticks(5)
    var seen := {falling = file_of(course).geometry}
    await ticks(120)
    seen.settled = file_of(course).geometry
    seen.height = crate.position.y
    crate.position.x = 15
    seen.shoved = file_of(course)
    Probe.finish(seen)`);
  expect(height).toBeCloseTo(1, 1);
  expect(settled).toEqual(falling);
  expect(kindsByX(shoved)).toEqual({ 0: 'fixed', 15: 'loose' });
});

test('the summary holds while the scene runs and a racer spawns, and what has changed since loading is loose', async () => {
  const { early, late, file, rebuilt } = await inLevel(`
    var course := course_3d()
    var walls := range(3).map(func(x): return box(StaticBody3D.new(), Vector3(x, 0, 0)))
    box(RigidBody3D.new(), Vector3(30, 0, 0))
    var lift: Node3D = box(AnimatableBody3D.new(), Vector3.ZERO)
    lift.get_node("Shape").position.x = 9
    animate(lift, {".:position": [Vector3.ZERO, Vector3(0, 4, 0)], ".:rotation": [Vector3.ZERO, Vector3.ONE]})
    add(GhostlineMover.new(), lift)
    var seen := {early = course._model.outline(null).geometrySummary}
    await ticks(100)
    walls[1].free()
    walls[2].position.x = 3
    box(StaticBody3D.new(), Vector3(4, 0, 0))
    var racer: Node = box(CharacterBody3D.new(), Vector3.ZERO)
    seen.late = course._model.outline(racer).geometrySummary
    seen.file = file_of(course, racer)
    add(GhostlineCheckpoint3D.new(), course)
    seen.rebuilt = course._model.outline(racer).geometrySummary
    Probe.finish(seen)`);
  expect(early).toEqual({ solids: 4, movers: 1, originSum: { x: 12, y: 0, z: 0 }, sizeSum: 10.928 });
  expect(late).toEqual(early);
  expect(kindsByX(file)).toEqual({
    0: 'fixed',
    1: 'loose',
    2: 'loose',
    3: 'loose',
    4: 'loose',
    9: 'fixed',
    30: 'loose',
  });
  expect(rebuilt.originSum.x).toBe(16);
});

test("movers' paths are sampled without a trace, and one that cannot be foretold is loose", async () => {
  const { file, before, after } = await inLevel(`
    var course := course_3d()
    var bodies := range(5).map(func(_index): return box(AnimatableBody3D.new(), Vector3.ZERO))
    animate(bodies[0], {".:position": [Vector3.ZERO, Vector3(0, 4, 0)]})
    add(GhostlineMover.new(), bodies[0]).offset_seconds = 1
    bodies[1].reparent(bodies[0])
    for index in [1, 2, 3]:
      var mover: GhostlineMover = add(GhostlineMover.new(), bodies[index])
      mover.period_seconds = [0, 3, 2, 0][index]
      mover.pose_requested.connect(func(sim): bodies[index].position.x = sin(sim * TAU / 3))
    animate(bodies[4], {".:position": [Vector3.ZERO, Vector3(0, 0, 5)]}, 5.0, Animation.LOOP_NONE)
    add(GhostlineMover.new(), bodies[4])
    await ticks(40)
    var poses := func(): return bodies.map(func(body): return body.global_position)
    var seen := {before = poses.call(), file = file_of(course)}
    seen.after = poses.call()
    Probe.finish(seen)`);
  const { geometry } = courseSchema.parse(file);
  expect(after).toEqual(before);
  expect(geometry?.solids.map(({ mover, kind }) => [mover, kind])).toEqual(
    ['fixed', 'fixed', 'loose', 'loose', 'fixed'].map((kind, index) => [index, kind]),
  );
  const [lift, carried, , , door] = geometry?.movers ?? [];
  expect([lift, carried, door]).toMatchObject([
    { seconds: 4, loops: true },
    { seconds: 12, loops: true },
    { seconds: 5, loops: false },
  ]);
  expect(lift?.poses[15]?.slice(9)).toEqual([0, 3, 0]);
  expect(carried?.poses[15]?.slice(9)).toEqual([0.866, 3, 0]);
  expect(door?.poses.at(-1)?.slice(9)).toEqual([0, 0, 5]);
});

test('a level past the limit is raced without surfaces, with a warning', async () => {
  const { file, lines } = await inLevel(
    `
    var course := course_3d()
    var terrain := HeightMapShape3D.new()
    terrain.map_width = 401
    terrain.map_depth = 401
    shaped(StaticBody3D.new(), terrain, Vector3.ZERO)
    Probe.finish({file = file_of(course)})`,
    { allow: /without surfaces/ },
  );
  expect(lines.join('\n')).toMatch(/320000 triangles, and the limit is 200000.*raced without surfaces/);
  expect(solidsOf(courseSchema.parse(file))).toBeNull();
});
