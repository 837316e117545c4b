import { GhostlineStats } from '../data/ghostline_stats';
import { _Link } from '../link/link';
import { _Notice } from './notice';
import { _ReportPost } from './report_post';

export namespace _Journal {
  export const KEPT_SECONDS: float = 60.0;
  export const SAMPLE_SECONDS: float = 1.0;
  export const MAX_EVENTS: int = 200;
  export const MAX_TEXT_LENGTH: int = 400;
  export const META: string = '_ghostline_journals';
}

/** All that an overlay remembers: the last minute of figures and events, and what it has yet to show or send. */
export class _Journal extends RefCounted {
  samples: Dictionary[] = [];
  events: Dictionary[] = [];
  notice: _Notice = new _Notice();
  post: _ReportPost = new _ReportPost();
  private next_sample_at: float = 0.0;

  /** The journal that the last scene's overlay left behind, or a new one. */
  static adopt(tree: SceneTree): _Journal {
    const parked = tree.get_meta(_Journal.META, []) as unknown[];
    // Siblings leave the tree in the reverse of their order, so the last one parked is the first to come back.
    return parked.is_empty() ? new _Journal() : (parked.pop_back() as _Journal);
  }

  park(tree: SceneTree): void {
    if (!tree.has_meta(_Journal.META)) tree.set_meta(_Journal.META, []);
    (tree.get_meta(_Journal.META) as unknown[]).append(this);
  }

  sample_when_due(stats: GhostlineStats, now: float): void {
    if (now < this.next_sample_at) return;
    this.next_sample_at = maxf(this.next_sample_at + _Journal.SAMPLE_SECONDS, now + _Journal.SAMPLE_SECONDS / 2.0);
    const sample: Dictionary<string, unknown> = {
      at: now,
      round_trip: snappedf(stats.round_trip_seconds, 0.001),
      clock_error: null,
      ghost_delay: snappedf(stats.ghost_delay_seconds, 0.001),
      backlog: snappedf(stats.backlog_seconds, 0.001),
    };
    if (is_finite(stats.clock_error_seconds)) sample.set('clock_error', snappedf(stats.clock_error_seconds, 0.001));
    this.samples.append(sample);
    _Journal.forget_old(this.samples, now);
  }

  log_event(event_name: string, text: string): void {
    const event: Dictionary<string, unknown> = {
      at: _Link.local_time(),
      name: event_name,
      text: text.left(_Journal.MAX_TEXT_LENGTH),
    };
    if (this.events.size() === _Journal.MAX_EVENTS) this.events.remove_at(0);
    this.events.append(event);
  }

  /** A copy of the last minute's entries, with `at` counted from now. */
  static last_minute(entries: Dictionary[], now: float): Dictionary[] {
    _Journal.forget_old(entries, now);
    const copies: Dictionary[] = entries.duplicate(true);
    for (const copy of copies) copy.set('at', snappedf((copy.get('at') as float) - now, 0.01));
    return copies;
  }

  private static forget_old(entries: Dictionary[], now: float): void {
    while (!entries.is_empty() && (entries[0].get('at') as float) < now - _Journal.KEPT_SECONDS) entries.remove_at(0);
  }
}
