import { _Job } from '../../work/job';
import { _Level } from '../level';
import { _AnimationDriver } from '../movers/animation_driver';
import { _Mover } from '../movers/mover';
import { _MoverGroup } from '../movers/mover_group';
import { _ScriptDriver } from '../movers/script_driver';
import { _Tracks } from '../tracks';
import { _Levels } from './levels';
import { _ScriptVariables } from './script_variables';

export namespace _Looseness {
  export const FIXED_GROUP = 'ghostline_fixed';
  export const LOOSE_GROUP = 'ghostline_loose';
  export const PASSABLE_GROUP = 'ghostline_passable';
  /** A node with at most this many bodies under it is one prop, which a script on any of its parts may work. */
  export const MAX_PROP_BODIES: int = 4;

  /** The signs that the game may change the bodies under a node. Each is a bit. */
  export enum Sign {
    SCRIPT = 1,
    /** A script or a trigger on a part that has no body. */
    SCRIPTED_PART = 2,
    VARIABLE = 4,
    ANIMATION = 8,
    /** Something moves it, which may be its mover. */
    MOTION = 16,
    SWITCH = 32,
  }
}

/** Tells which bodies the game may move, switch off or free, judging by what is attached to them. */
@tool
export class _Looseness extends RefCounted {
  /** The course and the nodes above it. */
  private _course_holders: Dictionary = {};
  private _variables: _ScriptVariables;
  private _job: _Job;
  private _group: _MoverGroup;
  private _body_count: int = 0;
  private _bodies_under: Dictionary = {};
  private _levels: _Levels;
  private _signs: Dictionary = {};
  private _posing_scripts: Dictionary = {};
  private _timed_animations: Dictionary = {};

  /** Before it is asked, `count` each static body of the level, and then `inspect` each node. */
  constructor(course: Node, group: _MoverGroup, levels: _Levels, variables: _ScriptVariables, job: _Job) {
    this._levels = levels;
    this._group = group;
    this._variables = variables;
    this._job = job;
    let holder: Node | null = course;
    while (holder !== null) {
      this._course_holders.set(holder, true);
      holder = holder.get_parent();
    }
    for (const mover of group.movers) this.note_mover(mover);
  }

  /**
   * Whether there is any sign that it changes. A course's summary leaves such bodies out, so these signs can never
   * change: an unchanged level must go on matching its stored course.
   */
  may_change(body: Node): boolean {
    const is_unled = _Level.is_animatable(body) && this._group.index_of(body) < 0;
    if (_Level.is_dynamic(body) || is_unled) return true;
    const marked = _Looseness.marked_node(body);
    if (marked !== null)
      return !marked.is_in_group(_Looseness.FIXED_GROUP) || marked.is_in_group(_Looseness.LOOSE_GROUP);
    let node: Node | null = body;
    while (node !== null && !_Level.is_dynamic(node) && this.signs_on(node, body) === 0) node = node.get_parent();
    return node !== null || _Looseness.is_conveyor(body);
  }

  /** Why a body that may change may also move or carry a racer, as a clause. Empty if it stays where it is. */
  why_loose(body: Node): string {
    if (_Level.is_character(body) && this._group.index_of(body) >= 0) return '';
    if (_Level.is_dynamic(body)) return `physics moves "${body.name}"`;
    if (_Level.is_animatable(body) && this._group.index_of(body) < 0) return `"${body.name}" has no GhostlineMover`;
    const marked = _Looseness.marked_node(body);
    if (marked !== null) {
      return marked.is_in_group(_Looseness.LOOSE_GROUP) ? `"${marked.name}" is in the group ghostline_loose` : '';
    }
    if (_Looseness.is_conveyor(body)) return `"${body.name}" is a conveyor`;
    let node: Node | null = body;
    while (node !== null) {
      if (_Level.is_dynamic(node)) return `physics moves "${node.name}"`;
      const signs: int = this.signs_on(node, body) & ~this.harmless_signs(node, body);
      if (signs !== 0) return _Looseness.clause_for(node, signs);
      node = node.get_parent();
    }
    return '';
  }

  /** Whether a body that may change, and stays where it is, may be switched off or lose some of its cells. */
  may_vanish(body: Node): boolean {
    if (_Looseness.marked_node(body) !== null) return true;
    if ((this.signs_on(body, body) & (_Looseness.Sign.SCRIPT | _Looseness.Sign.VARIABLE)) !== 0) return true;
    let node: Node | null = body;
    while (node !== null && (this.signs_on(node, body) & _Looseness.Sign.SWITCH) === 0) node = node.get_parent();
    return node !== null;
  }

  /** The nearest node, from the body up, that the developer has put in one of the three groups. */
  private static marked_node(body: Node): Node | null {
    let node: Node | null = body;
    while (node !== null) {
      if (node.is_in_group(_Looseness.LOOSE_GROUP) || node.is_in_group(_Looseness.FIXED_GROUP)) return node;
      if (node.is_in_group(_Looseness.PASSABLE_GROUP)) return node;
      node = node.get_parent();
    }
    return null;
  }

  private static clause_for(node: Node, signs: int): string {
    if ((signs & _Looseness.Sign.SCRIPT) !== 0) return `"${node.name}" has a script`;
    if ((signs & _Looseness.Sign.SCRIPTED_PART) !== 0) return `a part of "${node.name}" has a script or a trigger`;
    if ((signs & _Looseness.Sign.VARIABLE) !== 0) return `a script keeps "${node.name}" in a variable`;
    return `"${node.name}" is animated or moved in a way that no GhostlineMover follows`;
  }

