import { _Link } from '../link/link';
import { _PlacementFloor } from '../racer/placement/placement_floor';
import { _Race } from '../session/race';
import { _GameSpeed } from './game_speed';
import { _RacerFeed } from './racer_feed';
import { _SceneBinding } from './scene_binding';
import { _StepTap } from './step_tap';

export namespace _RaceSteps {
  /** Less lag than this is the jitter of the engine's frames, and is not worth its bytes. */
  export const LEAST_LAG_SECONDS: float = 0.01;
  /** A racer held in mid-air learns of it this long before the start, so that its coyote time has run out. */
  export const LET_GO_SECONDS: float = 0.3;
}

/** What one race does around each of the game's physics steps: it holds the racer, or counts sim and samples it. */
export class _RaceSteps extends RefCounted {
  feed: _RacerFeed;
  speed: _GameSpeed = new _GameSpeed();
  tap: _StepTap | null = null;
  private race: _Race;
  private scene: _SceneBinding;
  private tree: SceneTree;
  /** The racer that was last sent to the start. */
  private placed_instance: int = 0;
  /** A course's movers are fixed once a race is under way, so one that has none needs no more steps. */
  private moverless_course: int = 0;
  private movers_sim: float = 0.0;
  private step_seconds: float = 0.0;
  private began_paused: boolean = false;

  constructor(stepped: _Race, binding: _SceneBinding, scene_tree: SceneTree) {
    this.race = stepped;
    this.scene = binding;
    this.tree = scene_tree;
    this.feed = new _RacerFeed(stepped, binding);
  }

  move_to(binding: _SceneBinding): void {
    this.scene = binding;
    this.feed.move_to(binding);
  }

  keep_at_start(): void {
    if (this.scene.racer_instance === this.placed_instance) this.scene.hold();
    else {
      this.placed_instance = this.scene.racer_instance;
      this.scene.send_to(0);
    }
  }

  /** Runs ahead of the game's physics step. Returns whether `after_step` must follow it. */
  before_step(delta: float): boolean {
    const race = this.race;
    const scene = this.scene;
    if (this.speed.is_watching) this.speed.count_step(_Link.local_time());
    let counts_as_sim: boolean = race.phase === _Race.Phase.RACING;
    if (counts_as_sim) {
      // A game may spawn its racer only now.
      if (this.placed_instance === 0 && scene.racer !== null) this.keep_at_start();
      counts_as_sim = race.held_until === 0.0 || this.release_if_due();
    }
    if (this.tap !== null && (counts_as_sim || race.phase === _Race.Phase.COUNTDOWN)) {
      this.tap.before_step(scene, this.feed);
      if (this.tap.is_resting()) return false;
    }
    if (counts_as_sim) this.feed.prepare();
    // A handler of `placement_requested` may have left the room or the scene.
    if (race.phase === _Race.Phase.LOBBY || scene.course === null) return false;
    this.step_seconds = delta;
    if (counts_as_sim) {
      this.began_paused = this.tree.paused;
      race.advance_sim(this.began_paused ? 0.0 : delta);
    }
    // Movers that were told of a pause would stand for a step after it, and slip under their rider.
    const is_frozen: boolean = counts_as_sim && this.began_paused && race.sim === this.movers_sim;
    if (scene.course_instance !== this.moverless_course && !is_frozen) {
      this.movers_sim = race.sim;
      const has_movers = scene.course.movers.set_sim(race.sim, scene.client.get_instance_id());
      if (!has_movers && race.sim > 0.0) this.moverless_course = scene.course_instance;
    }
    return race.phase !== _Race.Phase.WATCHING;
  }

  after_step(): void {
    if (this.race.phase === _Race.Phase.COUNTDOWN) this.hold_for_start();
    if (this.race.phase === _Race.Phase.RACING && this.step_seconds > 0.0) this.follow_racer();
    if (this.tap !== null) this.tap.after_step(this.scene, this.feed);
  }

  private follow_racer(): void {
    const race = this.race;
    if (race.held_until > 0.0) this.scene.hold();
    else if ((this.began_paused || this.tree.paused) && !this.moved_in_pause()) this.feed.flush();
    else {
      const lag: float = _Link.local_time() + race.clock_offset - race.sim;
      if (lag < -_GameSpeed.MOST_LEAD_SECONDS) this.speed.stop_gaining();
      this.feed.sample(this.step_seconds, lag < _RaceSteps.LEAST_LAG_SECONDS ? 0.0 : lag);
    }
  }

  private release_if_due(): boolean {
    if (!this.race.release_if_due(_Link.local_time())) return false;
    this.feed.send_racer();
    return true;
  }

  private hold_for_start(): void {
    const scene = this.scene;
    scene.hold();
    if (!scene.client.auto_place || scene.racer === null || scene.course === null) return;
    if (this.race.time_at(_Link.local_time()) > -_RaceSteps.LET_GO_SECONDS) return;
    _PlacementFloor.feign_standing(scene.racer, scene.course.node.pixels_per_meter);
  }

  /** A pause can begin or end within a step, and a racer can be exempt from it. The step is sim if the racer moved. */
  private moved_in_pause(): boolean {
    const has_moved: boolean = this.feed.has_moved();
    this.race.advance_sim(this.step_seconds * (int(has_moved) - int(!this.began_paused)));
    return has_moved;
  }
}
