import { Shapes } from './shapes';

/** A box or cylinder collider that draws itself, so that dragging its handles in the editor reshapes both. */
@tool
export class Block extends CollisionShape3D {
  @exports material: Material | null = null;
  /** Hangs a rock under the block, which makes it an island. */
  @exports rock: Material | null = null;

  _ready(): void {
    if (this.shape === null || !Shapes.are_drawn()) return;
    this.shape.changed.connect(this._dress);
    this._dress();
  }

  private _dress(): void {
    for (const child of this.get_children()) {
      if (child.owner === null) child.queue_free();
    }
    const solid = this.shape;
    if (solid instanceof BoxShape3D) {
      Shapes.add(this, Shapes.box(solid.size), this.material, Vector3.ZERO);
      this._hang_rock(solid.size);
    } else if (solid instanceof CylinderShape3D) {
      Shapes.add(this, Shapes.cone(solid.radius, solid.radius, solid.height, 48), this.material, Vector3.ZERO);
      this._hang_rock(Vector3(2.0 * solid.radius, solid.height, 2.0 * solid.radius));
    }
  }

  private _hang_rock(size: Vector3): void {
    if (this.rock === null) return;
    const depth: float = minf(size.x, size.z) * 0.6;
    const at = Vector3(0.0, -0.5 * (size.y + depth), 0.0);
    Shapes.add(this, Shapes.cone(0.49, 0.1, 1.0, 9), this.rock, at).scale = Vector3(size.x, depth, size.z);
  }
}
