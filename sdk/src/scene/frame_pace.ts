import { _SceneBinding } from './scene_binding';

export namespace _FramePace {
  export const WATCH_PERIOD_SECONDS: float = 0.25;
  /** A racer that also moves in this many physics steps in a row goes by the physics clock after all. */
  export const MIXED_STEPS: int = 3;
  /** A step that shows nothing new. */
  export const SKIP: float = -1.0;
}

/**
 * Finds the sim that a racer's pose belongs to. A game that moves in `_process` makes one move a frame, however many
 * physics steps the frame has. Taken step by step, a slow frame would be a halt and then a teleport.
 */
export class _FramePace extends RefCounted {
  /** The local time from which `watch` is due again. */
  watch_at: float = 0.0;
  moves_in_frames: boolean = false;
  private is_known: boolean = false;
  private is_mixed: boolean = false;
  private probe_at: float = 0.0;
  private probed_place: Vector3 = Vector3.INF;
  /** How far the last frame's time lay past the last physics step, in steps. */
  private fraction: float = 0.0;
  private frame: int = -1;
  private place_before_frame: Vector3 = Vector3.INF;
  private place_before_step: Vector3 = Vector3.INF;
  private steps_moved_in: int = 0;
  private has_changed_clock: boolean = false;

  /** At the start of a frame, before the nodes' `_process`. */
  watch(scene: _SceneBinding, now: float): void {
    this.fraction = Engine.get_physics_interpolation_fraction();
    if (now >= this.probe_at) this.probe(scene, now);
    this.watch_at = this.moves_in_frames ? 0.0 : this.probe_at;
  }

  before_step(scene: _SceneBinding): void {
    this.place_before_step = scene.position();
  }

  /** After a physics step that ends at `sim`: the sim of the racer's pose, or SKIP. It was last sampled at `sampled`. */
  stamp(scene: _SceneBinding, sim: float, delta: float, sampled: Vector3): float {
    const frames: int = Engine.get_process_frames();
    const is_new_frame: boolean = frames !== this.frame;
    this.frame = frames;
    if (is_new_frame) this.place_before_frame = sampled;
    if (this.moves_in_frames) this.note_step(scene.position() !== this.place_before_step);
    // The two clocks are up to a step apart, which must not be all that lies between two samples.
    if (this.has_changed_clock) {
      this.has_changed_clock = false;
      return _FramePace.SKIP;
    }
    if (this.moves_in_frames) return is_new_frame ? sim - (1.0 - this.fraction) * delta : _FramePace.SKIP;
    if (is_new_frame || sampled === this.place_before_frame) return sim;
    return scene.position() === sampled ? _FramePace.SKIP : sim;
  }

  private note_step(has_moved: boolean): void {
    this.steps_moved_in = has_moved ? this.steps_moved_in + 1 : 0;
    if (this.steps_moved_in < _FramePace.MIXED_STEPS) return;
    this.is_mixed = true;
    this.moves_in_frames = false;
  }

  private probe(scene: _SceneBinding, now: float): void {
    scene.refresh();
    const is_settled: boolean =
      this.is_mixed || scene.racer instanceof RigidBody3D || scene.racer instanceof RigidBody2D;
    // Until the racer first moves, every frame is probed.
    if (is_settled || this.is_known) this.probe_at = now + _FramePace.WATCH_PERIOD_SECONDS;
    if (is_settled || scene.racer === null || scene.client.get_tree().paused) return;
    // A new tween has its turn after every node, and after the game's tweens. A pause must not put that turn off.
    const tween: Tween = scene.client.get_tree().create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS);
    tween.tween_callback(this.end_probe.bind(scene, scene.position()));
  }

  private end_probe(scene: _SceneBinding, before: Vector3): void {
    if (!is_instance_valid(scene.client) || !scene.client.is_inside_tree() || scene.client.get_tree().paused) return;
    scene.refresh();
    const after: Vector3 = scene.position();
    const has_moved_since: boolean = before !== this.probed_place && this.probed_place !== Vector3.INF;
    this.probed_place = after;
    if (after === Vector3.INF || (after === before && !has_moved_since)) return;
    const has_moved_in_frame: boolean = after !== before;
    this.is_known = true;
    this.has_changed_clock = has_moved_in_frame && !this.moves_in_frames;
    this.moves_in_frames = has_moved_in_frame;
    this.fraction = Engine.get_physics_interpolation_fraction();
    this.watch_at = 0.0;
  }
}
