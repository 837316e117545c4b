import { GhostlineLeaderboard } from '../data/ghostline_leaderboard';
import { GhostlineRacer } from '../data/ghostline_racer';
import { GhostlineResult } from '../data/ghostline_result';
import { GhostlineRoom } from '../data/ghostline_room';
import { GhostlineStanding } from '../data/ghostline_standing';
import { GhostlineStats } from '../data/ghostline_stats';
import { _Link } from '../link/link';
import { _Editing } from '../scene/editing';
import { _Finder } from '../scene/finder';
import { _FrameDriver } from '../scene/frame_driver';
import { _Joiner } from '../scene/joiner';
import { _Monitors } from '../scene/monitors';
import { _SceneBinding } from '../scene/scene_binding';
import { _StepTap } from '../scene/step_tap';
import { _Session } from '../session/session';
import { _ClientMessage } from '../wire/client_message';
import { _ClientMessages } from '../wire/client_messages';
import { GhostlineCourse } from './ghostline_course';
import { GhostlineRun } from './ghostline_run';
import { _RecordAsker } from './record_asker';

export namespace GhostlineClient {
  /** For [method request_leaderboard]: the page that has this player in its middle, or the top for one with no time. */
  export const AROUND_PLAYER: int = 0;

  /** The state of the link. While RECONNECTING the seat is kept and the racer plays on. */
  export enum Connection {
    /** No seat: before joining, and after leaving or failing. */
    OFFLINE,
    /** The first attempt is under way, or [member auto_rejoin] waits for the server. */
    CONNECTING,
    /** The server answers. */
    CONNECTED,
    /** The link is down or silent, and is being dialled again. */
    RECONNECTING,
  }

  /** Why the client gave up. The message of [signal failed] names the cause and the cure. */
  export enum Failure {
    /** The address or the scene is wrong. */
    BAD_SETUP = 1,
    /** No server answered. */
    UNREACHABLE = 2,
    /** An outage outlasted the seat. */
    CONNECTION_LOST = 3,
    /** The server speaks another protocol version. */
    VERSION_MISMATCH = 4,
    /** The room has no free seat. */
    ROOM_FULL = 5,
    /** The server has too many rooms or connections. */
    SERVER_FULL = 6,
    /** The course cannot be raced on this server. */
    COURSE_INVALID = 7,
    /** The course or the tick rate differs from the room's. */
    COURSE_MISMATCH = 8,
    /** One side sent bytes that are no message. */
    MALFORMED = 9,
    /** Something is past a stated limit. */
    LIMIT_EXCEEDED = 10,
    /** The server no longer has the seat. */
    SEAT_LOST = 11,
    /** The seat was resumed on another connection. */
    REPLACED = 12,
    /** The server's own rules refused the join. */
    REFUSED = 13,
    /** The server removed this client from the room. */
    KICKED = 14,
    /** The server is shutting down. */
    SERVER_STOPPING = 15,
  }
}

/**
 * Races one racer against a Ghostline server, and shows the others as ghosts.
 *
 * Add it to a scene that has a [GhostlineCourse], and set [member racer]. Race times are seconds from the start.
 */
