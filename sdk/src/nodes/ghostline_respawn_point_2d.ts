import { _Level } from '../course/level';
import { _Editing } from '../scene/editing';

/**
 * A place to come back to that is no gate.
 *
 * A racer that has come within [member radius] respawns here, until it passes a gate or another of these.
 */
@tool
@icon('../icons/respawn_point_2d.svg')
export class GhostlineRespawnPoint2D extends Node2D {
  /** How near the racer's origin must come, in pixels. */
  @export_range(1.0, 2048.0, 1.0, 'or_greater', 'suffix:px') radius: float = 200.0;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.add_to_group(_Level.RESPAWN_POINTS);
    else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) _Editing.attach(this);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
