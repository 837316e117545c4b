import type { Acceptor, ConnectionListener, Role } from '../../seats/connection.js';
import { startWorker } from '../../threads/start-worker.js';
import type { PlannedBot, SeatedBot } from '../room-bots.js';
import { type BotOrder, type FromBots, type ToBots, traffic } from './messages.js';

/** A thread of bots, as the rooms' thread sees it. */
export class BotThread {
  hasEnded = false;
  private readonly worker = startWorker('bots');
  private readonly bots = new Map<number, { bot: SeatedBot; server: Acceptor }>();
  private readonly lines = new Map<number, ConnectionListener>();
  private lastBot = 0;

  constructor(
    private readonly now: () => number,
    private readonly onError: (error: unknown) => void,
  ) {
    this.worker.on('message', (message: FromBots) => this.hear(message));
    this.worker.on('error', onError).on('exit', () => this.end());
    this.worker.unref();
  }

  get botCount(): number {
    return this.bots.size;
  }

  seat(order: BotOrder, server: Acceptor): Omit<PlannedBot, 'plan'> {
    const id = ++this.lastBot;
    const leave = (): void => {
      this.bots.delete(id);
      this.post({ type: 'leave', bot: id });
    };
    const bot: SeatedBot = { name: order.name, racerId: null, failure: null, leave };
    this.bots.set(id, { bot, server });
    this.post({ type: 'seat', bot: id, order });
    return { bot, cast: (part) => this.post({ type: 'cast', bot: id, part }) };
  }

  async close(): Promise<void> {
    this.worker.removeAllListeners('message');
    await this.worker.terminate();
  }

  private post(message: ToBots): void {
    this.worker.postMessage(message);
  }

  private hear(message: FromBots): void {
    if (message.type === 'traffic') this.deliver(message.line, message.bytes);
    else if (message.type === 'error') this.onError(message.error);
    else {
      const known = this.bots.get(message.bot);
      if (!known) return;
      if (message.type === 'dial') this.accept(known.server, message.line, message.role);
      else if (message.type === 'seated') known.bot.racerId = message.racerId;
      else {
        known.bot.failure = message.failure;
        this.bots.delete(message.bot);
      }
    }
  }

  private accept(server: Acceptor, line: number, role: Role | undefined): void {
    const send = (bytes: Uint8Array): void => this.post(traffic(line, bytes));
    const close = (): void => {
      if (this.lines.delete(line)) this.post(traffic(line, null));
    };
    const connection = { send, sendUnreliable: send, close, drop: close, bufferedBytes: 0 };
    this.lines.set(line, server.accept(connection, this.now(), role));
  }

  private deliver(line: number, bytes: Uint8Array | null): void {
    const listener = this.lines.get(line);
    if (bytes) listener?.receive(bytes, this.now());
    else if (this.lines.delete(line)) listener?.closed(this.now());
  }

  private end(): void {
    this.hasEnded = true;
    for (const line of this.lines.keys()) this.deliver(line, null);
    for (const { bot } of this.bots.values()) bot.failure = { code: 'connection_lost', reason: 'Its thread ended.' };
  }
}
