import { _Trailers } from '../../channels/trailers';
import { _Visuals } from '../../channels/visuals';
import { _Level } from '../../course/level';
import { _Job } from '../../work/job';
import { _AnimationCopy } from './animation_copy';
import { _NameLabel } from './name_label';
import { _OwnResources } from './own_resources';

export namespace _RacerCopy {
  export const LEFT_OUT_PROPERTIES = [
    'script',
    'unique_name_in_owner',
    'process_mode',
    'process_thread_group',
    'physics_interpolation_mode',
    'top_level',
    'use_collision',
    'visibility_parent',
    'tree_root',
    'modification_stack',
  ];
  export const STAND_IN_RADIUS_PIXELS: float = 16.0;
}

/** Makes the default ghost: what a racer draws and animates, and nothing that it does. */
export class _RacerCopy extends RefCounted {
  /** Null until `go_on` has finished it. */
  scene: PackedScene | null = null;
  private _flat: boolean;
  /** 0 for no racer, and once it is no longer needed. */
  private _racer_id: int;
  private _root: Node | null = null;
  private _job: _Job = new _Job();

  constructor(racer: Node | null, flat: boolean) {
    this._racer_id = racer === null ? 0 : racer.get_instance_id();
    this._flat = flat;
    if (racer !== null) new _NameLabel().load_font(flat, this._job);
  }

  /** The racer went before it had been copied. */
  has_failed(): boolean {
    return this._racer_id !== 0 && !is_instance_id_valid(this._racer_id);
  }

  /** Works on it until `Time.get_ticks_usec` passes `usec`. A rigged character takes several frames. */
  go_on(usec: int): void {
    while (this.scene === null && Time.get_ticks_usec() < usec) {
      const racer = instance_from_id(this._racer_id) as Node | null;
      if (this._root === null) this._root = _RacerCopy._copy_nodes(racer, this._flat);
      else if (racer !== null) {
        _RacerCopy._copy_animations(racer, this._root, this._job);
        this._racer_id = 0;
      } else if (this._job.is_done()) this._pack(this._root);
      else this._job.run_until(usec);
    }
  }

  private static _copy_nodes(racer: Node | null, flat: boolean): Node {
    const root: Node = _RacerCopy._copy_root(racer, flat);
    if (!_Visuals.shows_something(root)) root.add_child(_RacerCopy._stand_in(flat), true);
    for (const node of root.find_children('*', '', true, false)) node.owner = root;
    root.name = 'Ghost';
    return root;
  }

  _notification(what: int): void {
    if (what === GodotObject.NOTIFICATION_PREDELETE && this._root !== null) this._root.free();
  }

  private _pack(root: Node): void {
    this.scene = new PackedScene();
    this.scene.pack(root);
    this._root = null;
    root.free();
  }

  private static _copy_root(racer: Node | null, flat: boolean): Node {
    if (racer === null) return ClassDB.instantiate(flat ? 'Node2D' : 'Node3D') as Node;
    const root: Node = _RacerCopy._copy(racer, racer);
    if (root instanceof Node3D && racer instanceof Node3D) {
      const scale: Vector3 = racer.is_inside_tree() ? racer.global_basis.get_scale() : racer.scale;
      root.transform = Transform3D(Basis.from_scale(scale.abs()), Vector3.ZERO);
      _RacerCopy._copy_trailers(racer, root);
    } else if (root instanceof Node2D && racer instanceof Node2D) {
      root.transform = Transform2D(0.0, racer.global_scale.abs(), 0.0, Vector2.ZERO);
      root.z_index = _RacerCopy._depth_of(racer);
    }
    root.set('visible', true);
    return root;
  }

  private static _copy_trailers(racer: Node3D, root: Node3D): void {
    const trailers: RigidBody3D[] = _Trailers.of(racer);
    for (const index of range(trailers.size())) {
      const copy: Node = _RacerCopy._copy(trailers[index], trailers[index]);
      copy.name = _Trailers.name_of(index);
      copy.set('transform', gd.ops.mul(racer.global_transform.affine_inverse(), trailers[index].global_transform));
      root.add_child(copy, true);
    }
  }

  private static _depth_of(item: CanvasItem): int {
    const parent = item.get_parent();
    if (!item.z_as_relative || !(parent instanceof CanvasItem)) return item.z_index;
    return clampi(item.z_index + _RacerCopy._depth_of(parent), -4000, 4000);
  }

