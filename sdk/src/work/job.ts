export namespace _Job {
  export class Stage extends RefCounted {
    items: unknown[];
    work: Callable;
    next: int = 0;

    constructor(all: unknown[], for_one: Callable) {
      this.items = all;
      this.work = for_one;
    }
  }
}

/**
 * Work that is too long for a frame, as a list of short steps. What a step adds is done before the steps that were
 * waiting, so the order is that of plain calls. The game runs between steps, and may free any node.
 */
@tool
export class _Job extends RefCounted {
  /** The game is about to run again. */
  paused = gd.signal();

  /** Set by a step after which none touches a node or a resource. */
  needs_no_scene: boolean = false;
  /** Another thread has it, and only `is_cancelled` may be touched. */
  is_away: boolean = false;
  is_cancelled: boolean = false;
  /** The next stage is the last. */
  private _stages: _Job.Stage[] = [];
  private _added: _Job.Stage[] = [];
  /** A Callable does not keep its object alive. */
  private _workers: Dictionary = {};

  /** One step for each item. The list may grow until its turn comes. */
  each(items: unknown[], work: Callable): void {
    this._workers.set(work.get_object(), true);
    this._added.append(new _Job.Stage(items, work));
  }

  add(work: Callable): void {
    this._workers.set(work.get_object(), true);
    this._added.append(new _Job.Stage([work], this._perform));
  }

  /** What is added from here on needs `other` done, and helps it along. */
  after(other: _Job): void {
    if (!other.is_done()) this._added.append(new _Job.Stage([other], this._help));
  }

  is_done(): boolean {
    return !this.is_away && this._stages.is_empty() && this._added.is_empty();
  }

  finish(): void {
    this.run_until(INF);
  }

  /** Stops after the step in which `Time.get_ticks_usec` passes `usec`. */
  run_until(usec: float): void {
    let has_more: boolean = true;
    while (has_more && Time.get_ticks_usec() < usec) has_more = this._step();
    if (this.is_away) return;
    this.paused.emit();
    if (this.is_done()) this._workers.clear();
  }

  /** Drops what is left. */
  abandon(): void {
    this._stages.clear();
    this._added.clear();
    this._workers.clear();
  }

  /** False once there is no more to do. */
  private _step(): boolean {
    if (!this._added.is_empty()) {
      this._added.reverse();
      this._stages.append_array(this._added);
      this._added.clear();
    }
    if (this._stages.is_empty() || this.is_cancelled) return false;
    const stage: _Job.Stage = this._stages[-1];
    const index: int = stage.next;
    stage.next += 1;
    if (stage.next >= stage.items.size()) this._stages.pop_back();
    if (index < stage.items.size()) stage.work.call(stage.items[index]);
    return true;
  }

  private _perform(work: Callable): void {
    work.call();
  }

  private _help(other: _Job): void {
    other._step();
    this.after(other);
  }
}
