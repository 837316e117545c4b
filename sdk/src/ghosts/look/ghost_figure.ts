import { _Visuals } from '../../channels/visuals';
import { _Level } from '../../course/level';
import { _GhostSkin } from './ghost_skin';
import { _NameLabel } from './name_label';
import { _OwnResources } from './own_resources';

export namespace _GhostFigure {
  export const DEFAULT_OPACITY: float = 0.55;
  export const LAYERS_KEY: string = '_ghostline_layers';
}

/** The node that stands for a ghost: made harmless, then posed, faded and told about its racer. */
export class _GhostFigure extends RefCounted {
  node: Node;
  /** The node again, in 3D. */
  spatial: Node3D | null = null;

  private _flat: Node2D | null = null;
  private _flat_scale: Vector2 = Vector2.ONE;
  private _skin: _GhostSkin;
  private _is_default: boolean;
  private _near_meters: float;
  private _full_opacity: float = 1.0;
  private _presence: float = 0.0;
  private _label: Node | null = null;
  private _flat_label: Label | null = null;
  private _label_offset: Vector2 = Vector2.ZERO;
  private _is_veiled: boolean = false;

  /** `ghost` is not in the tree yet. */
  constructor(ghost: Node, is_default: boolean) {
    this.node = ghost;
    this.spatial = gd.as(ghost, Node3D);
    this._flat = gd.as(ghost, Node2D);
    if (this.spatial !== null) this.spatial.transform = Transform3D(Basis.from_scale(this.spatial.scale), Vector3.ZERO);
    if (this._flat !== null) {
      this._flat_scale = this._flat.scale.abs();
      this._flat.transform = Transform2D(0.0, this._flat_scale, 0.0, Vector2.ZERO);
    }
    ghost.set_meta(_Level.GHOST_KEY, true);
    // It is placed every frame, and interpolating that again would smear each cut.
    ghost.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;

    const bounds: AABB = _Visuals.bounds_of(ghost);
    const near_meters: float = clampf(bounds.get_longest_axis_size(), 0.2, 2.4) / 2.0;
    this._is_default = is_default;
    this._near_meters = near_meters;
    this._disarm(ghost);
    this._skin = new _GhostSkin(ghost, near_meters);
    if (!is_default) return;
    if (this.spatial !== null) this._label = _NameLabel.above_3d(bounds, this.spatial, near_meters * 2.0);
    else {
      this._flat_label = _NameLabel.above_2d();
      this._label_offset = _NameLabel.offset_2d(this._flat_label, bounds);
      this._label = this._flat_label;
    }
    ghost.add_child(this._label);
  }

  /** False if the game has freed the node. */
  place(position: Vector3, rotation: Quaternion, pixels_per_meter: float): boolean {
    if (!is_instance_valid(this.node)) return false;
    if (this.spatial !== null) {
      // GDScript binds a method when it compiles, but looks a property up by name each time.
      this.spatial.set_position(position);
      this.spatial.set_quaternion(rotation);
    } else if (this._flat !== null) {
      const origin: Vector2 = gd.ops.mul(Vector2(position.x, -position.y), pixels_per_meter);
      const basis: Basis = Basis(rotation);
      // A racer that is mirrored in 2D has turned round about Y in 3D.
      const width: float = basis.z.z < 0.0 ? -this._flat_scale.x : this._flat_scale.x;
      const down: Vector2 = Vector2(-basis.y.x, basis.y.y).normalized();
      this._flat.transform = Transform2D(
        gd.ops.mul(down.orthogonal(), width),
        gd.ops.mul(down, this._flat_scale.y),
        origin,
      );
      if (is_instance_valid(this._flat_label) && this._flat_label !== null) {
        this._flat_label.position = gd.ops.add(origin, this._label_offset);
      }
    }
    return true;
  }

  /** How opaque it is when all there. Below 0, a default ghost is translucent and a game's own scene is as it is. */
  set_opacity(opacity: float): void {
    if (!is_instance_valid(this.node)) return;
    const usual: float = this._is_default ? _GhostFigure.DEFAULT_OPACITY : 1.0;
    this._full_opacity = opacity < 0.0 ? usual : minf(opacity, 1.0);
    // What no translucent material can fade near the camera is hidden there.
    for (const part of _Level.subtree(this.node)) {
      const fades: boolean = this._full_opacity < 1.0 && !(part instanceof SpriteBase3D);
      if (part instanceof GeometryInstance3D && !fades && part.visibility_range_begin === 0.0) {
        part.visibility_range_begin = this._near_meters * 1.5;
      }
    }
    if (this._presence > 0.0) this.set_presence(this._presence);
  }

  /** From 0 for gone to 1 for all there. */
  set_presence(presence: float): void {
    this._presence = presence;
    this._skin.set_opacity(presence * this._full_opacity);
    if (!is_instance_valid(this._label) || this._label === null) return;
    const alpha: float = this._full_opacity > 0.0 ? minf(presence * 2.0, 1.0) : 0.0;
    this._label.set_indexed(NodePath('modulate:a'), alpha);
    if (this._flat_label === null) this._label.set_indexed(NodePath('outline_modulate:a'), alpha);
  }

  /** Takes it off every render layer, or puts it back. `visible` is left to the game. */
  set_veiled(is_veiled: boolean): void {
    if (is_veiled === this._is_veiled || !is_instance_valid(this.node)) return;
    this._is_veiled = is_veiled;
    const parts: Node[] = this.node.find_children('*', '', true, false);
    parts.append(this.node);
    for (const part of parts) {
      if (!(part instanceof VisualInstance3D || part instanceof CanvasItem)) continue;
      const property: string = part instanceof CanvasItem ? 'visibility_layer' : 'layers';
      if (is_veiled) part.set_meta(_GhostFigure.LAYERS_KEY, part.get(property));
      part.set(property, is_veiled ? 0 : part.get_meta(_GhostFigure.LAYERS_KEY, part.get(property)));
    }
  }

  describe(racer_name: string, away: boolean): void {
    this.tell('racer_name', racer_name);
    this.tell('racer_away', away);
    if (is_instance_valid(this._label) && this._label !== null)
      this._label.set('text', _NameLabel.text_for(racer_name, away));
  }

  /** Sets metadata on the root, and its script's variable of that name if it has one. */
  tell(key: string, value: unknown): void {
    this.node.set_meta(key, value);
    this.node.set(key, value);
  }

  private _disarm(part: Node): void {
    if (part instanceof CollisionObject3D || part instanceof CollisionObject2D || part instanceof CSGShape3D) {
      part.set('collision_layer', 0);
      part.set('collision_mask', 0);
      for (const property of ['monitoring', 'monitorable', 'use_collision', 'sync_to_physics'])
        part.set(property, false);
      part.set('freeze', true);
    } else if (part instanceof CollisionShape3D || part instanceof CollisionPolygon3D) part.disabled = true;
    else if (part instanceof CollisionShape2D || part instanceof CollisionPolygon2D) part.disabled = true;
    else if (part instanceof Camera3D) part.current = false;
    else if (part instanceof Camera2D) part.enabled = false;
    else if (part instanceof AnimationMixer && !this._is_default) _OwnResources.claim_animated(part);
    else if (part instanceof Skeleton2D) _OwnResources.claim_modifications(part);
    for (const child of part.get_children()) this._disarm(child);
  }
}
