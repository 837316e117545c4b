import { _Job } from '../../work/job';
import { _JobQueue } from '../../work/job_queue';
import { CourseNode } from '../level';
import { _MoverGroup } from '../movers/mover_group';
import { _MoverPath } from '../movers/mover_path';
import { _Origin } from '../origin';
import { _Geometry } from './geometry';
import { _LooseShare } from './loose_share';
import { _Merger } from './merger';
import { _Packing } from './packing';
import { _Survey } from './survey';
import { _Tally } from './tally';

/** Reads a course's solids as one racer meets them, and its movers' paths. `geometry` is whole when `job` is done. */
@tool
export class _GeometryReading extends RefCounted {
  job: _Job = new _Job();
  geometry: _Geometry;
  private _group: _MoverGroup;
  private _origin: _Origin;
  private _loose_share: _LooseShare = new _LooseShare();
  private _is_posing: boolean = false;

  constructor(
    course: CourseNode,
    group: _MoverGroup,
    origin: _Origin,
    loaded: _Tally,
    racer: Node | null,
    form: _Packing.Form,
  ) {
    const began_usec: int = Time.get_ticks_usec();
    const job = this.job;
    this._group = group;
    this._origin = origin;
    this.geometry = new _Geometry(group.pixels_per_meter, job);
    job.after(loaded.job);
    const survey = new _Survey(course, group, racer, job);
    new _Merger(loaded.solids, survey, group.shift !== Vector3.ZERO, job);
    job.each(survey.solids, this._loose_share.add);
    job.each(survey.solids, this.geometry.copy_shape);
    job.add(this.read_movers);
    job.add(this.stop_posing);
    job.add(this.geometry.write.bind(survey.solids, form));
    if (form !== _Packing.Form.FILE) job.add(this.geometry.keep_only_deflated);
    job.paused.connect(this.stop_posing);
    _JobQueue.of(course.get_tree()).start(job, began_usec);
  }

  /** Tells the developer what the referee will miss. */
  warn(): void {
    if (!this.geometry.excess.is_empty()) {
      push_warning(
        `Ghostline: the level's collision ${this.geometry.excess}. The course is raced without surfaces, so jumps off thin air and paths through walls go unnoticed. Use simpler collision shapes, or turn off "check_surfaces" on the GhostlineCourse.`,
      );
      return;
    }
    const looseness: string = this._loose_share.warning();
    if (!looseness.is_empty()) push_warning(`Ghostline: ${looseness}`);
  }

  private read_movers(): void {
    const count: int = this._group.bodies.size();
    if (this.geometry.has_room_for_movers(count)) this.job.each(range(count), this.read_mover);
  }

  private read_mover(index: int): void {
    this.start_posing();
    const path = new _MoverPath(this._group.bodies[index], this._group);
    this.job.each(range(1, path.steps + 1), this.sample.bind(path));
    this.job.add(this.add_mover.bind(path, index));
  }

  private sample(step: int, path: _MoverPath): void {
    this.start_posing();
    path.sample(step);
  }

  private add_mover(path: _MoverPath, index: int): void {
    this.start_posing();
    const is_known: boolean = path.conclude();
    this.geometry.add_mover(path.to_json(index), is_known);
  }

  private start_posing(): void {
    if (!this._is_posing) this._group.shift = this._origin.follow();
    this._is_posing = true;
  }

  /** The game never sees a mover out of its place. */
  private stop_posing(): void {
    if (this._is_posing) this._group.restore();
    this._is_posing = false;
  }
}
