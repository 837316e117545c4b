import { _Level } from '../course/level';
import { _Zones } from '../course/zones';
import { _Editing } from '../scene/editing';

export namespace GhostlineZone3D {
  /** What a zone does to a racer inside it. */
  export enum Kind {
    /** Gravity is multiplied by [member gravity_scale]. */
    GRAVITY,
    /** The racer is accelerated by [member wind_acceleration]. */
    WIND,
    /** The racer gains [member boost_velocity]. */
    BOOST,
    /** The racer is moved to [member exit]. */
    TELEPORTER,
    /** The racer swims: gravity need not pull it down. */
    WATER,
    /** The racer climbs: it may hold on, go up and jump off. */
    LADDER,
    /** The racer may use each [GhostlineMove] whose [member GhostlineMove.zone_tag] is [member tag]. */
    MOVE,
    /** The racer opens [member door], which is solid until then. */
    DOOR,
  }

  /** What a boost does to the racer's velocity. */
  export enum BoostMode {
    /** [member boost_velocity] is added to it. */
    ADD,
    /** It becomes [member boost_velocity]. */
    SET,
  }
}

/**
 * A box in which the game changes how the racer moves.
 *
 * A zone tells the referee what the game does there, and moves nothing itself. The game can apply it with
 * [method contains], or go on using its own areas. The box is centred on this node.
 */
@tool
@icon('../icons/zone_3d.svg')
export class GhostlineZone3D extends Node3D {
  /** What happens in the zone. */
  @exports kind: GhostlineZone3D.Kind = GhostlineZone3D.Kind.GRAVITY;

  /** The size of the box in metres, before the node's scale. */
  @export_custom(PropertyHint.PROPERTY_HINT_NONE, 'suffix:m', PropertyUsageFlags.PROPERTY_USAGE_DEFAULT) size: Vector3 =
    Vector3(4.0, 4.0, 4.0);

  /** For gravity: what the racer's gravity is multiplied by. */
  @export_range(-100.0, 100.0, 0.01) gravity_scale: float = 0.3;

  /** For wind: the acceleration in metres per second squared, along this node's axes. */
  @export_custom(PropertyHint.PROPERTY_HINT_NONE, 'suffix:m/s²', PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
  wind_acceleration: Vector3 = Vector3(0.0, 0.0, -5.0);

  /** For wind: the most that it adds to the racer's top speed, in metres per second. At 0, what it gives in 5 s. */
  @export_range(0.0, 100.0, 0.01, 'or_greater', 'suffix:m/s') wind_max_speed: float = 0.0;

  /** For a boost: the velocity that the racer gains, in metres per second, along this node's axes. */
  @export_custom(PropertyHint.PROPERTY_HINT_NONE, 'suffix:m/s', PropertyUsageFlags.PROPERTY_USAGE_DEFAULT)
  boost_velocity: Vector3 = Vector3(0.0, 0.0, -10.0);

  /** For a boost: how many seconds the racer may keep the extra speed after it has left the zone. */
  @export_range(0.0, 60.0, 0.01, 'suffix:s') boost_seconds: float = 2.0;

  /** For a boost: whether it adds to the racer's velocity, or replaces it. */
  @exports boost_mode: GhostlineZone3D.BoostMode = GhostlineZone3D.BoostMode.ADD;

  /** For a boost: whether the racer can turn the extra speed in another direction. */
  @exports boost_steerable: boolean = true;

  /**
   * For a boost: how fast the extra speed fades after [member boost_seconds], in metres per second squared. At 0 it
   * fades as slowly as a coasting car's, and only once the racer has landed.
   */
  @export_range(0.0, 100.0, 0.01, 'or_greater', 'suffix:m/s²') boost_fade: float = 0.0;

  /** For a teleporter: where the racer comes out. */
  @exports exit: Node3D | null = null;

  /** For a move: the [member GhostlineMove.zone_tag] of the moves that work here. Zones may share one. */
  @exports tag: string = '';

  /** For a door: the body that the game opens or breaks, or a node above several. The zone is its trigger. */
  @exports door: Node | null = null;

  /** Whether [param point], in global metres, is in the zone. */
  contains(point: Vector3): boolean {
    const local = this.to_local(point);
    return (
      absf(local.x) * 2.0 <= this.size.x && absf(local.y) * 2.0 <= this.size.y && absf(local.z) * 2.0 <= this.size.z
    );
  }

  /** [member wind_acceleration] along the global axes, in metres per second squared. */
  get_wind(): Vector3 {
    return gd.ops.mul(this.global_basis.orthonormalized(), this.wind_acceleration);
  }

  /** [member boost_velocity] along the global axes, in metres per second. */
  get_boost(): Vector3 {
    return gd.ops.mul(this.global_basis.orthonormalized(), this.boost_velocity);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_ENTER_TREE) this.add_to_group(_Level.ZONES);
    else if (what === Node.NOTIFICATION_READY && Engine.is_editor_hint()) _Editing.attach(this);
  }

  _validate_property(property: Dictionary): void {
    _Zones.hide_if_unused(property, this.kind);
  }

  _get_configuration_warnings(): PackedStringArray {
    return _Editing.warnings(this);
  }
}
