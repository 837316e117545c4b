import { _Level, CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Zones } from '../zones';
import { _BodyShapes } from './body_shapes';
import { _Levels } from './levels';
import { _Looseness } from './looseness';
import { _Solid } from './solid';

/** The solids of a course's world as they stand now, without racers and ghosts. */
@tool
export class _Survey extends RefCounted {
  solids: _Solid[] = [];
  /** Whether anything but rigid and character bodies was found. */
  has_scenery: boolean = false;
  private _skipped: Node[] = [];
  private _racer_body: Node | null = null;

  constructor(course: CourseNode, group: _MoverGroup, racer: Node | null) {
    const nodes = this.level_nodes(course, racer);
    // Until a racer says otherwise, it has Godot's default mask.
    const mask: int = this._racer_body === null ? 1 : (this._racer_body.get('collision_mask') as int);
    const shapes = new _BodyShapes(mask, course.pixels_per_meter);
    const exceptions = (
      this._racer_body === null ? [] : this._racer_body.call('get_collision_exceptions')
    ) as unknown[];
    const is_2d = _Level.is_2d(course);
    const zones = _Level.members(course, _Level.ZONES);
    const levels = new _Levels(course);
    const solids_by_body: Dictionary = {};
    for (const node of nodes) {
      if (!_Level.is_body(node) || is_2d !== node instanceof Node2D) continue;
      if (!_Level.share_world(course, node, is_2d)) continue;
      const found: _Solid[] = shapes.of(node).duplicate();
      solids_by_body.set(node, found);
      if (!_Level.is_dynamic(node)) levels.add(node, found);
    }
    const looseness = new _Looseness(course, nodes, group, levels);
    for (const body of solids_by_body.keys() as Node[]) {
      const is_summed = !looseness.may_change(body);
      const why_loose: string = is_summed ? '' : looseness.why_loose(body);
      const may_vanish = !is_summed && looseness.may_vanish(body);
      const is_excepted =
        (body instanceof PhysicsBody3D || body instanceof PhysicsBody2D) && _Survey.lists(exceptions, body);
      const is_dynamic = _Level.is_dynamic(body);
      const mover: int = group.index_of(body);
      const to_mover = group.pose_of(mover).inverse();
      const openers = _Zones.openers_of(body, zones);
      for (const solid of solids_by_body.get(body) as _Solid[]) {
        if (solid.kind === _Solid.Kind.FIXED && !is_excepted && mover < 0) solid.opened_by = openers;
        if (!why_loose.is_empty()) {
          solid.kind = _Solid.Kind.LOOSE;
          solid.why_loose = why_loose;
        } else if (is_excepted || may_vanish || !openers.is_empty()) solid.kind = _Solid.Kind.PASSABLE;
        solid.is_summed = is_summed;
        solid.mover = mover;
        solid.body_id = body.get_instance_id();
        solid.transform = gd.ops.mul(to_mover, solid.transform.translated(gd.ops.minus(group.shift)));
        solid.is_dynamic = is_dynamic;
        this.solids.append(solid);
        this.has_scenery = this.has_scenery || !is_dynamic;
      }
    }
  }

  /** Whether the body with this id belongs to a racer. */
  is_racers(body_id: int): boolean {
    const body = instance_from_id(body_id) as Node | null;
    if (body === null) return false;
    for (const racer of this._skipped) {
      if (_Level.holds(racer, body)) return true;
    }
    return false;
  }

  /** `has` refuses an object of another class than a typed array's. */
  private static lists(items: unknown[], body: Node): boolean {
    for (const item of items) {
      if (item === body) return true;
    }
    return false;
  }

  /** The racers of the scene's clients. */
  static racers_in(nodes: Node[]): Node[] {
    const racers: Node[] = [];
    for (const node of nodes) {
      if (_Survey.is_client(node) && is_instance_valid(node.get('racer'))) racers.append(node.get('racer') as Node);
    }
    return racers;
  }

  /** By name, so that a course loads without the networking. */
  static is_client(node: Node): boolean {
    let script = node.get_script() as Script | null;
    while (script !== null && script.get_global_name() !== 'GhostlineClient') script = script.get_base_script();
    return script !== null;
  }

  private level_nodes(course: Node, racer: Node | null): Node[] {
    const all = _Level.subtree(course.get_tree().root as Node);
    const racers = _Survey.racers_in(all);
    if (racer !== null) racers.push_front(racer);
    for (const each of racers) this.skip_racer(each, course);
    const nodes: Node[] = [];
    let skipping: Node | null = null;
    for (const node of all) {
      if (skipping !== null && skipping.is_ancestor_of(node)) continue;
      if (this._skipped.has(node) || node.is_queued_for_deletion() || node.has_meta(_Level.GHOST_KEY)) skipping = node;
      else nodes.append(node);
    }
    return nodes;
  }

  /** The racer may be a body, a part of one, or a node that holds some. */
  private skip_racer(racer: Node, course: Node): void {
    let whole: Node | null = racer;
    while (whole !== null && !_Level.is_dynamic(whole)) whole = whole.get_parent();
    if (whole === null) whole = racer;
    if (_Level.holds(whole, course)) return;
    this._skipped.append(whole);
    for (const part of _Level.subtree(whole)) {
      if (this._racer_body === null && (part instanceof PhysicsBody3D || part instanceof PhysicsBody2D))
        this._racer_body = part;
    }
  }
}
