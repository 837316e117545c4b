/** Someone who has a seat in the room, as [signal GhostlineClient.lobby_changed] lists them. */
export class GhostlineRacer extends RefCounted {
  /** The racer's id in this room, as in every other signal. */
  id: int = 0;
  /** The player's own text. Show it in a [Label], not as BBCode. */
  name: string = '';
  /** Whether this is the client that reports it. */
  is_local: boolean = false;
  /** Whether the racer is ready for the next race. */
  ready: boolean = false;
  /** Whether the server drives this racer. */
  bot: boolean = false;
  /** Whether the racer's game is suspended or its link is down. The seat is kept. */
  away: boolean = false;
  /** Whether the racer sits out the current race and watches it. */
  watching: boolean = false;
  /** Whether it has come only to watch. It has no seat, and [member watching] stays true. */
  spectator: boolean = false;
  /** Whether its game has not loaded the room's course yet. */
  loading: boolean = false;
  /** The player's [member GhostlineClient.player_data]. Another player wrote it, so check a value before you use it. */
  data: Dictionary = {};
  /** The class that the server judges the racer by, or "" for the course's own tuning. */
  racer_class: string = '';
}
