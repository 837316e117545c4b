export namespace _GameSpeed {
  /** Well inside what the referee allows, and more than a step or the clock's error explains. */
  export const MOST_LEAD_SECONDS: float = 0.1;
  export const WINDOW_SECONDS: float = 1.0;
  /** The editor's nearest speeds are 0.75 and 1.25. */
  export const TOLERANCE: float = 0.15;
}

/** Meets the two ways in which the engine's physics steps leave the clock, although `Engine.time_scale` is 1. */
export class _GameSpeed extends RefCounted {
  /** Only a game that the editor runs has a game speed. */
  is_watching: boolean = EngineDebugger.is_active();
  private has_stopped_smoothing: boolean = false;
  private window_began_at: float = INF;
  private steps_before_window: int = 0;
  private was_off_pace: boolean = false;
  private frame: int = -1;
  private steps_in_frame: int = 0;
  private has_dropped_steps: boolean = false;

  /**
   * Godot's delta smoothing counts every frame as at least one refresh of the screen. A minimised window makes frames
   * faster than that, and would gain up to a second.
   */
  stop_gaining(): void {
    if (!OS.delta_smoothing) return;
    OS.delta_smoothing = false;
    this.has_stopped_smoothing = true;
  }

  /** Due when the race is over for this scene. */
  restore_smoothing(): void {
    if (this.has_stopped_smoothing) OS.delta_smoothing = true;
    this.has_stopped_smoothing = false;
  }

  /** The editor's game speed changes how often steps come, and no script can read it. So the steps are counted. */
  count_step(now: float): void {
    this.steps_in_frame = Engine.get_process_frames() === this.frame ? this.steps_in_frame + 1 : 1;
    this.frame = Engine.get_process_frames();
    if (this.steps_in_frame >= Engine.max_physics_steps_per_frame) this.has_dropped_steps = true;
    // A window starts and ends with a frame, so it holds that frame's steps whole.
    if (this.steps_in_frame > 1) return;
    const seconds: float = now - this.window_began_at;
    if (seconds >= 0.0 && seconds < _GameSpeed.WINDOW_SECONDS) return;
    const steps: int = Engine.get_physics_frames() - this.steps_before_window;
    if (seconds > 0.0) this.judge(steps / seconds / Engine.physics_ticks_per_second);
    this.window_began_at = now;
    this.steps_before_window = Engine.get_physics_frames();
    this.has_dropped_steps = false;
  }

  /** A hitch or a breakpoint is slow too, but shows as a frame with all the steps that one may have. */
  private judge(speed: float): void {
    const is_slow: boolean = speed < 1.0 - _GameSpeed.TOLERANCE && !this.has_dropped_steps;
    const is_off_pace: boolean = is_slow || speed > 1.0 + _GameSpeed.TOLERANCE;
    if (is_off_pace && this.was_off_pace) {
      this.is_watching = false;
      push_warning(
        `Ghostline: the game runs at about ${str(snappedf(speed, 0.05))} times its speed. Slower, the racer loses time; faster, it earns clock strikes. Reset the game speed in the editor's Game tab.`,
      );
    }
    this.was_off_pace = is_off_pace;
  }
}
