import { _Level } from '../level';
import { _AnimationDriver } from '../movers/animation_driver';
import { _Mover } from '../movers/mover';
import { _MoverGroup } from '../movers/mover_group';
import { _ScriptDriver } from '../movers/script_driver';
import { _Tracks } from '../tracks';

export namespace _Looseness {
  export const FIXED_GROUP = 'ghostline_fixed';
  export const LOOSE_GROUP = 'ghostline_loose';
  /** A node with at most this many bodies under it is one prop, which a script on any of its parts may work. */
  export const MAX_PROP_BODIES: int = 4;
}

/** Tells which bodies the game may move, switch off or free, judging by what is attached to them. */
@tool
export class _Looseness extends RefCounted {
  private _course: Node;
  private _group: _MoverGroup;
  private _body_count: int = 0;
  private _bodies_under: Dictionary = {};
  /** Nodes whose bodies are loose. */
  private _altered: Dictionary = {};
  /** Nodes whose bodies are loose unless a mover has them. */
  private _suspected: Dictionary = {};
  private _posing_scripts: Dictionary = {};
  private _timed_animations: Dictionary = {};

  /** `nodes` is the level without its racers. */
  constructor(course: Node, nodes: Node[], group: _MoverGroup) {
    this._course = course;
    this._group = group;
    for (const node of nodes) {
      if (_Level.is_body(node) && !_Level.is_dynamic(node)) this.count(node);
    }
    for (const mover of group.movers) this.note_mover(mover);
    for (const node of nodes) this.inspect(node);
  }

  is_loose(body: Node): boolean {
    if (_Level.is_dynamic(body)) return true;
    const has_mover = this._group.index_of(body) >= 0;
    let is_marked = _Looseness.is_conveyor(body) || (_Level.is_animatable(body) && !has_mover);
    let node: Node | null = body;
    while (node !== null) {
      if (node.is_in_group(_Looseness.LOOSE_GROUP)) return true;
      if (node.is_in_group(_Looseness.FIXED_GROUP)) return _Level.is_animatable(body) && !has_mover;
      is_marked = is_marked || this._altered.has(node) || _Level.is_dynamic(node);
      is_marked = is_marked || (!has_mover && this._suspected.has(node));
      node = node.get_parent();
    }
    return is_marked;
  }

  private static is_conveyor(body: Node): boolean {
    if (body instanceof StaticBody3D)
      return body.constant_linear_velocity.length() + body.constant_angular_velocity.length() > 0.0;
    return (
      body instanceof StaticBody2D &&
      body.constant_linear_velocity.length() + absf(body.constant_angular_velocity) > 0.0
    );
  }

  private count(body: Node): void {
    this._body_count += 1;
    let node: Node | null = body;
    while (node !== null) {
      this._bodies_under.set(node, this.bodies_under(node) + 1);
      node = node.get_parent();
    }
  }

  private bodies_under(node: Node): int {
    return this._bodies_under.get(node, 0) as int;
  }

  /** The level itself, whose script runs the game: around the course, or a scene that holds most of the bodies. */
  private is_level(node: Node): boolean {
    if (_Level.holds(node, this._course)) return true;
    return !node.scene_file_path.is_empty() && this.holds_most(node);
  }

  private holds_most(node: Node): boolean {
    return this.bodies_under(node) > _Looseness.MAX_PROP_BODIES && this.bodies_under(node) * 2 > this._body_count;
  }

  private note_mover(mover: _Mover): void {
    if (!mover.is_present()) return;
    const driver = mover.driver();
    if (driver instanceof _AnimationDriver) this._timed_animations.set(driver.player, driver.animation);
    if (!(driver instanceof _ScriptDriver)) return;
    for (const connection of mover.node.get_signal_connection_list('pose_requested')) {
      this._posing_scripts.set(((connection as Dictionary).get('callable') as Callable).get_object(), true);
    }
  }

  private inspect(node: Node): void {
    if (node instanceof AnimationMixer) this.inspect_animations(node);
    const remote = _Level.remote_target(node);
    if (remote !== null) this.mark(remote, this._suspected);
    if (node.is_in_group(_Level.MOVERS)) this.mark(node.get_parent(), this._suspected);
    const script = node.get_script() as Script | null;
    const has_script = script !== null && !script.resource_path.contains('addons/ghostline/');
    if (has_script && script !== null) this.inspect_variables(node, script);
    if (_Level.is_dynamic(node) || this._posing_scripts.has(node)) return;
    if (!has_script && !_Looseness.is_wired_trigger(node)) return;
    this.mark(node, this._altered);
    const parent: Node | null = node.get_parent();
    if (parent === null || this.bodies_under(node) > 0) return;
    if (this.bodies_under(parent) <= _Looseness.MAX_PROP_BODIES) this.mark(parent, this._altered);
  }

  private static is_wired_trigger(node: Node): boolean {
    if (node instanceof Timer) return node.has_connections('timeout');
    if (!(node instanceof Area3D || node instanceof Area2D)) return false;
    return node.has_connections('body_entered') || node.has_connections('area_entered');
  }

  /** Marks a node, or the body of which it is a shape. */
  private mark(node: Node | null, marks: Dictionary): void {
    if (node === null || this.is_level(node)) return;
    const parent: Node | null = node.get_parent();
    if (parent !== null && _Looseness.is_shape_of(node, parent)) this.mark(parent, this._altered);
    else marks.set(node, true);
  }

  private static is_shape_of(node: Node, parent: Node): boolean {
    if (node instanceof CSGShape3D) return parent instanceof CSGShape3D;
    if (node instanceof CollisionShape3D || node instanceof CollisionPolygon3D) return _Level.is_body(parent);
    return (node instanceof CollisionShape2D || node instanceof CollisionPolygon2D) && _Level.is_body(parent);
  }

  private inspect_animations(mixer: AnimationMixer): void {
    for (const title of mixer.get_animation_list()) {
      const animation = mixer.get_animation(title);
      if (animation === null || title === 'RESET') continue;
      const is_timed = this._timed_animations.has(mixer);
      for (const track of range(animation.get_track_count())) {
        const effect = _Tracks.effect_of(animation, track);
        if (effect === _Tracks.Effect.NONE || (is_timed && this._timed_animations.get(mixer) !== animation)) continue;
        const is_known = is_timed && effect === _Tracks.Effect.MOVES;
        this.mark(_Level.track_target(mixer, animation, track), is_known ? this._suspected : this._altered);
      }
    }
  }

  /** A script that keeps a body in a variable means to do something with it. */
  private inspect_variables(node: Node, script: Script): void {
    for (const property of script.get_script_property_list()) {
      const type: int = property.get('type') as int;
      const is_variable = ((property.get('usage') as int) & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) !== 0;
      if (!is_variable) continue;
      if (type === Variant.Type.TYPE_NIL || type === Variant.Type.TYPE_OBJECT || type === Variant.Type.TYPE_ARRAY) {
        this.inspect_value(node.get(property.get('name') as string), true);
      }
    }
  }

  private inspect_value(value: unknown, opens_lists: boolean): void {
    if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) {
      if (!opens_lists) return;
      for (const item of value as unknown[]) this.inspect_value(item, false);
    } else if (is_instance_valid(value) && value instanceof Node && !this.holds_most(value)) {
      this.mark(value, this._suspected);
    }
  }
}
