import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineRoom } from '../data/ghostline_room';
import { GhostlineStanding } from '../data/ghostline_standing';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';

/** The signals of GhostlineClient that a session causes, with their values. */
interface Signals {
  joined: [racer_id: int];
  lobby_changed: [racers: GhostlineRacer[]];
  room_changed: [room: GhostlineRoom];
  course_requested: [course_name: string, race_seed: int];
  cut_off_started: [seconds: float];
  provisional_results: [results: GhostlineResult[]];
  countdown_started: [seconds: float];
  race_started: [];
  checkpoint_passed: [index: int, time: float];
  checkpoint_missed: [index: int];
  progress_reset: [gates_passed: int];
  lap_completed: [lap: int, time: float];
  corrected: [reason: string];
  disqualified: [reason: string];
  finished: [place: int, time: float];
  standings_changed: [standings: GhostlineStanding[]];
  race_ended: [results: GhostlineResult[]];
  verification_changed: [status: string, reason: string];
  reward_decided: [result: GhostlineResult];
  personal_best_set: [time: float, previous: float, place: int];
  record_set: [time: float, previous: float];
  event_received: [name: string, data: unknown];
  racer_event_received: [racer_id: int, name: string, data: unknown];
}

export namespace _Events {
  /** A signal for the game. Every other event is for the scene, and `_Stay.act_on` carries it out. */
  export class Announcement extends RefCounted {
    signal_name: string;
    signal_values: unknown[];

    constructor(name: string, values: unknown[]) {
      this.signal_name = name;
      this.signal_values = values;
    }
  }

  /** The roster has other ghosts to show, or other names for them. */
  export class RosterChanged extends RefCounted {}

  export class GhostsMoved extends RefCounted {
    ghosts: _ServerMessages.GhostState[];
    arrival_race_time: float;

    constructor(moved: _ServerMessages.GhostState[], race_time: float) {
      this.ghosts = moved;
      this.arrival_race_time = race_time;
    }
  }

  /** A countdown voids whatever race came before. */
  export class RaceReset extends RefCounted {}

  /** A correction sends the racer to the checkpoint that the race's gate count names. */
  export class SentBack extends RefCounted {}

  /** This racer has its outcome, and the game is about to hear of it. */
  export class RunOver extends RefCounted {}

  export class RaceOver extends RefCounted {}

  export class GeometryWanted extends RefCounted {}

  /** The server wants a run's inputs, or has stored them. */
  export class InputNews extends RefCounted {
    message: _ServerMessage;

    constructor(heard: _ServerMessage) {
      this.message = heard;
    }
  }
}

/** What a session has to tell. It only queues, so none of the game's code runs while a session is at work. */
export class _Events extends RefCounted {
  private queued: RefCounted[] = [];

  add(event: RefCounted): void {
    this.queued.append(event);
  }

  announce<Name extends keyof Signals>(signal_name: Name, values: Signals[Name]): void {
    this.queued.append(new _Events.Announcement(signal_name, values));
  }

  /** Empties the queue, and gives what it held, oldest first. */
  take(): RefCounted[] {
    const taken = this.queued;
    this.queued = [];
    return taken;
  }
}