@tool
@icon('../icons/client.svg')
export class GhostlineClient extends Node {
  // @gd.eval: @warning_ignore_start("unused_signal")
  /** The server has given this client a seat. */
  joined = gd.signal<[racer_id: int]>();
  /** Someone joined or left the room, or their state changed. The list has everyone, this client included. */
  lobby_changed = gd.signal<[racers: GhostlineRacer[]]>();
  /** The room has another host, course, seed or number of players, or a race has begun or ended in it. */
  room_changed = gd.signal<[room: GhostlineRoom]>();
  /**
   * The next race is on this course: load it unless you have it, and generate its level from the seed. It comes once
   * before each race, and again if the course changes.
   */
  course_requested = gd.signal<[course_name: string, race_seed: int]>();
  /** The answer to [method list_rooms]. The error is empty, or a sentence that says why there is no list. */
  rooms_listed = gd.signal<[rooms: GhostlineRoom[], error: string]>();
  /** The race starts in this many seconds. It comes again if the server puts the start back. */
  countdown_started = gd.signal<[seconds: float]>();
  /** Go. It is emitted before the game's first physics step of the race, and again in a reloaded scene. */
  race_started = gd.signal();
  /** The server confirmed a gate. Indexes count from 0 in each lap. The time is provisional. */
  checkpoint_passed = gd.signal<[index: int, time: float]>();
  /** The racer has yet to cross this gate: it went past it, stopped short of the finish, or went back to before it. */
  checkpoint_missed = gd.signal<[index: int]>();
  /** The game has moved the racer to an earlier place, and this many gates count now, over all laps. */
  progress_reset = gd.signal<[gates_passed: int]>();
  /** The server confirmed a lap, counted from 1. The time is from the start of the race. */
  lap_completed = gd.signal<[lap: int, time: float]>();
  /** The referee gave a strike and sent the racer back to its checkpoint. The reason is a sentence for the player. */
  corrected = gd.signal<[reason: string]>();
  /** This racer is out of the race. The reason is a sentence for the player. */
  disqualified = gd.signal<[reason: string]>();
  /** This racer finished. Place and time are provisional until [signal race_ended]. */
  finished = gd.signal<[place: int, time: float]>();
  /** The order of the racers or their progress changed. The leader comes first. */
  standings_changed = gd.signal<[standings: GhostlineStanding[]]>();
  /** Somebody has finished, and those who are still out have this many seconds left. */
  cut_off_started = gd.signal<[seconds: float]>();
  /** The race waits only for racers whose link is down. These are the results so far, and those racers are still RACING. */
  provisional_results = gd.signal<[results: GhostlineResult[]]>();
  /** The race is over, and these results are final. The room is a lobby again. */
  race_ended = gd.signal<[results: GhostlineResult[]]>();
  /** This racer's reward is no longer pending. [param result] is the one from [signal race_ended], brought up to date. */
  reward_decided = gd.signal<[result: GhostlineResult]>();
  /** This race's time is the player's best on this course and class, and has this place on the leaderboard. Times are in seconds, and [param previous] is 0 for a first one. It comes once the time is stored, usually just before [signal race_ended]. */
  personal_best_set = gd.signal<[time: float, previous: float, place: int]>();
  /** That time is also the best of all. [param previous] is the old record in seconds, or 0. */
  record_set = gd.signal<[time: float, previous: float]>();
  /** The answer to [method request_leaderboard]. Look at its [member GhostlineLeaderboard.error] first. */
  leaderboard_received = gd.signal<[leaderboard: GhostlineLeaderboard]>();
  /** The answer to [method request_run]. Look at its [member GhostlineRun.error] first. */
  run_received = gd.signal<[run: GhostlineRun]>();
  /**
   * A server with [code]--verify[/code] says how this racer's last run stands: "pending", then "verified", "unverified"
   * or "unchecked". The reason is a sentence for the developer, or empty.
   */
  verification_changed = gd.signal<[status: string, reason: string]>();
  /** A node now shows another racer. The client moves it and frees it. */
  ghost_added = gd.signal<[racer_id: int, ghost: Node]>();
  /** That racer's ghost is gone. */
  ghost_removed = gd.signal<[racer_id: int]>();
  /** With [member auto_place] off: put the racer here in one step. A [Transform3D], or in 2D a [Transform2D]. */
  placement_requested = gd.signal<[pose: unknown]>();
  /** The client has put the racer on the start or a respawn point. Reset what only your script knows here, such as a speed or a heading. */
  placed = gd.signal();
  /** The server's own rules sent a game-defined event. The data is parsed JSON. */
  event_received = gd.signal<[name: string, data: unknown]>();
  /** A racer called [method send_event]. Everyone hears it in the same order, the sender too. Check the data before you use it. */
  racer_event_received = gd.signal<[racer_id: int, name: string, data: unknown]>();
  /** The link came up, went down or ended. */
  connection_changed = gd.signal<[state: GhostlineClient.Connection]>();
  /** The client has given up until the next [method join]. The message is a sentence for a person. */
  failed = gd.signal<[code: GhostlineClient.Failure, message: string]>();
  /** Every signal above, for the overlay's log. */
  _logged = gd.signal<[signal_name: string, values: unknown[]]>();

