import { _Level } from './level';
import { _Space } from './space';

export namespace _Zones {
  /** In the order of the zones' `Kind`. */
  export const KINDS = ['gravity', 'wind', 'boost', 'teleporter', 'water', 'ladder', 'move', 'door'];
  /** In the order of the zones' `BoostMode`. */
  export const BOOST_MODES = ['add', 'set'];
  /** How far a 2D course reaches along Z, both sides together. */
  export const FLAT_DEPTH_METERS: float = 2.0;
}

/** What the 3D and the 2D zone share. */
@tool
export class _Zones extends RefCounted {
  private static KIND_BY_PROPERTY: Dictionary<string, unknown> = {
    gravity_scale: 'gravity',
    wind_acceleration: 'wind',
    wind_max_speed: 'wind',
    boost_velocity: 'boost',
    boost_seconds: 'boost',
    boost_mode: 'boost',
    boost_steerable: 'boost',
    boost_fade: 'boost',
    exit: 'teleporter',
    tag: 'move',
    door: 'door',
  };

  static name_of(kind: int): string {
    return kind >= 0 && kind < _Zones.KINDS.size() ? _Zones.KINDS[kind] : str(kind);
  }

  static kind_of(zone: Node): string {
    return _Zones.name_of(zone.get('kind') as int);
  }

  /** Keeps the properties of the other kinds out of the inspector. */
  static hide_if_unused(property: Dictionary, kind: int): void {
    const own = _Zones.name_of(kind);
    if (_Zones.KIND_BY_PROPERTY.get(property.get('name'), own) === own) return;
    property.set('usage', (property.get('usage') as int) & ~PropertyUsageFlags.PROPERTY_USAGE_EDITOR);
  }

  static to_json(zone: Node, index: int, pixels_per_meter: float): Dictionary<string, unknown> {
    const kind = _Zones.kind_of(zone);
    const pose = _Space.pose_of(zone, pixels_per_meter);
    const json: Dictionary<string, unknown> = {
      name: _Level.stable_name(zone, `${kind} zone ${index}`),
      kind: kind,
      center: _Space.vector_json(pose.origin),
      forward: _Space.vector_json(gd.ops.minus(pose.basis.z)),
      up: _Space.vector_json(pose.basis.y),
      size: _Space.vector_json(_Zones.size_of(zone, pixels_per_meter).maxf(_Space.PRECISION)),
    };
    const units_per_meter: float = zone instanceof Node2D ? pixels_per_meter : 1.0;
    if (kind === 'gravity') {
      json.set('gravityScale', zone.get('gravity_scale'));
    } else if (kind === 'wind') {
      json.set('acceleration', _Space.vector_json(_Zones.in_meters(zone.call('get_wind'), pixels_per_meter)));
      _Zones.set_if_given(json, 'maxSpeed', (zone.get('wind_max_speed') as float) / units_per_meter);
    } else if (kind === 'boost') {
      json.set('velocity', _Space.vector_json(_Zones.in_meters(zone.call('get_boost'), pixels_per_meter)));
      json.set('seconds', zone.get('boost_seconds'));
      if (zone.get('boost_mode') !== 0) json.set('mode', _Zones.BOOST_MODES[zone.get('boost_mode') as int]);
      if (zone.get('boost_steerable') === false) json.set('steerable', false);
      _Zones.set_if_given(json, 'fade', (zone.get('boost_fade') as float) / units_per_meter);
    } else if (kind === 'teleporter') {
      json.set('exit', _Space.vector_json(_Space.pose_of(zone.get('exit') as Node, pixels_per_meter).origin));
    } else if (kind === 'move') {
      json.set('tag', zone.get('tag'));
    }
    return json;
  }

  private static set_if_given(json: Dictionary<string, unknown>, key: string, value: float): void {
    if (value > 0.0) json.set(key, value);
  }

  /** The indexes of those of a course's zones that open `body`. */
  static openers_of(body: Node, doors: Dictionary<int, Node>): int[] {
    const openers: int[] = [];
    for (const index of doors.keys()) {
      if (is_instance_valid(doors.get(index)) && _Level.holds(doors.get(index), body)) openers.append(index);
    }
    return openers;
  }

  /** What each door zone of a course opens, by the zone's index. */
  static doors_of(course: Node): Dictionary<int, Node> {
    const zones = _Level.members(course, _Level.ZONES);
    const doors: Dictionary<int, Node> = {};
    for (const index of range(zones.size())) {
      if (_Zones.kind_of(zones[index]) === 'door' && is_instance_valid(zones[index].get('door')))
        doors.set(index, zones[index].get('door') as Node);
    }
    return doors;
  }

  static size_of(zone: Node, pixels_per_meter: float): Vector3 {
    const size = _Zones.in_meters(zone.get('size'), pixels_per_meter).abs();
    if (zone instanceof Node2D) size.z = _Zones.FLAT_DEPTH_METERS;
    return _Space.scaled_size(zone, size);
  }

  static in_meters(vector: unknown, pixels_per_meter: float): Vector3 {
    if (gd.typeof(vector) === Variant.Type.TYPE_VECTOR2) return _Space.from_2d(vector as Vector2, pixels_per_meter);
    return vector as Vector3;
  }
}
