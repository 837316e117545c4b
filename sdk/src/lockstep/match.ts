import { GhostlineRacer } from '../data/ghostline_racer';
import { _Link } from '../link/link';
import { _ServerMessages } from '../wire/server_messages';

export namespace _Match {
  export const TERMS_VERSION: int = 1;
  export const MAX_PEERS: int = 16;
  export const MAX_INPUT_BYTES: int = 64;
  export const MAX_SCORES: int = 64;
  /** Well inside the wire's seven bytes. */
  export const MAX_SCORE: int = 100000000000000;
  export const KICKED: int = 14;
}

/** One seat in a lockstep room, from joining to the verdict. It puts what the server says in the order of frames. */
export class _Match extends RefCounted {
  link: _Link;
  /** The frames that are in and not yet run, each after the drops that it is the first to lack. */
  queue: Dictionary[] = [];
  /** Whether the game has reported its final scores. */
  has_finished: boolean = false;
  private input_delay: int;
  private decoder: _ServerMessages = new _ServerMessages();
  private start_time: float = INF;
  private frames_received: int = 0;

  constructor(seat: _Link, delay: int) {
    this.link = seat;
    this.input_delay = delay;
  }

  /** The next message that the game should hear of at once, or an empty dictionary. */
  next_news(): Dictionary {
    while (!this.link.inbox.is_empty()) {
      const bytes = this.link.inbox[0];
      this.link.inbox.remove_at(0);
      const message = this.decoder.decode(bytes);
      const type: int = message.get('type', 0) as int;
      if (message.is_empty() || !this.is_in_place(type, message)) this.link.reject(bytes);
      else if (type === _ServerMessages.Type.PROBE) this.link.echo(bytes);
      else if (type === _ServerMessages.Type.FRAME) {
        this.frames_received += 1;
        this.queue.append(message);
      } else if (type === _ServerMessages.Type.DROPPED && message.get('id') !== this.link.seat_id) {
        this.queue.append(message);
      } else {
        if (type === _ServerMessages.Type.MATCH) this.start_time = message.get('time') as float;
        return message;
      }
    }
    return {};
  }

  /** Whether the start has come, and a whole frame is in. */
  has_frame(): boolean {
    if (this.has_finished || !this.link.has_time) return false;
    if (this.link.clock.time_at(this.link.polled_at) < this.start_time) return false;
    for (const message of this.queue) {
      if (message.get('type') === _ServerMessages.Type.FRAME) return true;
    }
    return false;
  }

  peers_in(message: Dictionary): GhostlineRacer[] {
    const peers: GhostlineRacer[] = [];
    for (const item of message.get('items') as Dictionary[]) {
      const peer = new GhostlineRacer();
      peer.id = item.get('id') as int;
      peer.name = item.get('name') as string;
      peer.is_local = peer.id === this.link.seat_id;
      peer.ready = true;
      peer.away = item.get('away', false) as boolean;
      peers.append(peer);
    }
    return peers;
  }

  /** Gives up the seat, and serves the link until the server has been told, even if the node is gone by then. */
  static see_off(leaving: _Link): void {
    leaving.leave();
    leaving.poll();
    const tree = Engine.get_main_loop();
    if (leaving.state === _Link.State.CLOSED || !(tree instanceof SceneTree)) return;
    const next_frame = tree.create_timer(0.001, true, false, true) as SceneTreeTimer;
    next_frame.timeout.connect(() => _Match.see_off(leaving));
  }

  static inputs_in(message: Dictionary): Dictionary<int, PackedByteArray> {
    const inputs: Dictionary<int, PackedByteArray> = {};
    for (const item of message.get('items') as Dictionary[]) {
      inputs.set(int(item.get('id') as int), item.get('input') as PackedByteArray);
    }
    return inputs;
  }

  static scores_in(message: Dictionary): int[] {
    const scores: int[] = [];
    for (const item of message.get('items') as Dictionary[]) scores.append(item.get('score') as int);
    return scores;
  }

  /** Why the server would refuse these, with the cure, or "". */
  static problem_with(input: PackedByteArray, scores: int[]): string {
    if (input.size() > _Match.MAX_INPUT_BYTES) {
      return `input takes ${input.size()} bytes, and the limit is ${_Match.MAX_INPUT_BYTES}. Pack it more tightly.`;
    }
    if (scores.size() > _Match.MAX_SCORES) return `finish() takes at most ${_Match.MAX_SCORES} scores. Pass fewer.`;
    for (const score of scores) {
      if (score > _Match.MAX_SCORE || score < -_Match.MAX_SCORE) {
        return `The score ${score} is past the limit of ±${_Match.MAX_SCORE}. Scale it down.`;
      }
    }
    return '';
  }

  /** An honest server sends one start, and then frames in order, never more than the input delay ahead. */
  private is_in_place(type: int, message: Dictionary): boolean {
    if (type === _ServerMessages.Type.MATCH) return is_inf(this.start_time);
    if (type !== _ServerMessages.Type.FRAME && type !== _ServerMessages.Type.DROPPED) return true;
    if (type === _ServerMessages.Type.FRAME && is_inf(this.start_time)) return false;
    return message.get('frame') === this.frames_received && this.queue.size() < this.input_delay + _Match.MAX_PEERS;
  }
}
