import { _ServerClock } from '../clock/server_clock';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';
import { _ServerMessages } from '../wire/server_messages';
import { _Agreement } from './agreement';
import { _Heartbeat } from './heartbeat';
import { _Outbox } from './outbox';

export namespace _Exchange {
  export const SLOW_ROUND_TRIP_SECONDS: float = 0.1;
  /** Each is a call to the system, and a long outage leaves a thousand. */
  export const MESSAGES_AT_ONCE: int = 48;
}

/** What a seat sends, and when: sequenced messages until the server has counted them, and the heartbeat with them. */
export class _Exchange extends RefCounted {
  heartbeat: _Heartbeat;
  outbox: _Outbox = new _Outbox();
  /** How many sequenced messages have come from the server. */
  received: int = 0;
  /** Whether the clock has had a round trip. */
  has_time: boolean = false;
  is_slow: boolean = true;
  private agreement: _Agreement;
  private has_beat: boolean = false;

  constructor(clock: _ServerClock, agreed: _Agreement) {
    this.heartbeat = new _Heartbeat(clock);
    this.agreement = agreed;
  }

  /** Starts on a new connection, from the server's count. Returns false if no honest server could have sent that. */
  restart(counted: int): boolean {
    if (!this.outbox.acknowledge(counted)) return false;
    this.outbox.rewind();
    this.heartbeat.restart();
    return true;
  }

  add(message: _ClientMessage, now: float): void {
    if (message.capability !== '' && !this.agreement.allows(message.capability)) return;
    this.outbox.add(message.encode(this.agreement.version), now);
    if (message.type !== _ClientMessages.Type.STATES || !this.agreement.has('beat')) return;
    this.has_beat = true;
    this.heartbeat.note_beat(now);
  }

  count_received(): void {
    this.received += 1;
  }

  /** Returns false for a count that no honest server could have sent. */
  take_pong(pong: _ServerMessages.Pong, now: float): boolean {
    if (!this.outbox.acknowledge(pong.received)) return false;
    const trip: float = this.heartbeat.take_pong(pong, now);
    if (trip < 0.0) return true;
    this.has_time = true;
    this.is_slow = trip > _Exchange.SLOW_ROUND_TRIP_SECONDS;
    this.outbox.fit_window(trip);
    return true;
  }

  /** All that is to leave now, as the transport's messages. */
  take_outgoing(now: float): PackedByteArray[] {
    const outgoing: PackedByteArray[] = [];
    while (outgoing.size() < _Exchange.MESSAGES_AT_ONCE && this.outbox.can_send())
      outgoing.append(this.outbox.take_next());
    // Only a pong opens the window again, so ask for one now.
    if (this.outbox.has_unsent() && !this.outbox.can_send() && !this.heartbeat.is_waiting()) this.heartbeat.hurry();
    const is_beat: boolean = this.has_beat && outgoing.size() === 1 && !this.outbox.has_unsent();
    this.has_beat = false;
    if (!is_beat && now < this.heartbeat.overdue_at) return outgoing;
    const timing = this.heartbeat.take_due(now, this.received, this.agreement.version);
    if (is_beat && !timing.is_empty()) {
      // The ping comes first, so that its pong can leave with the ghosts that these states release.
      timing.append(outgoing[0]);
      outgoing[0] = new _ClientMessages.Bundle(timing).encode(this.agreement.version);
    } else outgoing.append_array(timing);
    return outgoing;
  }
}
