import { _Course1Keys } from './course_1_keys';
import { _FoldedMoves } from './folded_moves';

export namespace _CourseVersions {
  /** What a protocol 2 server lets any loose solid add. */
  export const OLD_CARRY_SPEED: float = 10.0;
}

/** A course is version 1 unless it uses something newer. A protocol 2 server reads no other version. */
@tool
export class _CourseVersions extends RefCounted {
  /** Sets the `version` of an outline, or of a whole course file. */
  static stamp(course: Dictionary<string, unknown>): void {
    const is_old: boolean = JSON.stringify(_CourseVersions.without_newer(course)) === JSON.stringify(course);
    course.set('version', is_old ? 1 : 2);
  }

  /** The outline for a protocol 2 server. Its limits must be wide enough for honest play without what is left out. */
  static outline_for_protocol_2(outline: Dictionary<string, unknown>): Dictionary<string, unknown> {
    const old = _CourseVersions.without_newer(outline);
    old.set('version', 1);
    _CourseVersions.widen_for_carry(old, outline);
    _FoldedMoves.widen(old, outline);
    // Such a server would compare the solids of a course with no tuning, and never ask for them.
    if (outline.get('tuning') === null) old.set('geometrySummary', null);
    return old;
  }

  /** One of the `shapes`, `solids` or `movers` of a geometry. */
  static item_for_protocol_2(item: Dictionary, list: string): Dictionary {
    return _CourseVersions.with_old_keys(item, list) as Dictionary;
  }

  private static widen_for_carry(old: Dictionary<string, unknown>, outline: Dictionary<string, unknown>): void {
    if (outline.get('tuning') === null) return;
    const carry: float = (outline.get('tuning') as Dictionary).get('maxCarrySpeed', 0.0) as float;
    const tuning = old.get('tuning') as Dictionary;
    for (const key of PackedStringArray(['maxHorizontalSpeed', 'maxRiseSpeed', 'maxFallSpeed'])) {
      tuning.set(key, (tuning.get(key) as float) + maxf(0.0, carry - _CourseVersions.OLD_CARRY_SPEED));
    }
  }

  private static without_newer(course: Dictionary<string, unknown>): Dictionary<string, unknown> {
    const old = _CourseVersions.with_old_keys(course, 'course') as Dictionary<string, unknown>;
    const zones: unknown[] = [];
    for (const zone of old.get('zones') as Array<unknown>) {
      if (_Course1Keys.ZONE_KINDS.has((zone as Dictionary).get('kind') as string)) zones.append(zone);
    }
    old.set('zones', zones);
    return old;
  }

  private static with_old_keys(value: unknown, holder: string): unknown {
    if (!_Course1Keys.BY_HOLDER.has(holder)) return value;
    if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) {
      const items: unknown[] = [];
      for (const item of value as Array<unknown>) items.append(_CourseVersions.with_old_keys(item, holder));
      return items;
    }
    if (gd.typeof(value) !== Variant.Type.TYPE_DICTIONARY) return value;
    const fields = value as Dictionary<string, unknown>;
    const kept: Dictionary<string, unknown> = {};
    for (const key of _Course1Keys.BY_HOLDER.get(holder) as Array<string>) {
      if (fields.has(key)) kept.set(key, _CourseVersions.with_old_keys(fields.get(key), key));
    }
    return kept;
  }
}
