import type { Course } from '../../course/course.js';
import type { ServerMessage } from '../../protocol/server-messages.js';
import { type State, TIME_STEPS_PER_SECOND } from '../../protocol/state.js';
import { LOAD_ID_PREFIX } from '../../race/racer.js';
import { Bot, type Stepper } from '../bot/bot.js';
import type { Dial } from '../bot/dial.js';
import type { Scheduler } from '../scheduler.js';
import { RoomLedger, type Totals } from './room-ledger.js';
import { playTape, type Tape } from './taped-runs.js';

export interface LoadRoomOptions {
  scheduler: Scheduler;
  dial: Dial;
  name: string;
  password?: string;
  course: Course;
  /** One for each racer. */
  tapes: Tape[];
  totals: Totals;
  /** Gives how long after each beat a racer's states leave. */
  drawPhaseSeconds(): number;
}

/** A room of bots that play honest runs back, race after race, and check what they are shown of each other. */
export class LoadRoom {
  readonly bots: Bot<Stepper>[];
  readonly ledger: RoomLedger;
  strikes = 0;
  hasSetOff = false;
  private readonly struckInThisRace = new Set<number>();

  constructor(private readonly options: LoadRoomOptions) {
    const { scheduler, dial, name: room, course, tapes, totals, drawPhaseSeconds } = options;
    this.ledger = new RoomLedger(totals);
    this.bots = tapes.map((tape, index) => {
      const bot: Bot<Stepper> = new Bot({
        scheduler,
        room,
        course,
        name: `${room}-${index + 1}`,
        playerId: `${LOAD_ID_PREFIX}${index + 1}`,
        dial,
        password: options.password,
        ...tape.racer,
        createRun: () => playTape(tape),
        mayReady: () => this.bots.every(({ isSynced, failure }) => isSynced || failure),
        framePhaseSeconds: drawPhaseSeconds(),
        readsGhosts: true,
        onStates: (states) => this.noteStates(bot.racerId ?? -1, states),
        onMessage: (message) => this.hear(bot.racerId ?? -1, message),
      });
      return bot;
    });
  }

  private noteStates(racerId: number, states: State[]): void {
    const now = this.options.scheduler.now();
    this.hasSetOff = true;
    // As the viewers will read it.
    for (const { sim } of states)
      this.ledger.sent(racerId, Math.round(sim * TIME_STEPS_PER_SECOND) / TIME_STEPS_PER_SECOND, now);
  }

  private hear(racerId: number, message: ServerMessage): void {
    if (message.type === 'ghosts') {
      const now = this.options.scheduler.now();
      for (const { id, state } of message.ghosts) this.ledger.seen(racerId, id, state.sim, now);
    } else if (message.type === 'countdown') {
      const others = this.bots.flatMap(({ racerId: id }) => (id === null || id === racerId ? [] : [id]));
      this.ledger.begin(racerId, others);
      this.struckInThisRace.delete(racerId);
    } else if (message.type === 'results') this.ledger.end(racerId);
    else if (message.type === 'correction' || message.type === 'disqualified') this.strike(racerId);
  }

  /** A tape carries out no correction, so the server repeats the first and judges no further. */
  private strike(racerId: number): void {
    if (!this.struckInThisRace.has(racerId)) this.strikes++;
    this.struckInThisRace.add(racerId);
  }
}
