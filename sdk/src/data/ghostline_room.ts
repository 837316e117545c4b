/** A room, as [method GhostlineClient.get_room] and [signal GhostlineClient.rooms_listed] describe it. */
export class GhostlineRoom extends RefCounted {
  /** For [member GhostlineClient.room]. It may be a player's own text, so show it in a [Label], not as BBCode. */
  name: string = '';
  /** For [member GhostlineClient.queue]. It is empty unless the room is public. */
  queue: string = '';
  /** The [member GhostlineCourse.course_name] of the race under way, or else of the next. */
  course_name: string = '';
  /** A random number that the server draws for that race, to generate its level from. It is 0 in a list. */
  race_seed: int = 0;
  /** The [member GhostlineRacer.id] of the host. It is 0 in a list, and while the room has none. */
  host_id: int = 0;
  /** How many people have a seat. Bots and spectators do not count. */
  players: int = 0;
  /** How many people can have one. */
  seats: int = 0;
  /** How many must be ready before a race starts by itself. */
  min_players: int = 1;
  /** Whether each race waits for the host's [method GhostlineClient.start_race]. */
  host_starts: boolean = false;
  /** Whether joining needs [member GhostlineClient.password]. */
  has_password: boolean = false;
  /** Whether a countdown or a race is under way. */
  is_racing: boolean = false;
}
