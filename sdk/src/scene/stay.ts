import { _Stocktake } from '../course/solids/stocktake';
import { _Link } from '../link/link';
import { _Events } from '../session/events';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _ServerMessages } from '../wire/server_messages';
import { _CourseReporter } from './course_reporter';
import { _GeometrySender } from './geometry_sender';
import { _JoinRequest } from './join_request';
import { _RaceSteps } from './race_steps';
import { _SceneBinding } from './scene_binding';
import { _SplitScreen } from './split_screen';
import { _StepTap } from './step_tap';

export namespace _Stay {
  /** A reload takes less. After so long with no level, the server is told. */
  export const LEVELLESS_SECONDS: float = 3.0;
}

/** A session and what it does to a scene. All of it outlives a reload, and moves to the new scene's client. */
export class _Stay extends RefCounted {
  /** What the seat was asked for with. Its course may have been left since. */
  request: _JoinRequest;
  reporter: _CourseReporter;
  session: _Session;
  steps: _RaceSteps;
  split_screen: _SplitScreen;
  /** Null unless inputs are recorded or played. */
  tap: _StepTap | null = null;
  private geometry: _GeometrySender;
  /** Whether the game may well be loading a level when it has none. */
  private expects_levels: boolean = false;
  /** When the scene last had a course, on the link's own clock. */
  private had_course_at: float = 0.0;
  private scene: _SceneBinding;
  private tree: SceneTree;

  constructor(wanted: _JoinRequest, binding: _SceneBinding, stock: _Stocktake | null) {
    this.request = wanted;
    this.scene = binding;
    this.tree = binding.client.get_tree();
    this.session = new _Session(_Stay.link_for(wanted), wanted.outline);
    this.tap = _StepTap.for_seat(binding, this.session);
    this.reporter = new _CourseReporter(wanted, this.session, binding, stock);
    this.geometry = new _GeometrySender(this.session.link, this.reporter);
    this.steps = new _RaceSteps(this.session.race, binding, this.tree);
    this.split_screen = new _SplitScreen(`${wanted.endpoint.url} ${wanted.hello.queue}/${wanted.hello.room}`);
  }

  move_to(binding: _SceneBinding): void {
    binding.placement.learn_from(this.scene.placement);
    binding.home = this.scene.home;
    this.session.forget_listener();
    binding.slot = this.session.race.slot;
    this.scene = binding;
    this.steps.move_to(binding);
    this.reporter.look(binding, true);
  }

  /** Whether a client that has this stay can keep it for what it wants now. */
  can_serve(wanted: _JoinRequest): boolean {
    return wanted.hello.name === this.request.hello.name && wanted.is_same_seat(this.request) && this.can_race(wanted);
  }

  can_race(wanted: _JoinRequest): boolean {
    return this.reporter.is_heard() || wanted.is_same_course(this.reporter.told);
  }

  /** Due after each poll, outside a run. It may queue events. */
  request_course(): void {
    if (!this.session.request_course() || !this.request.hello.follows_course) return;
    this.expects_levels = true;
    this.reporter.is_look_due = true;
  }

  /** Due after each poll outside a run, before the client says whether it is ready. */
  tend_level(): void {
    const awake: float = this.session.link.awake;
    this.scene.refresh();
    if (this.scene.course !== null) {
      this.had_course_at = awake;
      this.reporter.tend(this.scene, this.session.readiness.is_due(this.scene.client.auto_ready));
    } else if (awake - this.had_course_at > _Stay.LEVELLESS_SECONDS) this.wait_for_level();
  }

  /** The game has no level. Returns for how many seconds more its seat is worth keeping, as it may be loading one. */
  wait_for_level(): float {
    const room = this.session.room.latest;
    if (room === null || !this.expects_levels || !this.reporter.is_heard()) return 0.0;
    this.reporter.note_unloaded();
    return room.load_wait;
  }

  /** Handles the oldest message in the inbox, unless it is a countdown that must wait for a look at the level. */
  handle_next(): boolean {
    const message = this.session.link.inbox[0];
    let verdict: _CourseReporter.Verdict = _CourseReporter.Verdict.GO;
    if (message.type === _ServerMessages.Type.COUNTDOWN && this.session.race.phase === _Race.Phase.LOBBY) {
      if ((message as _ServerMessages.Countdown).racing) verdict = this.reporter.judge_countdown(this.scene);
    }
    if (verdict === _CourseReporter.Verdict.GO) this.session.handle_next(_Link.local_time());
    else if (verdict === _CourseReporter.Verdict.OUTDATED) this.session.link.inbox.remove_at(0);
    else this.session.idle();
    return verdict !== _CourseReporter.Verdict.WAIT;
  }