  private signs_on(node: Node, body: Node): int {
    const signs: int = this._signs.get(node, 0) as int;
    if (signs === 0 || this._group.index_of(body) < 0) return signs;
    return signs & ~(_Looseness.Sign.VARIABLE | _Looseness.Sign.MOTION);
  }

  /** The signs on a node that are no reason to think that `body` moves. A level's scripts run the game. */
  private harmless_signs(node: Node, body: Node): int {
    const of_scripts: int = _Looseness.Sign.SCRIPT | _Looseness.Sign.SCRIPTED_PART | _Looseness.Sign.VARIABLE;
    const is_tiled = this._levels.is_tiled_level(body);
    if (is_tiled && node === body) return _Looseness.Sign.SWITCH | of_scripts;
    if (!this._levels.is_level_sized(node)) return _Looseness.Sign.SWITCH;
    // A plain node with a script and many bodies may be there to move them all.
    const is_whole = !node.scene_file_path.is_empty() || this.bodies_under(node) <= _Looseness.MAX_PROP_BODIES;
    if (node !== body && (is_whole || is_tiled)) return _Looseness.Sign.SWITCH | of_scripts;
    return _Looseness.Sign.SWITCH | _Looseness.Sign.SCRIPTED_PART;
  }

  private static is_conveyor(body: Node): boolean {
    if (body instanceof StaticBody3D)
      return body.constant_linear_velocity.length() + body.constant_angular_velocity.length() > 0.0;
    return (
      body instanceof StaticBody2D &&
      body.constant_linear_velocity.length() + absf(body.constant_angular_velocity) > 0.0
    );
  }

  count(body: Node): void {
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
  private runs_game(node: Node): boolean {
    if (this._course_holders.has(node)) return true;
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

  inspect(held: unknown): void {
    if (!is_instance_valid(held)) return;
    const node = held as Node;
    if (node instanceof AnimationMixer) {
      const titles: unknown[] = [];
      for (const title of node.get_animation_list()) titles.append(title);
      this._job.each(titles, this.inspect_animation.bind(node.get_instance_id()));
    }
    const remote = _Level.remote_target(node);
    if (remote !== null) this.mark(remote, _Looseness.Sign.MOTION);
    if (node.is_in_group(_Level.MOVERS)) this.mark(node.get_parent(), _Looseness.Sign.MOTION);
    const has_script = _ScriptVariables.is_games(node.get_script() as Script | null);
    if (has_script) this._job.each(this._variables.of(node), this.inspect_value);
    if (_Level.is_dynamic(node) || this._posing_scripts.has(node)) return;
    if (!has_script && !_Looseness.is_wired_trigger(node)) return;
    this.mark(node, _Looseness.Sign.SCRIPT);
    const parent: Node | null = node.get_parent();
    if (parent === null || this.bodies_under(node) > 0) return;
    if (this.bodies_under(parent) <= _Looseness.MAX_PROP_BODIES) this.mark(parent, _Looseness.Sign.SCRIPTED_PART);
  }

  private static is_wired_trigger(node: Node): boolean {
    if (node instanceof Timer) return node.has_connections('timeout');
    if (!(node instanceof Area3D || node instanceof Area2D)) return false;
    return node.has_connections('body_entered') || node.has_connections('area_entered');
  }

  /** Marks a node, or the body of which it is a shape. */
  private mark(node: Node | null, mark_sign: int): void {
    if (node === null || this.runs_game(node)) return;
    const parent: Node | null = node.get_parent();
    if (parent === null || !_Looseness.is_shape_of(node, parent)) {
      this._signs.set(node, (this._signs.get(node, 0) as int) | mark_sign);
    } else if (mark_sign === _Looseness.Sign.VARIABLE) this.mark(parent, _Looseness.Sign.SCRIPT);
    // A mover follows a body, and not a shape that shifts within it.
    else this.mark(parent, mark_sign === _Looseness.Sign.MOTION ? _Looseness.Sign.ANIMATION : mark_sign);
  }

  static is_shape_of(node: Node, parent: Node): boolean {
    if (node instanceof CSGShape3D) return parent instanceof CSGShape3D;
    if (node instanceof CollisionShape3D || node instanceof CollisionPolygon3D) return _Level.is_body(parent);
    return (node instanceof CollisionShape2D || node instanceof CollisionPolygon2D) && _Level.is_body(parent);
  }

  private inspect_animation(title: string, mixer_id: int): void {
    const mixer = instance_from_id(mixer_id) as AnimationMixer | null;
    if (mixer === null || title === 'RESET' || !mixer.has_animation(title)) return;
    const animation = mixer.get_animation(title) as Animation;
    const is_timed = this._timed_animations.has(mixer);
    for (const track of range(animation.get_track_count())) {
      const effect = _Tracks.effect_of(animation, track);
      if (effect === _Tracks.Effect.NONE || (is_timed && this._timed_animations.get(mixer) !== animation)) continue;
      const is_known = is_timed && effect === _Tracks.Effect.MOVES;
      let found: int = is_known ? _Looseness.Sign.MOTION : _Looseness.Sign.ANIMATION;
      if (_Tracks.only_switches(animation, track)) found = _Looseness.Sign.SWITCH;
      this.mark(_Level.track_target(mixer, animation, track), found);
    }
  }

  /** A script that keeps a body in a variable means to do something with it. */
  private inspect_value(value: unknown): void {
    if (is_instance_valid(value) && value instanceof Node && !this.holds_most(value))
      this.mark(value, _Looseness.Sign.VARIABLE);
  }
}
