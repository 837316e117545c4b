import { _Job } from './job';

export namespace _JobQueue {
  export const META: string = '_ghostline_jobs';
  export const SLICE_USEC: int = 3000;
  export const FREED_A_STEP: int = 128;
}

/**
 * Gives the addon's jobs a slice of each frame, oldest first. One that no longer needs the scene goes on in a thread,
 * where the platform has them. It lives in the tree's metadata, which spares an autoload.
 */
@tool
export class _JobQueue extends RefCounted {
  has_threads: boolean = OS.has_feature('threads');
  private _tree: SceneTree;
  private _jobs: _Job[] = [];
  private _threads: Dictionary = {};
  private _frame: int = -1;
  private _spent_usec: int = 0;
  private _is_quitting: boolean = false;

  constructor(tree: SceneTree) {
    this._tree = tree;
    tree.root.tree_exiting.connect(this._abandon_all);
  }

  static of(tree: SceneTree): _JobQueue {
    if (!tree.has_meta(_JobQueue.META)) tree.set_meta(_JobQueue.META, new _JobQueue(tree));
    return tree.get_meta(_JobQueue.META) as _JobQueue;
  }

  /** Setting the job up began at `began_usec`, and comes out of this frame's slice. */
  start(job: _Job, began_usec: int): void {
    this._spend_since(began_usec);
    if (job.is_done()) return;
    // Deferred, so that the frame's other work has had its turn.
    if (this._jobs.is_empty()) this._tree.connect('process_frame', this._work, GodotObject.CONNECT_DEFERRED);
    this._jobs.append(job);
  }

  /** Keeps the items of a list that is about to be freed, and lets them go a few at a time. */
  discard(items: unknown[]): void {
    if (items.size() <= _JobQueue.FREED_A_STEP || this._is_quitting) return;
    const job = new _Job();
    job.each(range(0, items.size(), _JobQueue.FREED_A_STEP), this._shorten.bind(items.duplicate()));
    this.start(job, Time.get_ticks_usec());
  }

  private _shorten(_step: int, items: unknown[]): void {
    items.resize(maxi(0, items.size() - _JobQueue.FREED_A_STEP));
  }

  private _work(): void {
    for (const job of this._jobs.duplicate()) {
      if (job.is_away) this._collect(job);
      else if (job.needs_no_scene && this.has_threads) this._send_away(job);
      if (job.is_away) continue;
      const now: int = Time.get_ticks_usec();
      this._spend_since(now);
      job.run_until(now + _JobQueue.SLICE_USEC - this._spent_usec);
      this._spend_since(now);
      if (job.is_done()) this._remove(job);
    }
  }

  private _spend_since(usec: int): void {
    if (Engine.get_process_frames() !== this._frame) this._spent_usec = 0;
    this._frame = Engine.get_process_frames();
    this._spent_usec += Time.get_ticks_usec() - usec;
  }

  private _send_away(job: _Job): void {
    const thread = new Thread();
    job.is_away = true;
    if (thread.start(job.finish, Thread.PRIORITY_LOW) === Error.OK) this._threads.set(job, thread);
    else job.is_away = false;
  }

  private _collect(job: _Job): void {
    const thread = this._threads.get(job) as Thread;
    if (thread.is_alive() && !job.is_cancelled) return;
    thread.wait_to_finish();
    this._threads.erase(job);
    job.is_away = false;
  }

  private _remove(job: _Job): void {
    this._jobs.erase(job);
    if (this._jobs.is_empty()) this._tree.process_frame.disconnect(this._work);
  }

  /** The game is quitting. */
  private _abandon_all(): void {
    this._is_quitting = true;
    for (const job of this._jobs.duplicate()) {
      job.is_cancelled = true;
      if (job.is_away) this._collect(job);
      job.abandon();
      this._remove(job);
    }
  }
}
