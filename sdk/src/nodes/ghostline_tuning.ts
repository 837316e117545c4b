import { GhostlineMove } from './ghostline_move';

/**
 * What a racer can do. The referee strikes movement beyond it.
 *
 * Lengths are in the scene's own units: metres in 3D and pixels in 2D. Start from [method pogo], [method character]
 * or [method vehicle], or let [code]ghostline calibrate[/code] derive a tuning from recorded races.
 */
@tool
@icon('../icons/tuning.svg')
export class GhostlineTuning extends Resource {
  // Generated from mock-server/src/course/tuning-fields.ts.

  /** The top speed across the ground, in units per second. */
  @export_range(0.0, 100.0, 0.01, 'or_greater') max_horizontal_speed: float = 10.0;

  /** The top speed upwards, in units per second. */
  @export_range(0.0, 100.0, 0.01, 'or_greater') max_rise_speed: float = 12.0;

  /** The top speed downwards, in units per second. */
  @export_range(0.0, 100.0, 0.01, 'or_greater') max_fall_speed: float = 60.0;

  /** The racer's gravity, in units per second squared. If it varies during a jump, give the weakest. */
  @export_range(0.0, 100.0, 0.01, 'or_greater') gravity: float = 9.8;

  /** The most horizontal acceleration that the racer has in the air, in units per second squared. */
  @export_range(0.0, 1000.0, 0.01, 'or_greater') air_control: float = 1000.0;

  /** How many times the racer can jump again before it lands: 1 for a double jump. */
  @export_range(0, 100) air_jumps: int = 0;

  /** How many tokens the racer's bucket holds. A jump, or a swerve beyond [member air_control], costs one. */
  @export_range(0, 1000) impulse_tokens: int = 4;

  /** The seconds that an empty bucket takes to fill. */
  @export_range(0.01, 10.0, 0.01, 'or_greater', 'suffix:s') impulse_refill_seconds: float = 1.0;

  /** The speed that crates, belts and scripted platforms may add, in units per second. 0 if nothing but movers carries the racer; -1 stands for 10 m/s. */
  @export_range(-1.0, 100.0, 0.01, 'or_greater') max_carry_speed: float = -1.0;

  /** The least that a racer's body must reach from its origin, in units. A smaller one is refused; -1 stands for 0. */
  @export_range(-1.0, 20.0, 0.01, 'or_greater') min_body_size: float = -1.0;

  /** The most that a racer's body may reach from its origin, in units, with its springs. A larger one is refused; -1 stands for 12 m. */
  @export_range(-1.0, 20.0, 0.01, 'or_greater') max_body_size: float = -1.0;

  private _scaled(factor: float): GhostlineTuning {
    this.max_horizontal_speed *= factor;
    this.max_rise_speed *= factor;
    this.max_fall_speed *= factor;
    this.gravity *= factor;
    this.air_control *= factor;
    return this;
  }

  _fields_to_json(units_per_meter: float): Dictionary<string, unknown> {
    const json: Dictionary<string, unknown> = {
      maxHorizontalSpeed: this.max_horizontal_speed / units_per_meter,
      maxRiseSpeed: this.max_rise_speed / units_per_meter,
      maxFallSpeed: this.max_fall_speed / units_per_meter,
      gravity: this.gravity / units_per_meter,
      airControl: this.air_control / units_per_meter,
      airJumps: this.air_jumps,
      impulseTokens: this.impulse_tokens,
      impulseRefillSeconds: this.impulse_refill_seconds,
    };
    if (this.max_carry_speed >= 0.0) json.set('maxCarrySpeed', this.max_carry_speed / units_per_meter);
    if (this.min_body_size >= 0.0) json.set('minBodySize', this.min_body_size / units_per_meter);
    if (this.max_body_size >= 0.0) json.set('maxBodySize', this.max_body_size / units_per_meter);
    return json;
  }

  // End of the generated part.

  /** The abilities that go beyond these limits, such as a dash or a glide, each with a budget. At most 16. */
  @exports moves: GhostlineMove[] = [];

  /** As the course file has it, in metres. */
  _to_json(units_per_meter: float): Dictionary<string, unknown> {
    const json = this._fields_to_json(units_per_meter);
    const listed: Dictionary<string, unknown>[] = [];
    for (const move of this.moves) {
      if (move !== null) listed.append(move._fields_to_json(units_per_meter));
    }
    if (!listed.is_empty()) json.set('moves', listed);
    return json;
  }

  /** A racer that bounces all the time and steers a little in the air. For 2D, give the course's scale. */
  static pogo(pixels_per_meter: float = 1.0): GhostlineTuning {
    const tuning = new GhostlineTuning();
    tuning.max_horizontal_speed = 10.0;
    tuning.max_rise_speed = 14.0;
    tuning.gravity = 20.0;
    tuning.air_control = 14.0;
    return tuning._scaled(pixels_per_meter);
  }

  /** A runner with a double jump that turns at once, also in the air. For 2D, give the course's scale. */
  static character(pixels_per_meter: float = 1.0): GhostlineTuning {
    const tuning = new GhostlineTuning();
    tuning.air_jumps = 1;
    tuning.impulse_tokens = 8;
    return tuning._scaled(pixels_per_meter);
  }

  /** A fast car that cannot steer in the air. For 2D, give the course's scale. */
  static vehicle(pixels_per_meter: float = 1.0): GhostlineTuning {
    const tuning = new GhostlineTuning();
    tuning.max_horizontal_speed = 70.0;
    tuning.max_rise_speed = 35.0;
    tuning.air_control = 8.0;
    tuning.impulse_tokens = 12;
    return tuning._scaled(pixels_per_meter);
  }
}
