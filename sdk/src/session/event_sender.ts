import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';
import { _GameData } from '../wire/game_data';
import { _Protocol } from '../wire/protocol';

/** Sends a game's events within the server's limits, so that one which is taken is also delivered. */
export class _EventSender extends RefCounted {
  private link: _Link;
  private bytes_left: float = _Protocol.EVENT_BYTE_BURST;
  private refilled_at: float = 0.0;
  private has_warned_of_rate: boolean = false;

  constructor(seat: _Link) {
    this.link = seat;
  }

  /** Returns false, with a warning, for an event that cannot be sent. */
  send(name: string, data: unknown, to_room: boolean, now: float): boolean {
    if (this.link.seat_id >= 0 && !this.link.agreement.allows('events')) return false;
    const name_bytes: int = name.to_utf8_buffer().size();
    if (name_bytes > _Protocol.MAX_EVENT_NAME_BYTES) {
      const limit: int = _Protocol.MAX_EVENT_NAME_BYTES;
      push_warning(`Ghostline: An event's name takes ${name_bytes} bytes, and the limit is ${limit}. Shorten it.`);
      return false;
    }
    const sent = new _GameData(data, `The data of event "${name}"`);
    if (sent.problem !== '') push_warning(`Ghostline: ${sent.problem}`);
    if (sent.problem !== '' || !this.pay(sent.json.to_utf8_buffer().size(), now)) return false;
    this.link.send(new _ClientMessages.GameEvent(name, sent.json, to_room));
    return true;
  }

  private pay(bytes: int, now: float): boolean {
    // What is sent during an outage reaches the server all at once.
    const seconds: float = this.link.state === _Link.State.OPEN ? now - this.refilled_at : 0.0;
    this.refilled_at = now;
    this.bytes_left = minf(_Protocol.EVENT_BYTE_BURST, this.bytes_left + seconds * _Protocol.EVENT_BYTES_PER_SECOND);
    const cost: int = maxi(bytes, _Protocol.LEAST_EVENT_BYTES);
    if (cost <= this.bytes_left) {
      this.bytes_left -= cost;
      return true;
    }
    if (!this.has_warned_of_rate) {
      const count: int = roundi(_Protocol.EVENT_BYTES_PER_SECOND / _Protocol.LEAST_EVENT_BYTES);
      const limit: string = `${count} events or ${roundi(_Protocol.EVENT_BYTES_PER_SECOND)} bytes a second`;
      push_warning(`Ghostline: send_event() returns false past ${limit}, and sooner in an outage. Send less.`);
    }
    this.has_warned_of_rate = true;
    return false;
  }
}
