import { GhostlineBestTime } from '../data/ghostline_best_time';
import { GhostlineLeaderboard } from '../data/ghostline_leaderboard';
import { _Link } from '../link/link';
import { _RunFile } from '../runs/run_file';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _ServerMessages } from '../wire/server_messages';

export namespace _RecordRequests {
  export const MAX_WAITING: int = 256;
  /** About a quarter of a millisecond's work. */
  export const STATES_READ_AT_ONCE: int = 16;
  export const RUNS_KEPT: int = 4;
  export const NO_SEAT: string = 'The client has no seat. Join a room first.';

  export class Request extends RefCounted {
    message: _ClientMessage;
    /** Takes a GhostlineLeaderboard, or a `_RunFile` and the run's id. */
    reply: Callable;
    received: PackedByteArray = PackedByteArray();
    file: _RunFile | null = null;

    constructor(asking: _ClientMessage, replying: Callable) {
      this.message = asking;
      this.reply = replying;
    }
  }
}

/** Asks for leaderboards and runs. Each request gets one reply, in a deferred call, unless its node is gone by then. */
export class _RecordRequests extends RefCounted {
  /** Whether `tend` has work. */
  is_busy: boolean = false;
  /** Counts what may have changed a leaderboard. */
  changes: int = 0;
  private link: _Link;
  private unsent: _RecordRequests.Request[] = [];
  /** The server answers these in order. */
  private sent: _RecordRequests.Request[] = [];
  private unread: _RecordRequests.Request[] = [];
  /** The latest runs, so that a reloaded scene need not fetch them again. */
  private kept: _RunFile[] = [];

  constructor(seat: _Link) {
    this.link = seat;
  }

  static for_page(first_place: int, count: int, racer_class: string, reply: Callable): _RecordRequests.Request {
    const asking = new _ClientMessages.LeaderboardWanted(
      clampi(first_place, 0, 0x7fffffff),
      clampi(count, 0, _Protocol.MAX_PAGE_ENTRIES),
      racer_class.left(_Protocol.MAX_CLASS_NAME_LENGTH),
    );
    return new _RecordRequests.Request(asking, reply);
  }

  static refuse(request: _RecordRequests.Request, reason: string): void {
    if (request.message instanceof _ClientMessages.RunWanted) {
      _RecordRequests.give_run(request, _RunFile.refused(reason));
      return;
    }
    const page = new GhostlineLeaderboard();
    page.error = reason;
    if (request.reply.is_valid()) request.reply.call_deferred(page);
  }

  add(request: _RecordRequests.Request): void {
    for (const file of this.kept) {
      if (file.header.id === '' || file.header.id !== _RecordRequests.run_id_of(request)) continue;
      _RecordRequests.give_run(request, file);
      return;
    }
    if (this.unsent.size() < _RecordRequests.MAX_WAITING) this.unsent.append(request);
    else _RecordRequests.refuse(request, `${_RecordRequests.MAX_WAITING} requests wait already. Ask for less.`);
    this.is_busy = true;
  }

  tend(): void {
    if (this.link.seat_id < 0) return;
    while (!this.unsent.is_empty() && this.sent.size() < _Protocol.MAX_OPEN_REQUESTS)
      this.send(this.unsent.pop_front());
    if (!this.unread.is_empty()) this.read_on(this.unread[0].file as _RunFile);
    this.is_busy = !(this.unsent.is_empty() && this.unread.is_empty());
  }

  give_up(): void {
    for (const requests of [this.unread, this.sent, this.unsent]) {
      for (const request of requests) _RecordRequests.refuse(request, _RecordRequests.NO_SEAT);
      requests.clear();
    }
  }

  on_leaderboard(message: _ServerMessages.Leaderboard): void {
    if (this.sent.is_empty() || this.sent[0].message.type !== _ClientMessages.Type.LEADERBOARD_WANTED) {
      this.link.reject(message);
      return;
    }
    const page = new GhostlineLeaderboard();
    page.course_name = message.course;
    page.revision = message.revision;
    page.racer_class = message.racer_class;
    page.enforced = message.enforced;
    page.total = message.total;
    for (const entry of message.entries) page.entries.append(_RecordRequests.best_time_of(entry));
    if (!message.own.is_empty()) page.own = _RecordRequests.best_time_of(message.own[0]);
    const request: _RecordRequests.Request = this.sent.pop_front();
    if (request.reply.is_valid()) request.reply.call_deferred(page);
  }

  on_run_piece(message: _ServerMessages.RunPiece): void {
    const is_wanted: boolean = !this.sent.is_empty() && this.sent[0].message.type === _ClientMessages.Type.RUN_WANTED;
    if (!is_wanted || this.sent[0].received.size() > _Protocol.MAX_RUN_BYTES) {
      this.link.reject(message);
      return;
    }
    const request: _RecordRequests.Request = this.sent[0];
    request.received.append_array(message.chunk);
    if (!message.last) return;
    const file = new _RunFile();
    file.open(request.received);
    request.file = file;
    this.unread.append(this.sent.pop_front());
    this.is_busy = true;
  }

  on_request_failed(message: _ServerMessages.RequestFailed): void {
    if (this.sent.is_empty()) this.link.reject(message);
    else _RecordRequests.refuse(this.sent.pop_front(), message.reason);
  }

  private send(request: _RecordRequests.Request): void {
    if (!this.link.agreement.has('runs')) {
      _RecordRequests.refuse(request, 'The server does not support leaderboards or runs. Update the server.');
      return;
    }
    this.sent.append(request);
    this.link.send(request.message);
  }

  private read_on(file: _RunFile): void {
    if (!file.read_states(_RecordRequests.STATES_READ_AT_ONCE)) return;
    _RecordRequests.give_run(this.unread.pop_front(), file);
    if (file.problem === '') this.kept.append(file);
    if (this.kept.size() > _RecordRequests.RUNS_KEPT) this.kept.pop_front();
  }

  private static run_id_of(request: _RecordRequests.Request): string {
    return request.message instanceof _ClientMessages.RunWanted ? request.message.run_id : '';
  }

  private static give_run(request: _RecordRequests.Request, file: _RunFile): void {
    if (request.reply.is_valid()) request.reply.call_deferred(file, _RecordRequests.run_id_of(request));
  }

  private static best_time_of(entry: _ServerMessages.BoardEntry): GhostlineBestTime {
    const best = new GhostlineBestTime();
    best.place = entry.place;
    best.name = entry.name;
    best.time = entry.time;
    best.is_local = entry.is_own;
    best.run_id = entry.run_id;
    best.verification = entry.verification;
    return best;
  }
}