  /** The server's address. The scheme alone picks the transport. */
  @exports server_url: string = 'ws://127.0.0.1:7480';
  /** Clients that name the same room race each other. Any text of up to 256 bytes. */
  @exports room: string = 'default';
  /**
   * Set it for quick match: the server picks an open room of this queue, or opens one. If [member room] is set too,
   * to anything but "default", the client joins or opens the queue's room of that name. A queue's rooms are public.
   */
  @exports queue: string = '';
  /** Joins only to watch. A spectator takes no seat, delays no start and needs no [member racer]. */
  @exports spectator: boolean = false;
  /** Turn it on if the game acts on [signal course_requested]. It may then join a room that races another course. */
  @exports loads_courses: boolean = false;
  /** If this client opens the room: how many players must be ready before a race starts by itself. */
  @export_range(1, 128) min_players: int = 1;
  /** If this client opens the room: whether each race waits for the host's [method start_race]. */
  @exports host_starts: boolean = false;
  /** What others see. Any text of up to 256 bytes. */
  @exports player_name: string = 'Player';
  /**
   * What the room knows of this player besides the name, such as a car and a colour, as [member GhostlineRacer.data]. It
   * may change at any time. It holds up to 1,024 bytes of plain values, as [method send_event] does.
   */
  @exports player_data: Dictionary = {};
  /** One of [member GhostlineCourse.classes], or "" for the course's own tuning. A change counts from the next countdown. */
  @exports racer_class: string = '';
  /** The [Node3D] or [Node2D] that moves. It may be set or replaced at any time. */
  @exports racer: Node | null = null;
  /** The node that has the racer's heading and looks, where that is not its body, as in a kart on an unseen ball. If unset, it is looked for in [member racer] when the body shows nothing. */
  @exports model: Node | null = null;
  /** The course. If unset, the nearest one in the scene is used. */
  @exports course: GhostlineCourse | null = null;
  /** What a ghost looks like. If unset, it is a translucent copy of the racer's visuals. */
  @exports ghost_scene: PackedScene | null = null;
  /** How opaque ghosts are, from 0 to 1. Below 0, the default ghost has 0.55 and a [member ghost_scene] stays as it is. */
  @export_range(-1.0, 1.0, 0.01) ghost_opacity: float = -1.0;
  /** Properties that this racer's ghosts receive, as paths from the racer: [code]AnimationTree:parameters/run/blend_amount[/code]. */
  @exports synced_properties: NodePath[] = [];
  /** Keeps what the game reads in each physics step, and sends it after the finish, so that the run can be verified. */
  @exports record_input: boolean = false;
  /** The input actions to record, up to 64. If empty, all of the game's own, with the arrows, ui_accept and ui_select. */
  @exports recorded_actions: string[] = [];
  /**
   * Up to 16 other things that steer the racer, as paths from it: [code]CameraPivot:rotation:y[/code]. Each is a bool, a
   * number, a [Vector2], a [Vector3] or a [Quaternion]. A cheat can give it any value, so list no speed or strength.
   */
  @exports recorded_properties: NodePath[] = [];
  /** Calls [method join] on entering the tree. */
  @exports auto_join: boolean = true;
  /** When the server stops or loses the seat, joins again for up to 5 minutes before it emits [signal failed]. */
  @exports auto_rejoin: boolean = false;
  /** Says ready for every race, unless [method set_ready] has said otherwise. */
  @exports auto_ready: boolean = true;
  /** Holds the racer through the countdown, and moves it on a respawn or correction. Turn it off to do that in [signal placement_requested]. */
  @exports auto_place: boolean = true;
  /** Takes a [GhostlineRacer], and returns the [PackedScene] for its ghost, or null for [member ghost_scene]. */
  pick_ghost_scene: Callable = Callable();
  /** Who earns the reward. If empty on joining, it becomes a random id that is kept in [code]user://[/code]. */
  player_id: string = '';
  /** A room keeps the password of the client that opens it, and the others must give the same. On a server that has a password, it is that one. Up to 256 bytes. */
  password: string = '';
  /** Text for the server's admit hook, such as a login token. */
  credentials: string = '';
  /** For [code]wss://[/code] with a private certificate: [code]TLSOptions.client(certificate)[/code]. */
  tls_options: TLSOptions | null = null;
  /** The game's own number from 0 to 255, which others read with [method get_racer_state]. */
  racer_state: int = 0;
  /** Optional: the name of the [GhostlineMove] that the racer is using, or empty. Calibration then learns each name apart, and the referee charges that move first. */
  current_move: string = '';
  /** Set it to true or false in each physics step, if your controller knows best whether the racer is on a surface. While it is null, the client finds out. */
  grounded: unknown = null;

  // Made here and driven by signals, so that a script that extends this class may have its own _init and _ready.
  _scene: _SceneBinding = this._bind_scene();
  _driver: _FrameDriver = new _FrameDriver(this._scene);
  private _record_asker: _RecordAsker = new _RecordAsker(this._driver);
  private _joiner: _Joiner = new _Joiner(this._scene, this._driver);
  // @gd.eval: @warning_ignore("unused_private_class_variable")
  _monitors: _Monitors = new _Monitors(this);

  /** Takes a seat in [member room], at the end of this frame. If the address, room or name has changed, it leaves the old seat first. */
  join(): void {
    this._joiner.join();
  }

  /** Gives the seat up and removes the ghosts. */
  leave(): void {
    this._joiner.leave();
  }

  /** Says whether this player is ready for the next race. After each race [member auto_ready] decides again. */
  set_ready(value: boolean): void {
    this._joiner.set_ready(value);
  }

