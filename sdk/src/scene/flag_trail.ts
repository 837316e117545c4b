import { _State } from '../motion/state';

export namespace _FlagTrail {
  export const SPACING_METERS: float = 2.0;
  /** A flag stands this near to the way. */
  export const FLAG_METERS: float = 3.0;
  export const MOST_PLACES: int = 4096;
}

/** Where the racer has stood. It tells a new racer that the game has put on its own flag from one that has just spawned. */
export class _FlagTrail extends RefCounted {
  private places: PackedVector3Array = PackedVector3Array();

  follow(state: _State): void {
    if (!state.grounded) return;
    const count: int = this.places.size();
    if (count > 0 && state.position.distance_to(this.places[count - 1]) < _FlagTrail.SPACING_METERS) return;
    // The first place is the start.
    if (count >= _FlagTrail.MOST_PLACES) this.places.remove_at(1);
    this.places.append(state.position);
  }

  /** `last` is where the racer before it was, and `home` where the game spawns one by default. */
  is_flag(place: Vector3, last: Vector3, home: Vector3): boolean {
    if (this.places.is_empty() || place.distance_to(last) < _FlagTrail.SPACING_METERS) return false;
    if (minf(place.distance_to(this.places[0]), place.distance_to(home)) <= _FlagTrail.FLAG_METERS) return false;
    for (const earlier of this.places) {
      if (place.distance_to(earlier) <= _FlagTrail.FLAG_METERS) return true;
    }
    return false;
  }
}
