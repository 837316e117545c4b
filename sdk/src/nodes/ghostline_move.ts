/**
 * An ability that goes beyond a [GhostlineTuning]'s limits, such as a dash, a glide or a mantle.
 *
 * A move has limits of its own, and a budget that says how long and how often they hold. The referee sees by itself
 * when a racer uses one, so the controller needs no change. [code]ghostline calibrate[/code] finds a game's moves in
 * recorded races. Lengths are in the scene's own units: metres in 3D and pixels in 2D.
 */
@tool
@icon('../icons/tuning.svg')
export class GhostlineMove extends Resource {
  // Generated from mock-server/src/course/move-fields.ts.

  /** What strikes and reports call the move, and what [member GhostlineClient.current_move] names it by. */
  @exports name: string = '';

  /** If set, the move works only in a MOVE zone with this tag. "water" and "ladder" name the zones of those kinds. */
  @exports zone_tag: string = '';

  /** The top speed across the ground during the move, in units per second. At 0 the tuning's own holds. */
  @export_range(0.0, 100.0, 0.01, 'or_greater') max_horizontal_speed: float = 0.0;

  /** The fastest that the move sends the racer upwards, in units per second: once a use, or all along if [member gravity_scale] is 0. For a glide, give its slowest sinking as a negative number. */
  @export_range(-100.0, 100.0, 0.01, 'or_greater', 'or_less') max_rise_speed: float = 0.0;

  /** What the racer's gravity is multiplied by during the move. 0 for a move that holds the racer up. */
  @export_range(0.0, 1.0, 0.01) gravity_scale: float = 1.0;

  /** How far the move may shift the racer in one physics step, once a use, as a mantle or a blink does. */
  @export_range(0.0, 20.0, 0.01, 'or_greater') snap_distance: float = 0.0;

  /** The seconds that one use lasts, until the racer is back within the tuning's own limits. */
  @export_range(0.01, 10.0, 0.01, 'or_greater', 'suffix:s') duration: float = 1.0;

  /** The least seconds from the start of one use to the start of the next. */
  @export_range(0.0, 30.0, 0.01, 'or_greater', 'suffix:s') cooldown: float = 2.0;

  /** How many uses the racer can save up. One comes back each [member cooldown]. */
  @export_range(1, 100) charges: int = 1;

  /** Above 0, [member duration] is a store of stamina, and this many seconds without the move fill it from empty. [member cooldown] then limits only its upward pushes and snaps. */
  @export_range(0.0, 30.0, 0.01, 'or_greater', 'suffix:s') stamina_refill: float = 0.0;

  /** How many uses the racer has between two landings. 0 sets no such limit. */
  @export_range(0, 100) charges_per_flight: int = 0;

  /** Above 0, the move works only with a wall this near to the racer's body. */
  @export_range(0.0, 5.0, 0.01, 'or_greater') wall_reach: float = 0.0;

  /** The seconds for which the move still works after the racer has left its wall or zone, as a power-up does. */
  @export_range(0.0, 30.0, 0.01, 'or_greater', 'suffix:s') linger: float = 0.25;

  _fields_to_json(units_per_meter: float): Dictionary<string, unknown> {
    const json: Dictionary<string, unknown> = {
      name: this.name,
      zoneTag: this.zone_tag,
      maxHorizontalSpeed: this.max_horizontal_speed / units_per_meter,
      maxRiseSpeed: this.max_rise_speed / units_per_meter,
      gravityScale: this.gravity_scale,
      snapDistance: this.snap_distance / units_per_meter,
      duration: this.duration,
      cooldown: this.cooldown,
      charges: this.charges,
      staminaRefill: this.stamina_refill,
      chargesPerFlight: this.charges_per_flight,
      wallReach: this.wall_reach / units_per_meter,
      linger: this.linger,
    };
    return json;
  }

  // End of the generated part.
}
