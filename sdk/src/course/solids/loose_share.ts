import { _Solid } from './solid';

export namespace _LooseShare {
  /** Of the size of a course's static solids. */
  export const MUCH_SHARE: float = 0.33;
  /** Less than this is a few props, however small the course. */
  export const MUCH_METERS: float = 30.0;
  export const CAUSES_TOLD: int = 3;
}

/** Tells the developer when the referee cannot rely on much of a course. */
@tool
export class _LooseShare extends RefCounted {
  private _meters_by_cause: Dictionary = {};
  private _total: float = 0.0;
  private _loose: float = 0.0;

  add(solid: _Solid): void {
    this._total += solid.meters;
    if (solid.kind !== _Solid.Kind.LOOSE || solid.is_dynamic) return;
    this._loose += solid.meters;
    const before: float = this._meters_by_cause.get(solid.why_loose, 0.0) as float;
    this._meters_by_cause.set(solid.why_loose, before + solid.meters);
  }

  /** Empty if little is loose. It names the causes of the most, and so uses them up. */
  warning(): string {
    const meters_by_cause = this._meters_by_cause;
    const loose: float = this._loose;
    const total: float = this._total;
    if (loose < _LooseShare.MUCH_METERS || loose < total * _LooseShare.MUCH_SHARE) return '';
    const causes = PackedStringArray();
    while (causes.size() < _LooseShare.CAUSES_TOLD && !meters_by_cause.is_empty()) {
      const cause = meters_by_cause.find_key(meters_by_cause.values().max()) as string;
      causes.append(cause);
      meters_by_cause.erase(cause);
    }
    const percent: int = roundi((100.0 * loose) / total);
    return `${percent}% of the course is loose, because ${'; '.join(causes)}. Loose solids stop no cheat, and may add the tuning's max_carry_speed. Put what never changes in the group "ghostline_fixed", and what can only vanish in "ghostline_passable".`;
  }
}
