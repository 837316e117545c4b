import { _Level } from '../course/level';
import { _Editing } from '../scene/editing';

/**
 * A gate that racers must pass.
 *
 * A rectangle centred on this node, in its XY plane, and crossed along its -Z.
 * The checkpoints under a [GhostlineCourse] are passed in tree order, and the last is the finish.
 */
@tool
@icon('../icons/checkpoint_3d.svg')
export class GhostlineCheckpoint3D extends Node3D {
  /** The gate's width and height in metres, before the node's scale. */
  @export_custom(PropertyHint.PROPERTY_HINT_NONE, 'suffix:m', PropertyUsageFlags.PROPERTY_USAGE_DEFAULT) size: Vector2 =
    Vector2(8.0, 6.0);

  /**
   * Where a racer comes back after a fall, once it has passed this gate. It faces that node's -Z.
   * If unset, it comes back to the gate's centre, upright and facing on through the gate.
   */
  @exports respawn_point: Node3D | null = null;

  /** Makes this another way through the gate before it in tree order: racers pass any one of them. */
  @exports is_alternative: boolean = false;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.add_to_group(_Level.GATES);
    else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) _Editing.attach(this);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
