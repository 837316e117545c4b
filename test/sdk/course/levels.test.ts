import { expect, test } from 'vitest';
import { courseSchema } from '../../../mock-server/src/course/course.js';
import { looseWarning } from '../../../mock-server/src/course/loose-share.js';
import { inLevel } from './kit.js';

const members = `var kept: Node
func grid(parent: Node, cells: int, x: float) -> GridMap:
\tvar map := GridMap.new()
\tmap.mesh_library = MeshLibrary.new()
\tmap.mesh_library.create_item(0)
\tmap.mesh_library.set_item_shapes(0, [BoxShape3D.new(), Transform3D.IDENTITY])
\tfor z in cells:
\t\tmap.set_cell_item(Vector3i(0, -1, -z), 0)
\tmap.position.x = x - 1
\treturn add(map, parent)
func stage() -> Node3D:
\tvar root: Node3D = add(scripted(Node3D.new()))
\troot.scene_file_path = "res://stage.tscn"
\treturn root`;

const FLOOR = 'Vector3(0, -1, -10), Vector3(8, 1, 60)';

async function exported(level, allow = undefined) {
  const script = `
    var course := course_3d()
    ${level}
    Probe.finish({file = file_of(course)})`;
  const { file, lines } = await inLevel(script, { members, allow });
  const kinds = Object.fromEntries(file.geometry.solids.map(({ transform, kind }) => [Math.round(transform[9]), kind]));
  return { file, kinds, lines };
}

test.each([
  ['a GridMap under a scripted root', 'grid(stage(), 30, 0)', 'fixed'],
  ['one mesh under a scripted root', `box(StaticBody3D.new(), ${FLOOR}, stage())`, 'fixed'],
  ['a floor with a scripted coin', `add(scripted(Area3D.new()), box(StaticBody3D.new(), ${FLOOR}))`, 'fixed'],
  ['a GridMap whose cells a script may change', 'kept = grid(stage(), 30, 0)', 'passable'],
])('%s is a level, and keeps the summary that release 0.1.0 gave it', async (_, level, kind) => {
  const { file, kinds } = await exported(level);
  expect(kinds).toEqual({ 0: kind });
  expect(file).toMatchObject({ version: 1, geometrySummary: { solids: 0, sizeSum: 0 } });
});

test('a scripted raft of a few cells is no level, and what can only vanish can be marked so', async () => {
  const { kinds } = await exported(`box(StaticBody3D.new(), ${FLOOR})
    grid(stage(), 4, 20)
    box(scripted(StaticBody3D.new()), Vector3(30, 0, 0)).add_to_group("ghostline_passable")`);
  expect(kinds).toEqual({ 0: 'fixed', 20: 'loose', 30: 'passable' });
});

test('the developer is told when much of a course is loose, and why', async () => {
  const { file, lines } = await exported(`box(scripted(StaticBody3D.new()), ${FLOOR}).name = "Ground"`, /is loose/);
  expect(lines.join('\n')).toMatch(/100% of the course is loose, because "Ground" has a script.*ghostline_fixed/);
  expect(looseWarning(courseSchema.parse(file))).toMatch(/100% of course ".*" is loose.* 10 m\/s/);
});

test('a carry speed and a zone are in metres in 2D, and a course without them stays version 1', async () => {
  const { plain, told } = await inLevel(`
    var course := course_2d()
    var pad: GhostlineZone2D = add(GhostlineZone2D.new())
    pad.kind = GhostlineZone2D.Kind.BOOST
    var plain := file_of(course)
    course.tuning.max_carry_speed = 300
    pad.boost_mode = GhostlineZone2D.BoostMode.SET
    pad.boost_steerable = false
    pad.boost_fade = 500
    Probe.finish({plain = plain, told = file_of(course)})`);
  expect(courseSchema.parse(plain)).toMatchObject({ version: 1, tuning: { maxCarrySpeed: 10 } });
  const zones = [{ mode: 'set', steerable: false, fade: 5 }];
  expect(courseSchema.parse(told)).toMatchObject({ version: 2, tuning: { maxCarrySpeed: 3 }, zones });
});
