import { GhostlineLeaderboard } from '../data/ghostline_leaderboard';
import { _RunFile } from '../runs/run_file';
import { _RecordRequests } from '../session/record_requests';
import { _Session } from '../session/session';
import { _ClientMessages } from '../wire/client_messages';

/** Keeps a replay supplied with the record, or with the player's best, as those change. */
export class _RunSource extends RefCounted {
  /** Null when there is no such run. */
  found = gd.signal<[file: _RunFile | null]>();

  /** What the last request was made for. */
  private asked_for: int = 0;
  private is_for_record: boolean = false;
  private wanted_id: string = '';
  private records: _RecordRequests | null = null;
  private has_warned: boolean = false;

  /** Due each frame. */
  tend(session: _Session, course_instance: int, racer_class: string, wants_record: boolean): void {
    const needs: unknown[] = [
      session.get_instance_id(),
      session.records.changes,
      course_instance,
      racer_class,
      wants_record,
    ];
    if (needs.hash() === this.asked_for) return;
    this.asked_for = needs.hash();
    this.is_for_record = wants_record;
    this.records = session.records;
    session.records.add(_RecordRequests.for_page(1, 1, racer_class, this.on_page.bind(this.asked_for)));
  }

  /** The game gives the run itself from now on. */
  stop(): void {
    this.asked_for = 0;
    this.wanted_id = '';
    this.records = null;
  }

  private on_page(page: GhostlineLeaderboard, needs: int): void {
    if (needs !== this.asked_for || this.records === null) return;
    if (page.error !== '') {
      this.warn(page.error);
      return;
    }
    let entry = page.own;
    if (this.is_for_record && !page.entries.is_empty()) entry = page.entries[0];
    const run_id: string = entry === null ? '' : entry.run_id;
    if (run_id === this.wanted_id && run_id !== '') return;
    this.wanted_id = run_id;
    if (run_id === '') this.found.emit(null);
    else this.records.add(new _RecordRequests.Request(new _ClientMessages.RunWanted(run_id), this.on_run));
  }

  private on_run(file: _RunFile, run_id: string): void {
    if (run_id !== this.wanted_id) return;
    if (file.problem === '') this.found.emit(file);
    else {
      this.wanted_id = '';
      this.warn(file.problem);
    }
  }

  private warn(reason: string): void {
    if (this.has_warned || reason === _RecordRequests.NO_SEAT) return;
    this.has_warned = true;
    push_warning(`Ghostline: a GhostlineReplay got no run. ${reason}`);
  }
}
