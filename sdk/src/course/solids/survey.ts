import { _Job } from '../../work/job';
import { _JobQueue } from '../../work/job_queue';
import { _Level, CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Zones } from '../zones';
import { _BodyShapes } from './body_shapes';
import { _Cells } from './cells';
import { _Levels } from './levels';
import { _Looseness } from './looseness';
import { _Racers } from './racers';
import { _Snapshot } from './snapshot';
import { _Solid } from './solid';

/** The solids of a course's world as they stand now, without racers and ghosts. They are there when `job` is done. */
@tool
export class _Survey extends RefCounted {
  /** A static body is leaving the tree before it has been read. It can still be, by finishing the job at once. */
  losing_body = gd.signal();

  solids: _Solid[] = [];
  racers: _Racers;
  /** The poses of the moving bodies at sim 0. */
  mover_poses: Transform3D[] = [];
  /** In nodes and cells, as far as that is known at once. */
  size: int;
  private _queue: _JobQueue;
  private _group: _MoverGroup;
  private _shift: Vector3;
  private _viewport: Node;
  private _is_2d: boolean;
  private _doors: Dictionary<int, Node>;
  private _snapshot: _Snapshot;
  private _shapes: _BodyShapes;
  private _levels: _Levels;
  private _looseness: _Looseness;
  private _movers_solids: Dictionary = {};
  /** Each body's solids. */
  private _lists: unknown[] = [];
  /** A solid of the body that is being judged, which holds the verdict for all of them. */
  private _judged: _Solid = new _Solid(null, Transform3D.IDENTITY, true);

  constructor(course: CourseNode, group: _MoverGroup, racer: Node | null, job: _Job) {
    const tree = course.get_tree();
    this._queue = _JobQueue.of(tree);
    this._group = group;
    this._shift = group.shift;
    this._viewport = course.get_viewport() as Node;
    this._is_2d = _Level.is_2d(course);
    this._doors = _Zones.doors_of(course);
    this.racers = new _Racers(course, racer);
    this._shapes = new _BodyShapes(this.racers.mask, course.pixels_per_meter, job);
    group.pose(0.0);
    this._snapshot = new _Snapshot(tree.root as Node, this.racers.wholes);
    this._levels = new _Levels(course);
    this._looseness = new _Looseness(course, group, this._levels, this._snapshot.variables, job);
    for (const index of range(group.bodies.size())) this.read_mover(index);
    group.restore();
    this.size = this._snapshot.size();
    tree.node_removed.connect(this.on_node_removed);
    job.each(range(this._snapshot.nodes.size()), this.read_with_parts);
    job.each(this._lists, this.gather);
    job.each(this.solids, this._levels.add);
    job.add(this._levels.end_body);
    job.each(this._snapshot.nodes, this._looseness.inspect);
    job.each(this.solids, this.classify);
    job.add(this.stop_watching.bind(tree));
  }

  _notification(what: int): void {
    if (what === GodotObject.NOTIFICATION_PREDELETE) this._queue.discard(this.solids);
  }

  /** A mover may also shift or switch the shapes in a body, so these are read at sim 0 too. */
  private read_mover(index: int): void {
    this.mover_poses.append(this._group.pose_of(index));
    if (!this._group.bodies[index].is_present()) return;
    const body = this._group.bodies[index].node;
    const cells = _Level.is_tiled(body) ? new _Cells(body) : null;
    this._movers_solids.set(body, this._shapes.of(body, body.get('global_transform'), cells));
  }

  private read_with_parts(index: int): void {
    const first: int = this._snapshot.nodes.size();
    if (!this._snapshot.open(index)) return;
    this.read(index);
    for (const inner of range(first, this._snapshot.nodes.size())) {
      if (this._snapshot.poses[inner] !== null) this.read(inner);
    }
  }

  private read(index: int): void {
    const body = this._snapshot.nodes[index] as Node;
    if (!_Level.is_dynamic(body)) this._looseness.count(body);
    if (this._is_2d !== body instanceof Node2D || !is_instance_valid(this._viewport)) return;
    if (!_Level.share_world(this._viewport, body, this._is_2d)) return;
    if (this._movers_solids.has(body)) this._lists.append(this._movers_solids.get(body));
    else
      this._lists.append(this._shapes.of(body, this._snapshot.poses[index], this._snapshot.cells.get(body) as _Cells));
  }

  private gather(found: _Solid[]): void {
    this.solids.append_array(found);
  }

  private classify(solid: _Solid): void {
    if (solid.body_id !== this._judged.body_id) this.judge(solid.body_id);
    const judged = this._judged;
    if (solid.kind === _Solid.Kind.FIXED) solid.opened_by = judged.opened_by;
    if (judged.kind !== _Solid.Kind.FIXED) solid.kind = judged.kind;
    if (judged.kind === _Solid.Kind.LOOSE) solid.why_loose = judged.why_loose;
    solid.is_summed = judged.is_summed;
    solid.mover = judged.mover;
    solid.transform = gd.ops.mul(judged.transform, solid.transform.translated(gd.ops.minus(this._shift)));
  }

  private judge(body_id: int): void {
    const judged = new _Solid(null, Transform3D.IDENTITY, true);
    this._judged = judged;
    judged.body_id = body_id;
    const body = instance_from_id(body_id) as Node | null;
    judged.is_summed = body !== null && !this._looseness.may_change(body);
    if (body === null) {
      judged.kind = _Solid.Kind.LOOSE;
      return;
    }
    judged.mover = this._group.index_of(body);
    judged.transform = this.pose_of(judged.mover).inverse();
    const is_excepted: boolean = this.racers.passes_through(body_id);
    const openers = _Zones.openers_of(body, this._doors);
    if (!is_excepted && judged.mover < 0) judged.opened_by = openers;
    judged.why_loose = judged.is_summed ? '' : this._looseness.why_loose(body);
    const may_vanish: boolean = !judged.is_summed && this._looseness.may_vanish(body);
    if (!judged.why_loose.is_empty()) judged.kind = _Solid.Kind.LOOSE;
    else if (is_excepted || may_vanish || !openers.is_empty()) judged.kind = _Solid.Kind.PASSABLE;
  }

  /** Of the moving body with this index at sim 0, or of the world for -1. */
  pose_of(mover: int): Transform3D {
    return mover < 0 ? Transform3D.IDENTITY : this.mover_poses[mover];
  }

  /** Children leave first, so a body is still whole when the first of them does. */
  private on_node_removed(node: Node): void {
    const parent: Node | null = node.get_parent();
    const is_shape: boolean = parent !== null && _Looseness.is_shape_of(node, parent);
    const body = (is_shape ? parent : node) as Node;
    if (!_Level.is_body(body) || _Level.is_dynamic(body) || this._snapshot.leaves_out(body)) return;
    this.stop_watching(node.get_tree());
    this.losing_body.emit();
  }

  private stop_watching(tree: SceneTree): void {
    if (tree.node_removed.is_connected(this.on_node_removed)) tree.node_removed.disconnect(this.on_node_removed);
  }
}
