import { GhostlineRacer } from '../data/ghostline_racer';
import { _Link } from '../link/link';
import { _Match } from '../lockstep/match';
import { _JoinRequest } from '../scene/join_request';
import { _LaunchOptions } from '../scene/launch_options';
import { _PlayerId } from '../scene/player_id';
import { _Endpoint } from '../transport/endpoint';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';
import { _Hello } from '../wire/hello';
import { _Protocol } from '../wire/protocol';
import { _ServerMessage } from '../wire/server_message';
import { _ServerMessages } from '../wire/server_messages';
import { GhostlineClient } from './ghostline_client';

/**
 * Runs a game's own deterministic simulation in step with its peers, on a server started with [code]--lockstep[/code].
 *
 * Call [method join]. On each [signal frame_ready], advance the simulation by one frame, and set [member checksum]
 * and [member input]. After [signal ended], [signal desynced] or [signal failed] the node has left the room.
 */
@icon('../icons/lockstep.svg')
export class GhostlineLockstep extends Node {
  /** Someone joined or left before the start. The list has everyone, this peer included. */
  lobby_changed = gd.signal<[peers: GhostlineRacer[]]>();
  /** Build the world from these, which are the same on every peer. Frame 0 comes about a second later. */
  started = gd.signal<[random_seed: int, peers: GhostlineRacer[]]>();
  /** Run this frame. Frames count from 0, and come once each, at most one a physics tick. [param inputs] maps each peer's id to its [PackedByteArray], in order of id. */
  frame_ready = gd.signal<[frame: int, inputs: Dictionary]>();
  /** A peer left or stayed silent. It comes just before the first frame without its input, which is the same frame for all. */
  peer_dropped = gd.signal<[peer_id: int, frame: int, reason: string]>();
  /** The match is void: this is the first frame whose checksums or scores differ. The message says who had what. */
  desynced = gd.signal<[frame: int, message: string]>();
  /** Every remaining peer finished at the same frame, with these scores. */
  ended = gd.signal<[scores: int[]]>();
  /** This peer is out, until the next [method join]. The message is a sentence for a person. */
  failed = gd.signal<[code: GhostlineClient.Failure, message: string]>();

  /** The server's address. The scheme alone picks the transport. */
  @exports server_url: string = 'ws://127.0.0.1:7480';
  /** Peers that name the same room play together. Any text of up to 256 bytes. */
  @exports room: string = 'lockstep';
  /** What others see. Any text of up to 256 bytes. */
  @exports player_name: string = 'Player';
  /** The match starts when this many have joined. All peers must agree. */
  @export_range(1, 16) peer_count: int = 2;
  /** Frames from reading an input to running it. Below the round trip, the game slows down. All peers must agree. */
  @export_range(1, 120) input_delay: int = 6;
  /** How long the others wait for a silent peer before it is dropped. All peers must agree. */
  @export_range(1, 120) timeout_seconds: int = 10;
  /** Text for the server's admit hook, such as a login token. */
  credentials: string = '';
  /** For [code]wss://[/code] with a private certificate: [code]TLSOptions.client(certificate)[/code]. */
  tls_options: TLSOptions | null = null;
  /** This player's input, of up to 64 bytes. It is read after each [signal frame_ready], and runs [member input_delay] frames later. The frames before that have empty inputs. */
  input: PackedByteArray = PackedByteArray();
  /** A hash of the simulation's state. It is read after each [signal frame_ready], and compared with the other peers'. */
  checksum: int = 0;

  private _match: _Match | null = null;
  private _is_in_frame: boolean = false;
  private _scores: int[] = [];

  /** Takes a seat for one match, and leaves the last one if need be. The properties are read now. */
  join(): void {
    this.leave();
    _LaunchOptions.apply_to(this);
    const wanted = new _JoinRequest(new _Endpoint(this.server_url, this.room, this.tls_options), this._make_hello());
    const bad_address: string = wanted.endpoint.problem();
    const too_long: string = wanted.size_problem();
    // Deferred like every other failure, so that the caller may connect to the signal afterwards.
    if (bad_address !== '') this._fail.call_deferred(_Protocol.ErrorCode.BAD_SETUP, bad_address);
    else if (too_long !== '') this._fail.call_deferred(_Protocol.ErrorCode.LIMIT_EXCEEDED, too_long);
    else this._match = new _Match(new _Link(wanted.endpoint, wanted.hello), this.input_delay);
  }

