import type { Course } from '../../course/course.js';
import { clientCodec } from '../../protocol/client-messages.js';
import type { ServerMessage } from '../../protocol/server-messages.js';
import { Bot } from '../bot/bot.js';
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
}

/** A room of bots that play honest runs back, race after race, and check what they are shown of each other. */
export class LoadRoom {
  readonly bots: Bot[];
  readonly ledger: RoomLedger;
  strikes = 0;
  hasSetOff = false;

  constructor(private readonly options: LoadRoomOptions) {
    const { scheduler, name: room, course, tapes, totals } = options;
    this.ledger = new RoomLedger(totals);
    this.bots = tapes.map((tape, index) => {
      const bot: Bot = new Bot({
        scheduler,
        room,
        course,
        name: `${room}-${index + 1}`,
        dial: this.watchedDial(() => bot),
        createDriver: () => ({ body: playTape(tape) }),
        mayReady: () => this.bots.every(({ isSynced, failure }) => isSynced || failure),
        readsGhosts: true,
        onMessage: (message) => this.hear(bot.racerId ?? -1, message),
      });
      return bot;
    });
  }

  private watchedDial(owner: () => Bot): Dial {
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
    const message = clientCodec.decode(bytes);
    const now = this.options.scheduler.now();
    this.hasSetOff = true;
    if (message.type === 'states') for (const { sim } of message.states) this.ledger.sent(racerId, sim, now);
  }

  private hear(racerId: number, message: ServerMessage): void {
    if (message.type === 'ghosts') {
      const now = this.options.scheduler.now();
      for (const { id, state } of message.ghosts) this.ledger.seen(racerId, id, state.sim, now);
    } else if (message.type === 'countdown') {
      const others = this.bots.flatMap(({ racerId: id }) => (id === null || id === racerId ? [] : [id]));
      this.ledger.begin(racerId, others);
    } else if (message.type === 'results') this.ledger.end(racerId);
    else if (message.type === 'correction' || message.type === 'disqualified') this.strikes++;
  }
}
