import { _Stocktake } from '../course/solids/stocktake';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _ClientMessages } from '../wire/client_messages';
import { _JoinRequest } from './join_request';
import { _SceneBinding } from './scene_binding';

export namespace _CourseReporter {
  /** While the room waits for a level, this one is looked at so often, or less if that takes long. */
  export const LOOK_SECONDS: float = 0.5;
  export const SHARE_OF_TIME: float = 0.05;
  /** A level that never stops changing is raced as it is. */
  export const MOST_COUNTDOWNS_PUT_OFF: int = 2;
}

/**
 * Keeps the server told of which level the game has. A new course node is plain to see. A level that is built anew
 * under the same node is found by looking, which takes a walk over the scene, and so happens only between races.
 */
export class _CourseReporter extends RefCounted {
  /** What the server was last told. */
  told: _JoinRequest;
  /** Whether the server has been told that the game has no level. */
  is_unloaded: boolean = false;
  /** Whether the game may have built its level anew since the last look. */
  is_look_due: boolean = false;
  private session: _Session;
  private course_instance: int;
  /** From the join, the end of this racer's last run, or the last look. Null for a course with no surfaces. */
  private stock: _Stocktake | null = null;
  /** Gates that a script keeps moving are no sign of a new level. */
  private are_gates_still: boolean;
  private countdowns_put_off: int = 0;
  private look_at: float = 0.0;

  constructor(request: _JoinRequest, own_session: _Session, scene: _SceneBinding) {
    this.told = request;
    this.session = own_session;
    this.course_instance = scene.course_instance;
    this.are_gates_still = request.hello.follows_course;
    this.stock = scene.course === null ? null : scene.course.take_stock();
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
    if (!this.is_heard() || scene.course === null || scene.course_instance !== this.course_instance) return;
    const before = this.stock;
    this.stock = scene.course.take_stock();
    if (this.stock !== null && before !== null) this.stock.note_restless(before);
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
    if (!(is_waited_for || (this.is_look_due && (is_about_to_be_ready || is_new_node)))) return;
    const began_usec: int = Time.get_ticks_usec();
    this.report(scene, false);
    const seconds: float = (Time.get_ticks_usec() - began_usec) / 1000000.0;
    this.look_at = now + maxf(_CourseReporter.LOOK_SECONDS, seconds / _CourseReporter.SHARE_OF_TIME);
  }

  /** Whether a countdown that has just come is for a level that the game no longer has. The server then sends another. */
  puts_countdown_off(scene: _SceneBinding): boolean {
    if (this.countdowns_put_off >= _CourseReporter.MOST_COUNTDOWNS_PUT_OFF || !this.report(scene, false)) return false;
    this.countdowns_put_off += 1;
    return true;
  }

  /** Tells the server if the level is not the one that it knows, and returns whether it did. `is_asked` by a join. */
  report(scene: _SceneBinding, is_asked: boolean): boolean {
    const course = scene.course;
    if (course === null || !this.is_heard()) return false;
    const race = this.session.race;
    const is_mid_run: boolean = race.phase === _Race.Phase.RACING && !race.has_outcome;
    const is_new_node: boolean = scene.course_instance !== this.course_instance;
    const stock_now = is_mid_run ? null : course.take_stock();
    let change: _Stocktake.Change = _Stocktake.Change.NONE;
    if (!is_new_node && stock_now !== null && this.stock !== null) change = stock_now.change_since(this.stock);
    if (change === _Stocktake.Change.REBUILT) course.note_level();
    const present = this.read(scene);
    // A reload in mid-run is a respawn, whatever it does to the solids. They are reported when the run is over.
    if (present === null || (is_mid_run && present.is_same_course(this.told))) return false;
    this.course_instance = scene.course_instance;
    this.stock = is_mid_run ? course.take_stock() : stock_now;
    if (is_new_node && this.stock !== null) this.stock.distrust_loose();
    this.is_look_due = false;
    const is_rebuilt: boolean =
      change !== _Stocktake.Change.NONE ||
      (is_new_node && !is_equal_approx(present.loose_layout, this.told.loose_layout));
    const trusts_gates: boolean =
      is_new_node || is_asked || this.are_gates_still || change === _Stocktake.Change.REBUILT;
    const is_other: boolean = trusts_gates && !present.is_same_level(this.told);
    const has_other_body: boolean = (is_new_node || is_asked) && !present.is_same_body(this.told);
    if (!(is_other || is_rebuilt || has_other_body || this.is_unloaded)) return false;
    if (is_other) this.go_on_to(present, scene);
    if (trusts_gates) this.told = present;
    this.is_unloaded = false;
    this.session.link.send(new _ClientMessages.Loaded(this.told.hello.outline, this.told.hello.layout, is_rebuilt));
    return true;
  }

  /** Whether the scene's geometry is of the level that the server knows. */
  is_current(scene: _SceneBinding): boolean {
    if (scene.course_instance !== this.course_instance) this.report(scene, false);
    return scene.course_instance === this.course_instance || !this.is_heard();
  }

  private go_on_to(next: _JoinRequest, scene: _SceneBinding): void {
    const race = this.session.race;
    race.outline = next.outline;
    this.session.room.note_loaded(next.outline.get('name') as string);
    if (next.is_same_course(this.told) || race.phase === _Race.Phase.WATCHING) return;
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
