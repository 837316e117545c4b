import type { ClientMessage } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { checkedData, plainData } from '../protocol/game-data.js';
import {
  EVENT_BYTE_BURST,
  EVENT_BYTES_PER_SECOND,
  LEAST_EVENT_BYTES,
  MAX_EVENT_NAME_BYTES,
} from '../protocol/limits.js';
import { Allowance } from '../seats/allowance.js';
import type { Member } from './member.js';
import type { RoomOptions } from './options.js';

/** The SDK keeps to the rate, but what it sent before it noticed a stall arrives all at once. */
const BACKLOG_SECONDS = 10;
const HOOK_PATIENCE_SECONDS = 5;
const NOTICE_PERIOD_SECONDS = 5;

type GameEvent = Extract<ClientMessage, { type: 'gameEvent' }>;

interface Pending {
  sender: Member;
  event: GameEvent;
  heardAt: number;
  /** Null while the hook thinks. */
  isAllowed: boolean | null;
}

/** Passes the events of a room's games to the server's hook and on to the room, in the order that they came. */
export class GameEvents {
  private readonly pending: Pending[] = [];
  private readonly senders = new WeakMap<Member, { allowance: Allowance; noticedAt: number }>();

  constructor(
    private readonly members: ReadonlyMap<number, Member>,
    private readonly options: RoomOptions,
  ) {}

  receive(sender: Member, received: GameEvent, now: number): void {
    const nameBytes = Buffer.byteLength(received.name);
    if (nameBytes > MAX_EVENT_NAME_BYTES) {
      throw new Refusal('limit_exceeded', `An event's name is over ${MAX_EVENT_NAME_BYTES} bytes long. Shorten it.`);
    }
    const event = { ...received, json: checkedData(received.json, "An event's data") };
    if (!this.isWithinRate(sender, Buffer.byteLength(received.json), now)) return;
    const pending = { sender, event, heardAt: now, isAllowed: null };
    this.pending.push(pending);
    this.askHook(pending);
    this.advance(now);
  }

  advance(now: number): void {
    for (let first = this.pending[0]; first; first = this.pending[0]) {
      const waitedSeconds = this.options.pauses.countedSeconds(first.heardAt, now);
      if (first.isAllowed === null && waitedSeconds < HOOK_PATIENCE_SECONDS) return;
      this.pending.shift();
      if (first.isAllowed === null) {
        this.options.onError(new Error(`onEvent took over ${HOOK_PATIENCE_SECONDS} s, so the event was dropped.`));
      } else if (first.isAllowed && first.event.toRoom) this.pass(first);
    }
  }

  private isWithinRate(member: Member, bytes: number, now: number): boolean {
    const sender = this.senders.get(member) ?? {
      allowance: new Allowance(EVENT_BYTES_PER_SECOND, EVENT_BYTE_BURST + BACKLOG_SECONDS * EVENT_BYTES_PER_SECOND),
      noticedAt: Number.NEGATIVE_INFINITY,
    };
    this.senders.set(member, sender);
    if (sender.allowance.take(Math.max(bytes, LEAST_EVENT_BYTES), now)) return true;
    if (now - sender.noticedAt >= NOTICE_PERIOD_SECONDS) {
      sender.noticedAt = now;
      const limit = `${EVENT_BYTES_PER_SECOND / LEAST_EVENT_BYTES} events or ${EVENT_BYTES_PER_SECOND} bytes a second`;
      member.seat.send({ type: 'notice', text: `The game sends more than ${limit}, so some are dropped. Send less.` });
    }
    return false;
  }

  /** A hook that breaks lets nothing through. */
  private askHook(pending: Pending): void {
    const { sender, event } = pending;
    const settle = (answer: unknown): void => {
      pending.isAllowed = answer !== false;
    };
    const fail = (error: unknown): void => {
      settle(false);
      this.options.onError(error);
    };
    try {
      const answer = this.options.onEvent?.(sender.ref, event.name, plainData(event.json), event.toRoom);
      if (answer instanceof Promise) answer.then(settle, fail);
      else settle(answer);
    } catch (error) {
      fail(error);
    }
  }

  private pass({ sender, event: { name, json } }: Pending): void {
    for (const { seat } of this.members.values()) {
      // Others' talk must not cost the seat of a racer whose link is down.
      if (!seat.outbox.isHalfFull) seat.send({ type: 'racerEvent', id: sender.seat.id, name, json });
    }
  }
}
