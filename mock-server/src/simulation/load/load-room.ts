import type { Course } from '../../course/course.js';
import { ByteReader } from '../../protocol/bytes.js';
import { clientCodec } from '../../protocol/client-messages.js';
import type { ServerMessage } from '../../protocol/server-messages.js';
import { skimState } from '../../protocol/state.js';
import { Bot, type Stepper } from '../bot/bot.js';
import type { Dial } from '../bot/dial.js';
import type { Scheduler } from '../scheduler.js';
import { RoomLedger, type Totals } from './room-ledger.js';
import { playTape, type Tape } from './taped-runs.js';

const STATES_TYPE = clientCodec.encode({ type: 'states', states: [] })[0];

export interface LoadRoomOptions {
  scheduler: Scheduler;
  dial: Dial;
  name: string;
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
    const { scheduler, name: room, course, tapes, totals, drawPhaseSeconds } = options;
    this.ledger = new RoomLedger(totals);
    this.bots = tapes.map((tape, index) => {
      const bot: Bot<Stepper> = new Bot({
        scheduler,
        room,
        course,
        name: `${room}-${index + 1}`,
        dial: this.watchedDial(() => bot),
        createRun: () => playTape(tape),
        mayReady: () => this.bots.every(({ isSynced, failure }) => isSynced || failure),
        framePhaseSeconds: drawPhaseSeconds(),
        onGhosts: (message) => this.noteGhosts(bot.racerId ?? -1, message),
        onMessage: (message) => this.hear(bot.racerId ?? -1, message),
      });
      return bot;
    });
  }

  private watchedDial(owner: () => Bot<Stepper>): Dial {
    return (listener) => {
      const socket = this.options.dial(listener);
      const send = (bytes: Uint8Array): void => {
        if (bytes[0] === STATES_TYPE) this.noteStates(owner().racerId ?? -1, bytes);
        socket.send(bytes);
      };
      return { send, close: () => socket.close() };
    };
  }

  private noteStates(racerId: number, bytes: Uint8Array): void {
    const now = this.options.scheduler.now();
    const reader = new ByteReader(bytes);
    this.hasSetOff = true;
    for (reader.u8(); reader.remaining > 0; ) this.ledger.sent(racerId, skimState(reader), now);
  }

  private noteGhosts(viewerId: number, bytes: Uint8Array): void {
    const now = this.options.scheduler.now();
    const reader = new ByteReader(bytes);
    for (reader.u8(); reader.remaining > 0; ) this.ledger.seen(viewerId, reader.uint(), skimState(reader), now);
  }

  private hear(racerId: number, message: ServerMessage): void {
    if (message.type === 'countdown') {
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
