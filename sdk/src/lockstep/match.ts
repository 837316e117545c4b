import { GhostlineRacer } from '../data/ghostline_racer';
import { _Link } from '../link/link';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';

export namespace _Match {
  export const TERMS_VERSION: int = 1;
  export const MAX_PEERS: int = 16;
  export const MAX_INPUT_BYTES: int = 64;
  export const MAX_SCORES: int = 64;
  /** Well inside the wire's seven bytes. */
  export const MAX_SCORE: int = 100000000000000;
}

/** One seat in a lockstep room, from joining to the verdict. It puts what the server says in the order of frames. */
export class _Match extends RefCounted {
  link: _Link;
  /** The frames that are in and not yet run, each after the drops that it is the first to lack. */
  queue: _ServerMessage[] = [];
  /** Whether the game has reported its final scores. */
  has_finished: boolean = false;
  private input_delay: int;
  private start_time: float = INF;
  private frames_received: int = 0;

  constructor(seat: _Link, delay: int) {
    this.link = seat;
    this.input_delay = delay;
  }

  /** The next message that the game should hear of at once, or null. */
  next_news(): _ServerMessage | null {
    while (!this.link.inbox.is_empty()) {
      const message = this.link.inbox[0];
      this.link.inbox.remove_at(0);
      if (!this.is_in_place(message)) this.link.reject(message);
      else if (message instanceof _ServerMessages.Probe) this.link.echo(message);
      else if (message instanceof _ServerMessages.Frame) {
        this.frames_received += 1;
        this.queue.append(message);
      } else if (message instanceof _ServerMessages.Dropped && message.id !== this.link.seat_id) {
        this.queue.append(message);
      } else {
        if (message instanceof _ServerMessages.Match) this.start_time = message.time;
        return message;
      }
    }
    return null;
  }

  /** Whether the start has come, and a whole frame is in. */
  has_frame(): boolean {
    if (this.has_finished || !this.link.has_time()) return false;
    if (this.link.clock.time_at(this.link.polled_at) < this.start_time) return false;
    for (const message of this.queue) {
      if (message instanceof _ServerMessages.Frame) return true;
    }
    return false;
  }

  peers_waiting(lobby: _ServerMessages.Lobby): GhostlineRacer[] {
    const peers: GhostlineRacer[] = [];
    for (const each of lobby.racers) peers.append(this.make_peer(each.id, each.name, each.away));
    return peers;
  }

  peers_playing(start: _ServerMessages.Match): GhostlineRacer[] {
    const peers: GhostlineRacer[] = [];
    for (const each of start.peers) peers.append(this.make_peer(each.id, each.name, false));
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

  static inputs_in(frame: _ServerMessages.Frame): Dictionary<int, PackedByteArray> {
    const inputs: Dictionary<int, PackedByteArray> = {};
    for (const each of frame.inputs) inputs.set(each.id, each.input);
    return inputs;
  }

  static scores_in(agreed: _ServerMessages.Agreed): int[] {
    const scores: int[] = [];
    for (const each of agreed.scores) scores.append(each.score);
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
  private is_in_place(message: _ServerMessage): boolean {
    if (message instanceof _ServerMessages.Match) return is_inf(this.start_time);
    if (message instanceof _ServerMessages.Frame) return !is_inf(this.start_time) && this.is_next(message.frame);
    if (message instanceof _ServerMessages.Dropped) return this.is_next(message.frame);
    return true;
  }

  private is_next(frame: int): boolean {
    return frame === this.frames_received && this.queue.size() < this.input_delay + _Match.MAX_PEERS;
  }

  private make_peer(id: int, name: string, away: boolean): GhostlineRacer {
    const peer = new GhostlineRacer();
    peer.id = id;
    peer.name = name;
    peer.is_local = id === this.link.seat_id;
    peer.ready = true;
    peer.away = away;
    return peer;
  }
}
