import { GhostlineRoom } from '../data/ghostline_room';
import { _ServerMessages } from '../wire/server_messages';

/** What the server has said of the room itself, and which of its courses the game has been asked for. */
export class _Room extends RefCounted {
  /** Null until the first has come, and on a protocol 2 server. */
  latest: _ServerMessages.Room | null = null;
  /** Whether the game has gone on to a course of its own choice since the last countdown. */
  private has_moved_on: boolean = false;
  private requested_name: string = '';
  private requested_seed: int = -1;

  static from_info(info: _ServerMessages.RoomInfo): GhostlineRoom {
    const room = new GhostlineRoom();
    room.name = info.name;
    room.queue = info.queue;
    room.course_name = info.course;
    room.players = info.players;
    room.seats = info.seats;
    room.min_players = info.min_players;
    room.host_starts = info.host_starts;
    room.has_password = info.has_password;
    room.is_racing = info.is_racing;
    return room;
  }

  /** A new object, which the game may keep or change. */
  describe(): GhostlineRoom {
    if (this.latest === null) return new GhostlineRoom();
    const room = _Room.from_info(this.latest.info);
    room.host_id = this.latest.host_id;
    room.race_seed = this.latest.seed;
    return room;
  }

  is_anyone_loading(): boolean {
    return this.latest !== null && !this.latest.loading.is_empty();
  }

  note_loaded(course_name: string): void {
    this.has_moved_on = course_name !== this.requested_name;
  }

  note_countdown(): void {
    this.has_moved_on = false;
  }

  /**
   * Whether the game is to be asked for the room's course now. It is asked once a race, and one that is ahead of the
   * others is not called back. One who watches needs the course of the race under way.
   */
  take_request(is_watching: boolean): boolean {
    const told = this.latest;
    if (told === null || told.info.is_racing !== is_watching || (this.has_moved_on && !told.is_named)) return false;
    if (told.seed === this.requested_seed && told.info.course === this.requested_name) return false;
    this.requested_seed = told.seed;
    this.requested_name = told.info.course;
    return true;
  }
}
