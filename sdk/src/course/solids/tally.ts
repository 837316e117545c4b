import { _Job } from '../../work/job';
import { _JobQueue } from '../../work/job_queue';
import { _Gates } from '../gates';
import { CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _Layout } from './layout';
import { _Solid } from './solid';
import { _Summary } from './summary';
import { _Survey } from './survey';

export namespace _Tally {
  /** A level of no more nodes and cells than this is read at once. */
  export const SMALL_SIZE: int = 120;
}

/** A level's solids at one moment, and the sums that tell it from other levels. They are there when `job` is done. */
@tool
export class _Tally extends RefCounted {
  job: _Job = new _Job();
  solids: _Solid[];
  /** Whether anything but rigid and character bodies was found. */
  has_scenery: boolean = false;
  summary: _Summary;
  layout: float = 0.0;
  loose_layout: float = 0.0;
  /** By body, the sum of its solids' terms in the layout. */
  terms: Dictionary<int, float> = {};
  loose_ids: Dictionary<int, boolean> = {};
  /** A static body left before it was read, and may be missing. */
  has_lost_body: boolean = false;
  /** The process frame that it is of. */
  frame: int = Engine.get_process_frames();
  private _gates_hash: int;
  private _is_exact: boolean;
  private _queue: _JobQueue;

  /** One that `is_exact` loses no body: it holds the game up if it has to. */
  constructor(course: CourseNode, group: _MoverGroup, is_exact: boolean) {
    const began_usec: int = Time.get_ticks_usec();
    this._is_exact = is_exact;
    this._queue = _JobQueue.of(course.get_tree());
    this._gates_hash = _Tally.gates_hash_of(course);
    group.pixels_per_meter = course.pixels_per_meter;
    const survey = new _Survey(course, group, null, this.job);
    survey.losing_body.connect(this.on_losing_body);
    this.solids = survey.solids;
    this.summary = new _Summary(group);
    this.job.each(this.solids, this.add.bind(survey));
    if (survey.size <= _Tally.SMALL_SIZE) this.job.finish();
    this._queue.start(this.job, began_usec);
  }

  _notification(what: int): void {
    if (what === GodotObject.NOTIFICATION_PREDELETE) this._queue.discard(this.solids);
  }

  /** New gates mean that the game has put another level under the same course node. */
  has_gates_of(course: Node): boolean {
    return this._gates_hash === _Tally.gates_hash_of(course);
  }

  private static gates_hash_of(course: Node): int {
    const ids: int[] = [];
    for (const gate of _Gates.of(course)) ids.append(gate.get_instance_id());
    return ids.hash();
  }

  private add(solid: _Solid, survey: _Survey): void {
    if (solid.is_dynamic) return;
    this.has_scenery = true;
    const carrier: Transform3D = survey.pose_of(solid.mover);
    if (solid.is_summed) this.summary.add(solid, carrier);
    const term: float = _Layout.term_of(solid, carrier);
    this.terms.set(solid.body_id, this.terms.get(solid.body_id, 0.0) + term);
    if (solid.kind === _Solid.Kind.LOOSE) {
      this.loose_layout += term;
      this.loose_ids.set(solid.body_id, true);
    } else this.layout += term;
  }

  private on_losing_body(): void {
    if (this._is_exact) this.job.finish();
    else this.has_lost_body = true;
  }
}
