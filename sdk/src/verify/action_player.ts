import { _Protocol } from '../wire/protocol';
import { _InputLog } from './input_log';
import { _TrackCursor } from './track_cursor';

export namespace _ActionPlayer {
  /** No real joypad has a number from here up. */
  export const FIRST_DEVICE: int = 1000;
}

/**
 * Makes `Input` say of one action what it said in the run. A press or a release shows at once, and as "just" in the next
 * step. So `prepare` makes those that the run saw as just happened, and `settle` those that its own step made.
 */
export class _ActionPlayer extends RefCounted {
  private action: string;
  private flag_track: _TrackCursor;
  private level_track: _TrackCursor;
  private prepared_step: int = -1;
  private flags: int = 0;
  private was_pressed: boolean = false;
  private level: float = 0.0;
  /** Only a joypad's event can give an action a raw strength that differs from its strength. */
  private stick: InputEventJoypadMotion = new InputEventJoypadMotion();
  private stick_level: float = 0.0;

  constructor(recorded: Dictionary, index: int) {
    this.action = recorded.get('name') as string;
    this.flag_track = new _TrackCursor(recorded.get('flags') as Dictionary);
    this.level_track = new _TrackCursor(recorded.get('levels') as Dictionary);
    this.stick.device = _ActionPlayer.FIRST_DEVICE + index;
    this.stick.axis_value = 1.0;
    InputMap.action_add_event(this.action, this.stick);
  }

  /** When the step before `step` is over. */
  prepare(step: int): void {
    if (step !== this.prepared_step) this.was_pressed = this.has(_InputLog.PRESSED);
    this.prepared_step = step;
    this.flags = int(this.flag_track.at(step));
    this.level = this.level_track.at(step) / _Protocol.INPUT_LEVELS;
    if (this.has(_InputLog.CHANGED_UNSEEN)) this.rewind();
    if (this.has(_InputLog.STICK) && this.stick_level === 0.0 && Input.is_action_pressed(this.action)) {
      // From a key, or a stick at its very end: the stick takes over with no release in between.
      this.keep_pressed_by_stick();
    } else if (this.stick_level > 0.0 || this.has(_InputLog.STICK)) this.hand_over_stick();
    if (this.has(_InputLog.STICK)) return;
    if (this.has(_InputLog.JUST_RELEASED)) Input.action_release(this.action);
    const is_held: boolean = this.has(_InputLog.PRESSED) && Input.is_action_pressed(this.action);
    if (this.has(_InputLog.JUST_PRESSED) || is_held) Input.action_press(this.action, this.level);
    if (this.has(_InputLog.JUST_RELEASED) && !this.has(_InputLog.PRESSED)) Input.action_release(this.action);
  }

  /** As that step begins. */
  settle(): void {
    if (this.has(_InputLog.STICK)) return;
    if (this.has(_InputLog.PRESSED)) Input.action_press(this.action, this.level);
    else if (Input.is_action_pressed(this.action)) Input.action_release(this.action);
    else if (Input.is_action_just_released(this.action) && !this.has(_InputLog.JUST_RELEASED))
      Input.action_release(this.action);
  }

  /** As the prepared step begins. A release that shows without cause is one that `settle` can hide. */
  needs_rewind(): boolean {
    return (
      this.has(_InputLog.CHANGED_UNSEEN) ||
      this.has(_InputLog.JUST_PRESSED) !== Input.is_action_just_pressed(this.action) ||
      (this.has(_InputLog.JUST_RELEASED) && !Input.is_action_just_released(this.action))
    );
  }

  /** Puts the action as it was ahead of what the prepared step saw as just happened. */
  rewind(): void {
    const is_wanted: boolean = this.was_pressed !== this.has(_InputLog.CHANGED_UNSEEN);
    if (is_wanted === Input.is_action_pressed(this.action)) return;
    if (this.stick_level > 0.0) this.push_stick(0.0);
    if (is_wanted) Input.action_press(this.action, 0.0);
    else Input.action_release(this.action);
  }

  private has(flag: int): boolean {
    return (this.flags & flag) !== 0;
  }

  private keep_pressed_by_stick(): void {
    if (this.has(_InputLog.PRESSED)) Input.action_press(this.action, 0.0);
    else Input.action_release(this.action);
    this.push_stick(this.level);
  }

  /** While the stick has the action, and in the step in which it gives it up. */
  private hand_over_stick(): void {
    const is_stick: boolean = this.has(_InputLog.STICK);
    if (this.has(_InputLog.PRESSED) && !is_stick) Input.action_press(this.action, this.level);
    if (!this.has(_InputLog.PRESSED) && Input.is_action_pressed(this.action)) Input.action_release(this.action);
    this.push_stick(is_stick ? this.level : 0.0);
  }

  private push_stick(amount: float): void {
    const event = this.stick.duplicate() as InputEventJoypadMotion;
    event.device = this.stick.device;
    event.axis_value = amount;
    this.stick_level = amount;
    Input.parse_input_event(event);
    Input.flush_buffered_events();
  }
}