  /** For the host: starts the race with whoever is ready, however few. It still waits for those who are loading. */
  start_race(): void {
    this._joiner.set_ready(true);
    const session = this._session();
    if (session !== null) session.readiness.tell(true);
    this._send_as_host(new _ClientMessages.Start());
  }

  /** For the host: removes a racer or a spectator, who cannot come back to this room. */
  kick(racer_id: int): void {
    this._send_as_host(new _ClientMessages.Kick(maxi(0, racer_id)));
  }

  /** For the host: names the [member GhostlineCourse.course_name] of the next race. All get [signal course_requested]. */
  set_next_course(course_name: string): void {
    this._send_as_host(new _ClientMessages.NextCourse(course_name.left(100)));
  }

  /** Asks for the public rooms of [member queue], and answers with [signal rooms_listed]. It needs no seat and no course. */
  list_rooms(): void {
    this._joiner.list_rooms();
  }

  /**
   * Asks for up to 50 best times on this course and [member racer_class], from [param first_place] on, which may be
   * [constant AROUND_PLAYER]. It answers with [signal leaderboard_received], in the order of the requests.
   */
  request_leaderboard(first_place: int = 1, count: int = 10): void {
    this._record_asker.ask_for_page(first_place, count, this.racer_class);
  }

  /** Asks for the run with this [member GhostlineBestTime.run_id], and answers with [signal run_received]. In a race it comes slowly, at about 2 kB a second. */
  request_run(run_id: string): void {
    this._record_asker.ask_for_run(run_id);
  }

  /** The room as it is now. With no seat, its members are empty. */
  get_room(): GhostlineRoom {
    const session = this._session();
    return session === null ? new GhostlineRoom() : session.room.describe();
  }

  /** The node that shows another racer, for a camera to follow. It is null while that racer has no ghost. */
  get_ghost(racer_id: int): Node | null {
    return this._scene.stage.node_of(racer_id);
  }

  /** Returns the racer to its last checkpoint. Outside a race, that is the start. */
  respawn(): void {
    if (!this.is_inside_tree() || Engine.is_editor_hint()) return;
    this._scene.find_course();
    this._scene.refresh();
    if (this._driver.stay === null) this._scene.send_to(0);
    else this._driver.stay.respawn();
  }

  /**
   * Sends an event, such as a vote or a line of chat, to the server's hook and, with [param to_room], to everyone in the
   * room. The data may hold null, bools, numbers, strings, [Color], [Vector2], [Vector3], arrays and dictionaries.
   * Returns false without a seat, and with a warning past 1,024 bytes or about 10 events a second.
   */
  send_event(event_name: string, data: unknown = null, to_room: boolean = true): boolean {
    const session = this._session();
    return session !== null && session.event_sender.send(event_name, data, to_room, _Link.local_time());
  }

  /** The server's clock in seconds, on the scale of its [code]/health[/code], or 0 until the server has told it. In a race it never steps back. */
  get_server_time(): float {
    const session = this._session();
    return session === null ? 0.0 : session.server_time(_Link.local_time());
  }

  /** Seconds of physics that this client has run since the start. Movers are posed by it. */
  get_sim_time(): float {
    const session = this._session();
    return session === null ? 0.0 : session.race.sim;
  }

  /** The racers of the current or last race, leader first. */
  get_standings(): GhostlineStanding[] {
    const none: GhostlineStanding[] = [];
    const session = this._session();
    return session === null ? none : session.roster.standings();
  }

  /** Another racer's [member racer_state] at the moment that its ghost shows, or 0. */
  get_racer_state(racer_id: int): int {
    return this._scene.stage.racer_state_of(racer_id);
  }

  /** The link's figures now. */
  get_stats(): GhostlineStats {
    const session = this._session();
    return session === null ? new GhostlineStats() : session.stats(this._scene.stage.delay_seconds());
  }

  /**
   * Empty, unless [code]ghostline verify[/code] has started the game. Then it has the run's [code]course_name[/code],
   * [code]racer_class[/code] and [code]player_data[/code]: skip the menus, load that course and racer, and join.
   */
  static get_run_to_verify(): Dictionary {
    const verifier = _StepTap.verifier();
    return verifier === null ? {} : (verifier.get('setup') as Dictionary);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }

  /** Null with no seat. */
  _session(): _Session | null {
    return this._driver.stay === null ? null : this._driver.stay.session;
  }

  private _send_as_host(message: _ClientMessage): void {
    const session = this._session();
    if (session === null) push_warning("Ghostline: only a room's host can do that, and this client has no seat.");
    else session.link.send(message);
  }

  private _bind_scene(): _SceneBinding {
    this.add_to_group(_Finder.CLIENTS);
    if (Engine.is_editor_hint()) _Editing.attach(this);
    return new _SceneBinding(this);
  }
}
