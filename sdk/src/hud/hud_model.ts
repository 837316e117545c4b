import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineRoom } from '../data/ghostline_room';
import { GhostlineStanding } from '../data/ghostline_standing';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _HudWords } from './hud_words';

export namespace _HudModel {
  export const SPLITS_KEPT: int = 3;
  export const NOTICE_SECONDS: float = 4.0;

  export enum Screen {
    NOTHING,
    CONNECTING,
    FAILURE,
    LOBBY,
    RACE,
    RESULTS,
  }
}

/** What the HUD has to show: the session as it stands, and what it has heard of the client's signals. */
export class _HudModel extends RefCounted {
  session: _Session | null = null;
  room: GhostlineRoom = new GhostlineRoom();
  laps: int = 1;
  is_auto_ready: boolean = true;
  can_leave: boolean = false;
  can_respawn: boolean = false;

  failure: string = '';
  results: GhostlineResult[] = [];
  is_provisional: boolean = false;
  /** Of a new best time. It may come before the results or after them. */
  praise: string = '';
  /** The last few, as the gate's index and the race time. */
  split_gates: int[] = [];
  split_seconds: float[] = [];
  /** The race time at which this racer's clock stopped. */
  stopped_at: float = INF;
  /** These three are local times. */
  cut_off_at: float = INF;
  headline_until: float = 0.0;
  notice_until: float = 0.0;
  headline: string = '';
  notice: string = '';

  /** Takes one of the client's signals. */
  hear(signal_name: string, values: unknown[], now: float): void {
    if (signal_name === 'race_started') this.announce(_HudWords.say('Go!'), now + 0.8);
    else if (signal_name === 'checkpoint_passed') this.add_split(values[0] as int, values[1] as float);
    else if (signal_name === 'lap_completed' && values[0] === this.laps - 1)
      this.announce(_HudWords.say('Last lap'), now + 1.5);
    else if (signal_name === 'checkpoint_missed') {
      const gate: int = (values[0] as int) + 1;
      const words: string = _HudWords.say('You missed gate {gate}. Go back through it, or respawn.', { gate: gate });
      this.warn(words, now + _HudModel.NOTICE_SECONDS);
    } else if (signal_name === 'corrected') this.warn(str(values[0]), now + _HudModel.NOTICE_SECONDS);
    else if (signal_name === 'finished') {
      this.stopped_at = values[1] as float;
      this.announce(_HudWords.say('Place {place}', { place: values[0] }), INF);
    } else if (signal_name === 'disqualified') {
      this.stopped_at = this.race_seconds(now);
      this.announce(_HudWords.say('Disqualified'), INF);
      this.warn(str(values[0]), INF);
    } else if (signal_name === 'cut_off_started') this.cut_off_at = now + (values[0] as float);
    else this.hear_of_ends(signal_name, values);
  }

  warn(text: string, until: float): void {
    this.notice = text;
    this.notice_until = until;
  }

  screen(): _HudModel.Screen {
    if (this.failure !== '') return _HudModel.Screen.FAILURE;
    // Results outlast the level, which a cup replaces at once.
    if (this.session === null) return this.results.is_empty() ? _HudModel.Screen.NOTHING : _HudModel.Screen.RESULTS;
    if (this.session.link.seat_id < 0) return _HudModel.Screen.CONNECTING;
    if (this.session.race.phase !== _Race.Phase.LOBBY && !this.is_provisional) return _HudModel.Screen.RACE;
    return this.results.is_empty() ? _HudModel.Screen.LOBBY : _HudModel.Screen.RESULTS;
  }

  own_id(): int {
    return this.session === null ? -1 : this.session.link.seat_id;
  }

  is_watching(): boolean {
    return this.session !== null && this.session.race.phase === _Race.Phase.WATCHING;
  }

  is_racing(): boolean {
    return this.session !== null && this.session.race.phase === _Race.Phase.RACING && this.stopped_at === INF;
  }

  /** Below 0 in the countdown. */
  race_seconds(now: float): float {
    return this.session === null ? 0.0 : minf(this.session.race.time_at(now), this.stopped_at);
  }

  racers(): GhostlineRacer[] {
    const none: GhostlineRacer[] = [];
    return this.session === null ? none : this.session.roster.racers(this.own_id());
  }

  own_racer(): GhostlineRacer {
    for (const racer of this.racers()) {
      if (racer.is_local) return racer;
    }
    return new GhostlineRacer();
  }

  /** Those of this racer's class, or all for one who watches. */
  rivals(): GhostlineStanding[] {
    const rivals: GhostlineStanding[] = [];
    if (this.session === null) return rivals;
    const own_class: string = this.own_racer().racer_class;
    for (const standing of this.session.roster.standings()) {
      if (this.is_watching() || standing.racer_class === own_class) rivals.append(standing);
    }
    return rivals;
  }

  /** Forgets the last race. */
  clear(): void {
    this.results = [];
    this.is_provisional = false;
    this.split_gates.clear();
    this.split_seconds.clear();
    this.stopped_at = INF;
    this.cut_off_at = INF;
    this.headline_until = 0.0;
    this.notice_until = 0.0;
  }

  private hear_of_ends(signal_name: string, values: unknown[]): void {
    if (signal_name === 'race_ended' || (signal_name === 'provisional_results' && !this.is_racing())) {
      this.clear();
      this.results.assign(values[0] as GhostlineResult[]);
      this.is_provisional = signal_name === 'provisional_results';
    } else if (signal_name === 'countdown_started') {
      this.clear();
      this.praise = '';
    } else if (signal_name === 'personal_best_set') this.praise = _HudWords.say('Your best time yet!');
    else if (signal_name === 'record_set') this.praise = _HudWords.say('A new record!');
    else if (signal_name === 'failed') this.failure = str(values[1]);
    else if (signal_name === 'connection_changed') {
      this.failure = '';
      if (values[0] === _Session.Connection.OFFLINE) this.clear();
    }
  }

  private announce(text: string, until: float): void {
    this.headline = text;
    this.headline_until = until;
  }

  private add_split(gate: int, seconds: float): void {
    this.split_gates.append(gate);
    this.split_seconds.append(seconds);
    if (this.split_gates.size() <= _HudModel.SPLITS_KEPT) return;
    this.split_gates.pop_front();
    this.split_seconds.pop_front();
  }
}
