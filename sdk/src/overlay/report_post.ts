import { _Link } from '../link/link';
import { _Session } from '../session/session';

export namespace _ReportPost {
  /** The server drops a report that comes sooner after the last. */
  export const PERIOD_SECONDS: float = 2.0;
  export const MAX_WAITING: int = 5;
}

/** Sends reports one at a time, each until a server has it, so that those made in one outage all arrive. */
export class _ReportPost extends RefCounted {
  added_at: float = -INF;
  private waiting: string[] = [];
  /** The instance of the link that carries the first one waiting, or 0. */
  private carrier: int = 0;
  private sent_at: float = 0.0;
  private delivered_at: float = -INF;

  is_waiting(): boolean {
    return !this.waiting.is_empty();
  }

  add(json: string): void {
    if (this.waiting.size() === _ReportPost.MAX_WAITING) this.waiting.remove_at(1);
    this.waiting.append(json);
    this.added_at = _Link.local_time();
  }

  serve(session: _Session | null): void {
    if (session === null || this.waiting.is_empty() || session.link.state !== _Link.State.OPEN) return;
    const link = session.link;
    if (link.get_instance_id() !== this.carrier) {
      if (link.polled_at - this.delivered_at < _ReportPost.PERIOD_SECONDS) return;
      if (session.send_report(this.waiting[0])) this.carrier = link.get_instance_id();
      this.sent_at = link.polled_at;
    } else if (link.backlog_seconds() < link.polled_at - this.sent_at) {
      // All that is unacknowledged is newer than the report.
      this.waiting.remove_at(0);
      this.carrier = 0;
      this.delivered_at = link.polled_at;
    }
  }
}
