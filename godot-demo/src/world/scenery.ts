import { Shapes } from './shapes';

/** Scatters clouds under a course, and wooded islets around it. */
@tool
export class Scenery extends Node3D {
  /** The half-widths of the area, around this node, that islets keep out of. */
  @exports clearing: Vector2 = Vector2(50.0, 60.0);
  @exports turf: Material | null = null;
  @exports rock: Material | null = null;
  @exports leaves: Color = Color('#2f9e83');
  @exports clouds: Color = Color('#fff1ec');
  private _random: RandomNumberGenerator = new RandomNumberGenerator();

  _ready(): void {
    if (!Shapes.are_drawn()) return;
    this._random.seed = 7;
    this._add_clouds();
    this._add_islets();
  }

  private _add_clouds(): void {
    const puffs: Transform3D[] = [];
    for (const _cloud of range(110)) {
      const center = this._around(this._random.randf() * TAU, this._random.randf_range(0.2, 3.2), -34.0, -20.0);
      for (const puff of range(-2, 3)) {
        const size: float = this._random.randf_range(5.0, 8.5) - 1.3 * absi(puff);
        const at = gd.ops.add(center, Vector3(puff * 5.0, 0.0, this._random.randf_range(-4.0, 4.0)));
        puffs.append(this._stretched(Vector3(size, size * 0.62, size), at));
      }
    }
    const material = Shapes.paint(Color(this.clouds, 1.0).darkened(0.6));
    material.emission_enabled = true;
    material.emission = this.clouds.darkened(0.2);
    material.disable_receive_shadows = true;
    this._scatter(Shapes.ball(1.0), material, puffs);
  }

  private _add_islets(): void {
    const tops: Transform3D[] = [];
    const rocks: Transform3D[] = [];
    const trees: Transform3D[] = [];
    for (const islet of range(30)) {
      const at = this._around((islet * TAU) / 30.0, this._random.randf_range(1.25, 2.2), -10.0, 12.0);
      const radius: float = this._random.randf_range(3.0, 7.0);
      tops.append(this._stretched(Vector3(radius, 1.0, radius), at));
      const under = Vector3(at.x, at.y - 0.5 - 0.7 * radius, at.z);
      rocks.append(this._stretched(Vector3(radius, 1.4 * radius, radius), under));
      for (const tree of range(3)) {
        const foot = gd.ops.add(at, Vector3(0.5 * radius, 0.0, 0.0).rotated(Vector3.UP, tree * 2.1 + islet));
        const size: float = radius * this._random.randf_range(0.2, 0.36);
        for (const tier of range(3)) {
          const girth: float = size * (1.0 - 0.24 * tier);
          const middle = Vector3(foot.x, foot.y + 0.5 + size * (0.8 + 0.8 * tier), foot.z);
          trees.append(this._stretched(Vector3(girth, 1.7 * girth, girth), middle));
        }
      }
    }
    this._scatter(Shapes.cone(1.0, 1.0, 1.0, 20), this.turf, tops);
    this._scatter(Shapes.cone(0.95, 0.12, 1.0, 7), this.rock, rocks);
    this._scatter(Shapes.cone(0.0, 1.0, 1.0, 8), Shapes.paint(this.leaves), trees);
  }

  private _around(angle: float, reach: float, lowest: float, highest: float): Vector3 {
    const height: float = this._random.randf_range(lowest, highest);
    return Vector3(cos(angle) * this.clearing.x * reach, height, sin(angle) * this.clearing.y * reach);
  }

  private _stretched(size: Vector3, at: Vector3): Transform3D {
    return Transform3D(Basis.from_scale(size), at);
  }

  private _scatter(mesh: Mesh, material: Material | null, poses: Transform3D[]): void {
    const copies = new MultiMesh();
    copies.transform_format = MultiMesh.TRANSFORM_3D;
    copies.mesh = mesh;
    copies.instance_count = poses.size();
    for (const i of range(poses.size())) copies.set_instance_transform(i, poses[i]);
    const instance = new MultiMeshInstance3D();
    instance.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    instance.multimesh = copies;
    instance.material_override = material;
    instance.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF;
    this.add_child(instance);
  }
}
