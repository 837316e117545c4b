export namespace _FoldedMoves {
  /** The largest values that version 1 of a tuning takes. */
  export const MOST_SPEED: float = 10000.0;
  export const MOST_AIR_JUMPS: int = 100;
  export const MOST_TOKENS: int = 1000;
}

/** Version 1 of a course has no budgets, so there each move's limits hold all the time. */
@tool
export class _FoldedMoves extends RefCounted {
  /** Makes `old`, which is `outline` without what version 1 lacks, pass the play that `outline` does. */
  static widen(old: Dictionary<string, unknown>, outline: Dictionary<string, unknown>): void {
    for (const zone of outline.get('zones') as Array<Dictionary>) {
      if (zone.get('kind') === 'water' || zone.get('kind') === 'ladder')
        (old.get('zones') as Array<unknown>).append(_FoldedMoves.as_boost(zone));
    }
    if (outline.get('tuning') === null) return;
    const tuning = outline.get('tuning') as Dictionary;
    for (const move of tuning.get('moves', []) as Array<Dictionary>) {
      _FoldedMoves.add(old.get('tuning') as Dictionary, move, outline.get('tickRate') as float);
    }
  }

  /** In a boost zone, even one that adds no speed, a racer is held up. */
  private static as_boost(zone: Dictionary): Dictionary {
    const boost = zone.duplicate();
    const still: Dictionary<string, unknown> = { x: 0.0, y: 0.0, z: 0.0 };
    boost.set('kind', 'boost');
    boost.set('velocity', still);
    boost.set('seconds', 0.0);
    return boost;
  }

  private static add(tuning: Dictionary, move: Dictionary, tick_rate: float): void {
    const snap_speed: float = (move.get('snapDistance') as float) * tick_rate;
    for (const key of ['maxHorizontalSpeed', 'maxRiseSpeed']) {
      const speed: float = maxf(snap_speed, move.get(key) as float);
      tuning.set(key, clampf(speed, tuning.get(key) as float, _FoldedMoves.MOST_SPEED));
    }
    tuning.set('maxFallSpeed', clampf(snap_speed, tuning.get('maxFallSpeed') as float, _FoldedMoves.MOST_SPEED));
    tuning.set('gravity', (tuning.get('gravity') as float) * (move.get('gravityScale') as float));
    tuning.set('airControl', _FoldedMoves.MOST_SPEED);
    if ((move.get('maxRiseSpeed') as float) <= 0.0 && snap_speed <= 0.0) return;
    tuning.set('airJumps', _FoldedMoves.MOST_AIR_JUMPS);
    tuning.set('impulseTokens', _FoldedMoves.MOST_TOKENS);
  }
}
