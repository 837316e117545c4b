import { _Level } from '../level';
import { _Mover } from './mover';
import { _MoverGroup } from './mover_group';

/** Decides what time a course's movers follow: a client's sim in a race, and their own otherwise. */
@tool
export class _MoverClock extends RefCounted {
  private _course: Node;
  private _group: _MoverGroup | null = null;
  private _seen_changes: int = -1;
  private _is_racing: boolean = false;
  private _client_id: int = 0;
  private _client_frame: int = 0;

  constructor(course: Node) {
    this._course = course;
  }

  /** The movers. Their list stands still once a race is under way, because states name them by index. */
  group(): _MoverGroup {
    const old = this._group;
    if (old !== null && (this._seen_changes === _MoverGroup.changes || (this._is_racing && old.sim > 0.0))) return old;
    const movers: _Mover[] = [];
    for (const member of _Level.members(this._course, _Level.MOVERS)) movers.append(_Mover.behind(member));
    const fresh = new _MoverGroup(movers);
    for (const mover of movers) mover.join_course(this._course.get_instance_id());
    if (old !== null) fresh.sim = old.sim;
    fresh.pixels_per_meter = this._course.get('pixels_per_meter') as float;
    this._group = fresh;
    this._seen_changes = _MoverGroup.changes;
    return fresh;
  }

  /** Of several clients on one course, the first drives it for as long as it races. False if it has no movers. */
  set_sim(sim: float, client_id: int): boolean {
    if (!this._course.is_inside_tree()) return false;
    const frame: int = Engine.get_physics_frames();
    if (this._is_racing && client_id !== this._client_id && frame - this._client_frame <= 1) return true;
    const group = this.group();
    this._client_id = client_id;
    this._client_frame = frame;
    if (!this._is_racing) this.claim(group, this._course.get_instance_id());
    this._is_racing = true;
    group.step(sim, this._course.get_physics_process_delta_time());
    return !group.movers.is_empty();
  }

  release(client_id: int): void {
    if (!this._is_racing || client_id !== this._client_id) return;
    this.claim(this.group(), 0);
    this._is_racing = false;
  }

  /** Runs the movers on from where they are, unless a race has them. */
  run_freely(delta: float): void {
    if (this._is_racing && this._client_id !== 0 && !is_instance_id_valid(this._client_id))
      this.release(this._client_id);
    if (this._is_racing) return;
    const group = this.group();
    // Two courses may be two routes through one level.
    for (const mover of group.movers) {
      if (mover.is_taken()) return;
    }
    group.step(group.sim + delta, delta);
  }

  private claim(group: _MoverGroup, course_id: int): void {
    for (const mover of group.movers) mover.claim_for_race(course_id);
  }
}
