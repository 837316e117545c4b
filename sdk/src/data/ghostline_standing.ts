import { GhostlineResult } from './ghostline_result';

/** Where one racer stands while the race runs, as [method GhostlineClient.get_standings] lists them. */
export class GhostlineStanding extends RefCounted {
  /** The [member GhostlineRacer.id] of the racer. */
  racer_id: int = 0;
  /** The player's own text. Show it in a [Label], not as BBCode. */
  name: string = '';
  /** The class that the racer is ranked in, or "" for the course's own tuning. */
  racer_class: string = '';
  /** From 1, within its class. It is provisional until [signal GhostlineClient.race_ended]. */
  place: int = 0;
  /** The gates that the server has confirmed, over all laps. */
  gates_passed: int = 0;
  /** Seconds since the leader of its class was where this racer is, to a tenth. It is 0 for one who is out. */
  gap_seconds: float = 0.0;
  /** RACING until the racer has an outcome. */
  outcome: GhostlineResult.Outcome = GhostlineResult.Outcome.RACING;
}