  private static _copy(node: Node, racer: Node): Node {
    const copy: Node = _RacerCopy._copy_alone(node, racer);
    if (node !== racer) copy.name = str(node.name).replace('@', '_');
    if (node.has_meta(_Visuals.REST_KEY)) copy.set('transform', node.get_meta(_Visuals.REST_KEY));
    for (const child of node.get_children()) {
      if (!_Visuals.belongs(child, racer)) continue;
      const part: Node = _RacerCopy._copy(child, racer);
      const is_needed: boolean = part.get_child_count() > 0 || _Visuals.is_drawn(part) || _Visuals.is_rig(part);
      if (is_needed || _RacerCopy._may_be_target(child, racer)) copy.add_child(part, true);
      else part.free();
    }
    return copy;
  }

  /** Skeleton modifiers aim at plain nodes and markers, which animations move. */
  private static _may_be_target(node: Node, racer: Node): boolean {
    if (!['Node3D', 'Marker3D', 'Node2D', 'Marker2D'].has(node.get_class())) return false;
    return !racer
      .find_children('*', node instanceof Node3D ? 'SkeletonModifier3D' : 'Skeleton2D', true, false)
      .is_empty();
  }

  private static _copy_alone(node: Node, racer: Node): Node {
    if (_Visuals.is_drawn(node) || _Visuals.is_rig(node)) {
      const same: Node = ClassDB.instantiate(node.get_class()) as Node;
      _RacerCopy._copy_properties(node, same, racer);
      if (node instanceof Skeleton2D) same.set_meta(_OwnResources.STACK_KEY, node.get_modification_stack());
      if (same instanceof Control) same.mouse_filter = Control.MOUSE_FILTER_IGNORE;
      // A first-person racer hides its body from its own camera, on another layer or as a shadow.
      if (same instanceof GeometryInstance3D) {
        same.layers = same.layers | 1;
        same.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF;
      }
      return same;
    }
    if (node instanceof Node3D) {
      const spatial = new Node3D();
      spatial.rotation_order = node.rotation_order;
      spatial.transform = node.transform;
      spatial.visible = node.visible;
      return spatial;
    }
    if (!(node instanceof CanvasItem)) return new Node();
    const item = new Node2D();
    item.transform = node.get_transform();
    for (const property of ['visible', 'modulate', 'z_index', 'texture_filter']) item.set(property, node.get(property));
    return item;
  }

  private static _copy_properties(node: Node, copy: Node, racer: Node): void {
    for (const entry of node.get_property_list()) {
      const usage: int = entry.get('usage') as int;
      const property: string = str(entry.get('name'));
      if ((usage & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) === 0) continue;
      if ((usage & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) !== 0) continue;
      const group: string = property.get_slice('/', 0);
      if (_RacerCopy.LEFT_OUT_PROPERTIES.has(property) || ['metadata', 'libraries', 'parameters'].has(group)) continue;
      const value: unknown = node.get(property);
      const is_path: boolean = gd.typeof(value) === Variant.Type.TYPE_NODE_PATH && !(node instanceof AnimationMixer);
      copy.set(property, is_path ? _RacerCopy._path_within(node, value as NodePath, racer) : value);
    }
  }

  /** A path that leaves the racer would lead a ghost's part into the player's own scene. */
  private static _path_within(node: Node, path: NodePath, racer: Node): NodePath {
    const target = path.is_empty() || !node.is_inside_tree() ? null : node.get_node_or_null(path);
    if (target === null) return path;
    return NodePath(_Level.holds(racer, target) ? str(node.get_path_to(target)).replace('@', '_') : '');
  }

  private static _copy_animations(racer: Node, root: Node, job: _Job): void {
    const mixers: AnimationMixer[] = [];
    for (const node of _Visuals.nodes_of(racer)) {
      if (node instanceof AnimationMixer) mixers.append(node);
      const copy = _RacerCopy._counterpart(node, racer, root);
      if (copy === null || copy === root || !node.unique_name_in_owner) continue;
      if (!root.has_node(NodePath(`%${copy.name}`))) copy.unique_name_in_owner = true;
    }
    for (const mixer of mixers) {
      const twin = _RacerCopy._counterpart(mixer, racer, root);
      if (twin instanceof AnimationMixer) new _AnimationCopy().fill(twin, mixer, root, job);
    }
  }

  private static _counterpart(node: Node, racer: Node, root: Node): Node | null {
    return root.get_node_or_null(NodePath(str(racer.get_path_to(node)).replace('@', '_')));
  }

  /** For a racer that has not spawned yet, or that its script draws. */
  private static _stand_in(flat: boolean): Node {
    if (!flat) {
      const capsule = new MeshInstance3D();
      capsule.mesh = new CapsuleMesh();
      return capsule;
    }
    const corners: PackedVector2Array = PackedVector2Array();
    for (const corner of range(16)) {
      corners.append(Vector2(_RacerCopy.STAND_IN_RADIUS_PIXELS, 0.0).rotated((corner * TAU) / 16.0));
    }
    const disc = new Polygon2D();
    disc.polygon = corners;
    return disc;
  }
}
