import { _Level } from '../course/level';
import { _Editing } from '../scene/editing';

/**
 * A place to come back to that is no gate.
 *
 * A racer that has come within [member radius] respawns here, until it passes a gate or another of these. It faces this node's -Z, or the next gate if this node is not turned.
 */
@tool
@icon('../icons/respawn_point_3d.svg')
export class GhostlineRespawnPoint3D extends Node3D {
  /** How near the racer's origin must come, in metres. */
  @export_range(0.1, 50.0, 0.1, 'or_greater', 'suffix:m') radius: float = 4.0;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.add_to_group(_Level.RESPAWN_POINTS);
    else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) _Editing.attach(this);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
