import { _Course } from '../course/course';
import { _Stocktake } from '../course/solids/stocktake';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _ClientMessages } from '../wire/client_messages';
import { _JoinRequest } from './join_request';
import { _SceneBinding } from './scene_binding';

export namespace _CourseReporter {
  /** While the room waits for a level, this one is looked at so often, or less if that takes long. */
  export const LOOK_SECONDS: float = 0.5;
  export const SHARE_OF_TIME: float = 0.25;
  /** A level that never stops changing is raced as it is. */
  export const MOST_COUNTDOWNS_PUT_OFF: int = 2;
  /** This long before a start, a look is finished at once. A racer must not set off on a level that nobody knows. */
  export const LAST_CALL_SECONDS: float = 0.5;

  /** What to do with a countdown. */
  export enum Verdict {
    GO,
    WAIT,
    /** It is for a level that the game no longer has. The server sends another. */
    OUTDATED,
  }
}

/**
 * Keeps the server told of which level the game has. A new course node is plain to see. A level that is built anew
 * under the same node is found by looking, which takes a walk over the scene, and so happens only between races.
 * On a large level a look lasts many frames.
 */
export class _CourseReporter extends RefCounted {
  /** What the server was last told. */
  told: _JoinRequest;
  /** Whether the server has been told that the game has no level. */
  is_unloaded: boolean = false;
  /** Whether the game may have built its level anew since the last look. */
  is_look_due: boolean = false;
  is_looking: boolean = false;
  private session: _Session;
  private course_instance: int;
  /** Of the level that the server was last told of. */
  private loose_layout: float;
  /** From the join, the end of this racer's last run, or the last look. Null for a course with no surfaces. */
  private stock: _Stocktake | null = null;
  private stock_instance: int;
  /** Gates that a script keeps moving are no sign of a new level. */
  private are_gates_still: boolean;
  private countdowns_put_off: int = 0;
  private look_at: float = 0.0;
  /** Of the look that is under way. */
  private stock_now: _Stocktake | null = null;
  private looked_instance: int = 0;
  private looking_since: float = 0.0;
  private is_asked: boolean = false;
  private is_countdown_held: boolean = false;
  /** The game has gone on to `told`, and the server is yet to hear of it. */
  private has_moved_on: boolean = false;

  constructor(request: _JoinRequest, own_session: _Session, scene: _SceneBinding, first_stock: _Stocktake | null) {
    this.told = request;
    this.loose_layout = request.loose_layout;
    this.session = own_session;
    this.course_instance = scene.course_instance;
    this.are_gates_still = request.hello.follows_course;
    this.stock = first_stock;
    this.stock_instance = scene.course_instance;
    if (this.stock !== null && !request.hello.follows_course) this.stock.distrust_loose();
  }

  /** Without this, another course needs another seat. */
  is_heard(): boolean {
    return this.session.link.agreement.has('rooms') && this.session.connection() !== _Session.Connection.OFFLINE;
  }

  /** What play has done to the level so far does not make it another. */
  note_run_over(scene: _SceneBinding): void {
    this.is_look_due = true;
    this.countdowns_put_off = 0;
    if (!this.is_heard() || scene.course === null) return;
    const before = this.stock_of(scene);
    this.stock = scene.course.take_rough_stock(before);
    this.stock_instance = scene.course_instance;
    if (before === null && this.stock !== null) this.stock.distrust_loose();
    if (scene.course_instance !== this.course_instance) return;
    const present = this.read(scene);
    this.are_gates_still = present !== null && present.is_same_level(this.told);
  }

  note_unloaded(): void {
    if (!this.is_unloaded) this.session.link.send(new _ClientMessages.Unloaded());
    this.is_unloaded = true;
  }

  /** Due after each poll outside a run. */
  tend(scene: _SceneBinding, is_about_to_be_ready: boolean): void {
    const now: float = this.session.link.awake;
    const is_in_lobby: boolean = this.session.race.phase === _Race.Phase.LOBBY;
    const is_waited_for: boolean = is_in_lobby && this.session.room.is_anyone_loading() && now >= this.look_at;
    const is_new_node: boolean = scene.course_instance !== this.course_instance;
    const is_due: boolean = is_waited_for || (this.is_look_due && (is_about_to_be_ready || is_new_node));
    if (is_due && !this.is_looking) this.look(scene, false);
  }

  /** Due in each poll for as long as a countdown is the next message. */
  judge_countdown(scene: _SceneBinding): _CourseReporter.Verdict {
    if (this.countdowns_put_off >= _CourseReporter.MOST_COUNTDOWNS_PUT_OFF) return _CourseReporter.Verdict.GO;
    if (!this.is_countdown_held) this.begin_look(scene);
    const has_told: boolean = this.end_look_if_done(scene);
    this.is_countdown_held = this.is_looking;
    if (!has_told) return this.is_looking ? _CourseReporter.Verdict.WAIT : _CourseReporter.Verdict.GO;
    this.countdowns_put_off += 1;
    return _CourseReporter.Verdict.OUTDATED;
  }

  /** Tells the server, now or in `go_on`, if the level is not the one that it knows. It may be `asked` by a join. */
  look(scene: _SceneBinding, asked: boolean): void {
    this.is_asked = this.is_asked || asked;
    this.begin_look(scene);
    this.go_on(scene);
  }