  /** Carries out one of the session's events that is no signal. */
  act_on(event: RefCounted): void {
    if (event instanceof _Events.GhostsMoved) this.move_ghosts(event);
    else if (event instanceof _Events.RosterChanged) this.show_roster();
    else if (event instanceof _Events.RaceReset) this.reset_race();
    else if (event instanceof _Events.SentBack) this.steps.feed.carry_out_correction();
    else if (event instanceof _Events.RunOver) this.end_run();
    else if (event instanceof _Events.RaceOver) this.end_race();
    else if (event instanceof _Events.GeometryWanted) this.geometry.is_wanted = true;
    else if (event instanceof _Events.InputNews && this.tap !== null) this.tap.hear(event.message);
  }

  /** Due after each poll. */
  tell_news(): void {
    if (this.tap !== null) this.tap.tend(this.scene);
    const client = this.scene.client;
    const is_between_races: boolean = this.session.race.phase === _Race.Phase.LOBBY;
    this.session.profile.tell(client.player_data, client.racer_class, this.session.race.outline, is_between_races);
  }

  /** Due after each poll. A client is not ready before the server has its level. */
  tell_level_and_readiness(): void {
    if (this.reporter.is_looking) this.reporter.go_on(this.scene);
    if (this.geometry.is_wanted) this.geometry.go_on(this.scene);
    const by_default: boolean = this.scene.client.auto_ready && !this.scene.client.spectator;
    const is_busy: boolean = this.reporter.is_looking || this.geometry.is_under_way;
    if (!(is_busy && this.session.readiness.is_due(by_default))) this.session.readiness.tell(by_default);
  }

  respawn(): void {
    if (this.session.race.phase === _Race.Phase.RACING) this.steps.feed.respawn();
    else this.scene.send_to(0);
  }

  /** Its client is going, and no more steps may come. */
  withdraw(): void {
    this.flush();
    this.split_screen.withdraw();
    this.steps.speed.restore_smoothing();
  }

  /** Gives the seat up. */
  leave(): void {
    this.flush();
    if (this.tap !== null) this.tap.before_leave();
    this.session.leave();
    this.scene.slot = 0;
    this.scene.release_movers();
  }

  private static link_for(wanted: _JoinRequest): _Link {
    const verifier = _StepTap.verifier();
    return verifier === null
      ? new _Link(wanted.endpoint, wanted.hello)
      : (verifier.call('link_for', wanted.hello) as _Link);
  }

  private end_run(): void {
    this.expects_levels = true;
    this.had_course_at = this.session.link.awake;
    this.reporter.note_run_over(this.scene);
  }

  private flush(): void {
    if (this.session.race.phase === _Race.Phase.RACING) this.steps.feed.flush();
  }

  private move_ghosts(moved: _Events.GhostsMoved): void {
    const stage = this.scene.stage;
    for (const ghost of moved.ghosts) stage.add_state(ghost.id, ghost.state, moved.arrival_race_time);
  }

  private show_roster(): void {
    const roster = this.session.roster;
    for (const racer of roster.racers(this.session.link.seat_id)) {
      this.scene.stage.set_racer_info(racer.id, racer.name, racer.away, roster.is_lookless(racer.id));
      if (!racer.is_local) this.scene.stage.set_look(racer.id, racer.data, this.scene.ghost_scene_for(racer));
    }
    this.scene.stage.set_cast(roster.cast);
    this.show_grid();
  }

  private show_grid(): void {
    const scene = this.scene;
    const slots = this.session.roster.slots;
    if (scene.course === null || this.session.race.sim > 0.0) return;
    for (const id of slots.keys()) {
      const spot = scene.course.spot_after(0, slots.get(id));
      let pose: Transform3D = scene.course.is_2d() ? Transform3D(Basis.IDENTITY, spot.pose.origin) : spot.pose;
      if (scene.parts !== null && scene.racer instanceof Node3D)
        pose = scene.placement.game_pose(scene.parts, scene.course, spot) as Transform3D;
      scene.stage.set_waiting_pose(id, pose.translated(gd.ops.minus(scene.course.origin.follow())));
    }
  }

  private end_race(): void {
    this.scene.release_movers();
    this.steps.speed.restore_smoothing();
  }

  private reset_race(): void {
    this.steps.speed.restore_smoothing();
    this.steps = new _RaceSteps(this.session.race, this.scene, this.tree);
    this.scene.slot = this.session.race.slot;
    this.scene.stage.clear();
    this.show_roster();
    if (this.tap === null) this.tap = _StepTap.for_seat(this.scene, this.session);
    this.steps.tap = this.tap;
    if (this.tap !== null) this.tap.begin_race(this.scene);
  }
}