  /** Gives the seat up, as leaving the tree does. The others go on. */
  leave(): void {
    if (this._match !== null) _Match.see_off(this._match.link);
    this._match = null;
  }

  /** Makes the frame that is being run the last. Call it from [signal frame_ready], at the same frame and with the same scores on every peer. */
  finish(scores: int[]): void {
    if (this._match === null) return;
    if (!this._is_in_frame) {
      push_error('GhostlineLockstep: call finish() from frame_ready, so that every peer ends at the same frame.');
      return;
    }
    this._match.has_finished = true;
    this._scores = scores.duplicate();
  }

  // The tree's signal also comes while it is paused, which keeps the seat.
  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.get_tree().physics_frame.connect(this._on_tick);
    else if (what === Node.NOTIFICATION_EXIT_TREE) {
      this.get_tree().physics_frame.disconnect(this._on_tick);
      this.leave();
    }
  }

  private _make_hello(): _Hello {
    const terms: Dictionary<string, unknown> = {
      version: _Match.TERMS_VERSION,
      peer_count: this.peer_count,
      input_delay: this.input_delay,
      timeout_seconds: this.timeout_seconds,
      physics_ticks_per_second: Engine.physics_ticks_per_second,
      game_version: str(ProjectSettings.get_setting('application/config/version', '')),
    };
    const hello = new _Hello();
    hello.kind = _Protocol.Kind.LOCKSTEP;
    hello.room = this.room;
    hello.name = this.player_name;
    hello.player_id = _PlayerId.load_or_create();
    hello.credentials = this.credentials;
    hello.outline = _ClientMessage.deflated_json(terms);
    return hello;
  }

  /** Any handler may leave or join again, so each step checks that the match is still this node's. */
  private _on_tick(): void {
    const current = this._match;
    if (current === null) return;
    current.link.poll();
    while (this._match === current && !current.link.inbox.is_empty()) this._tell(current, current.next_news());
    if (this._match !== current) return;
    if (current.link.state === _Link.State.CLOSED) this._fail(current.link.error_code, current.link.error_reason);
    else if (this.can_process() && current.has_frame()) this._run_frame(current);
  }

  private _tell(current: _Match, news: _ServerMessage | null): void {
    if (news instanceof _ServerMessages.Lobby) this.lobby_changed.emit(current.peers_waiting(news));
    else if (news instanceof _ServerMessages.Match) this.started.emit(news.seed, current.peers_playing(news));
    else if (news instanceof _ServerMessages.Dropped) {
      this._fail(_Protocol.ErrorCode.KICKED, `You were dropped. ${news.reason} Join the next match.`);
    } else if (news instanceof _ServerMessages.Desync) {
      this.leave();
      this.desynced.emit(news.frame, news.reason);
    } else if (news instanceof _ServerMessages.Agreed) {
      this.leave();
      this.ended.emit(_Match.scores_in(news));
    }
  }

  private _run_frame(current: _Match): void {
    while (current.queue[0] instanceof _ServerMessages.Dropped) {
      const drop = current.queue.pop_front() as _ServerMessages.Dropped;
      this.peer_dropped.emit(drop.id, drop.frame, drop.reason);
      if (this._match !== current) return;
    }
    const next = current.queue.pop_front() as _ServerMessages.Frame;
    this._scores.clear();
    this._is_in_frame = true;
    this.frame_ready.emit(next.frame, _Match.inputs_in(next));
    this._is_in_frame = false;
    if (this._match !== current) return;
    const problem: string = _Match.problem_with(this.input, this._scores);
    const folded: int = (this.checksum ^ (this.checksum >> 32)) & 0xffffffff;
    if (problem !== '') this._fail(_Protocol.ErrorCode.LIMIT_EXCEEDED, problem);
    else if (current.has_finished) current.link.send(new _ClientMessages.Score(folded, this._scores));
    else current.link.send(new _ClientMessages.Step(folded, this.input));
  }

  private _fail(code: int, message: string): void {
    this.leave();
    if (!this.failed.has_connections()) push_warning(`Ghostline: ${message}`);
    this.failed.emit(code as GhostlineClient.Failure, message);
  }
}
