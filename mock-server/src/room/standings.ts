import type { ServerMessage, Standing } from '../protocol/server-messages.js';
import type { Race } from '../race/race.js';
import type { RacerResult } from '../race/race-report.js';
import { gapsOf } from '../race/ranking.js';

/** Gaps change all the time and gates often, so each waits this long after the last list. A new order does not wait. */
const GATES_PERIOD_SECONDS = 1;
const GAPS_PERIOD_SECONDS = 2;
/** Fits one message, with the classes of the largest room. */
const MOST_SPLITS = 8000;

/** Decides when a race's standings are worth their bytes. */
export class StandingsFeed {
  private told: Standing[] = [];
  private toldAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly race: Race) {}

  /** Null while the last list will do. */
  describe(raceSeconds: number): ServerMessage | null {
    const ranked = this.race.ranked();
    const { told } = this;
    const waited = this.race.report ? Number.POSITIVE_INFINITY : raceSeconds - this.toldAt;
    const isNewOrder = ranked.some(
      ({ id, referee }, at) => id !== told[at]?.id || referee.outcome !== told[at].outcome,
    );
    const hasNewGate = ranked.some(({ referee }, at) => referee.progress.passed !== told[at]?.passed);
    if (!isNewOrder && waited < (hasNewGate ? GATES_PERIOD_SECONDS : GAPS_PERIOD_SECONDS)) return null;
    const gaps = gapsOf(ranked, Math.max(0, raceSeconds));
    this.toldAt = raceSeconds;
    this.told = ranked.map(({ id, referee: { progress, outcome } }, at) => {
      return { id, passed: progress.passed, outcome, gap: gaps[at] ?? 0 };
    });
    return { type: 'standings', standings: this.told };
  }
}

/** What goes with results, for each viewer. If all the splits are too many, a viewer gets only its own. */
export function splitsFor(racers: RacerResult[]): (viewerId: number) => ServerMessage {
  const whole = racers.map(({ id, className, bestLap, splits }) => {
    return { id, racerClass: className, bestLap: bestLap ?? 0, splits: splits.slice(0, MOST_SPLITS) };
  });
  const fits = racers.reduce((sum, { splits }) => sum + splits.length, 0) <= MOST_SPLITS;
  const others = fits ? whole : whole.map((racer) => ({ ...racer, splits: [] }));
  return (viewerId) => ({
    type: 'splits',
    racers: whole.map((racer, at) => (racer.id === viewerId ? racer : (others[at] ?? racer))),
  });
}