  /** Due after each poll while it `is_looking`. */
  go_on(scene: _SceneBinding): void {
    if (!this.is_countdown_held) this.end_look_if_done(scene);
  }

  /** Whether the scene's geometry is of the level that the server knows. */
  is_current(scene: _SceneBinding): boolean {
    if (scene.course_instance !== this.course_instance && !this.is_looking) this.look(scene, false);
    return !this.is_looking && (scene.course_instance === this.course_instance || !this.is_heard());
  }

  /** Null if the last stock is of another course node. */
  private stock_of(scene: _SceneBinding): _Stocktake | null {
    return scene.course_instance === this.stock_instance ? this.stock : null;
  }

  private begin_look(scene: _SceneBinding): void {
    const race = this.session.race;
    const present = scene.course !== null && this.is_heard() ? this.read(scene) : null;
    const is_mid_run: boolean = race.phase === _Race.Phase.RACING && !race.has_outcome;
    // A reload in mid-run is a respawn, whatever it does to the solids. They are reported when the run is over.
    if (present === null || (is_mid_run && present.is_same_course(this.told))) {
      this.stop_looking();
      return;
    }
    const is_new_node: boolean = scene.course_instance !== this.course_instance;
    // The racer must send no more states from here.
    if ((is_new_node || this.is_asked) && !present.is_same_course(this.told)) this.go_on_to(present, scene);
    this.stock_now = (scene.course as _Course).take_stock(is_mid_run ? null : this.stock_of(scene));
    this.is_looking = true;
    this.looked_instance = scene.course_instance;
    this.looking_since = this.session.link.awake;
  }

  /** Returns whether it has told the server of a change. */
  private end_look_if_done(scene: _SceneBinding): boolean {
    if (!this.is_looking) return false;
    scene.refresh();
    if (scene.course_instance !== this.looked_instance || !this.is_heard()) this.begin_look(scene);
    if (this.stock_now !== null && !this.stock_now.job.is_done()) {
      const race = this.session.race;
      if (!race.is_running() || race.time_at(this.session.link.polled_at) < -_CourseReporter.LAST_CALL_SECONDS)
        return false;
      this.stock_now.job.finish();
    }
    const has_told: boolean = this.is_looking && this.report(scene);
    this.stop_looking();
    return has_told;
  }

  private stop_looking(): void {
    const now: float = this.session.link.awake;
    const seconds: float = this.is_looking ? now - this.looking_since : 0.0;
    this.look_at = now + maxf(_CourseReporter.LOOK_SECONDS, seconds / _CourseReporter.SHARE_OF_TIME);
    this.is_looking = false;
    this.is_asked = false;
    this.stock_now = null;
  }

  private report(scene: _SceneBinding): boolean {
    const stock_now = this.stock_now;
    const is_new_node: boolean = scene.course_instance !== this.course_instance;
    const change: _Stocktake.Change = stock_now === null ? _Stocktake.Change.NONE : stock_now.change;
    if (stock_now !== null && change === _Stocktake.Change.REBUILT)
      (scene.course as _Course).surfaces.loaded = stock_now.tally;
    const present = this.read(scene);
    if (present === null) return false;
    if (stock_now !== null && is_new_node) stock_now.distrust_loose();
    else if (stock_now !== null && this.stock !== null) stock_now.keep_restless_of(this.stock);
    this.course_instance = scene.course_instance;
    this.stock = stock_now;
    this.stock_instance = scene.course_instance;
    this.is_look_due = false;
    const is_rebuilt: boolean =
      change !== _Stocktake.Change.NONE || (is_new_node && !is_equal_approx(present.loose_layout, this.loose_layout));
    const is_other_scene: boolean = is_new_node || this.is_asked || this.has_moved_on;
    const trusts_gates: boolean = is_other_scene || this.are_gates_still || change === _Stocktake.Change.REBUILT;
    if (trusts_gates && !present.is_same_level(this.told)) this.go_on_to(present, scene);
    const has_other_body: boolean = is_other_scene && !present.is_same_body(this.told);
    if (!(this.has_moved_on || is_rebuilt || has_other_body || this.is_unloaded)) return false;
    if (trusts_gates) this.told = present;
    this.loose_layout = this.told.loose_layout;
    this.is_unloaded = false;
    this.has_moved_on = false;
    this.session.link.send(new _ClientMessages.Loaded(this.told.hello.outline, this.told.hello.layout, is_rebuilt));
    this.session.records.changes += 1;
    return true;
  }

  private go_on_to(next: _JoinRequest, scene: _SceneBinding): void {
    const race = this.session.race;
    const is_same_course: boolean = next.is_same_course(this.told);
    this.told = next;
    this.has_moved_on = true;
    race.outline = next.outline;
    this.session.room.note_loaded(next.outline.get('name') as string);
    if (is_same_course || race.phase === _Race.Phase.WATCHING) return;
    race.end();
    scene.release_movers();
    scene.stage.clear();
  }

  /** Null while the course cannot be raced, as when it is half built. */
  private read(scene: _SceneBinding): _JoinRequest | null {
    const request = this.told.for_same_seat();
    return request.check(scene.racer, scene.course) === 0 ? request : null;
  }
}
