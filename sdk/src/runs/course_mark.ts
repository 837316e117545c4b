import { _Protocol } from '../wire/protocol';

/** The measures by which a run knows its course. The server takes the same, in `run/course-mark.ts`. */
@tool
export class _CourseMark extends RefCounted {
  private measures: Dictionary<string, float> = {};
  private terms: int = 0;

  /** `movers` are as in the course's geometry. */
  constructor(outline: Dictionary, movers: Dictionary[], racer_class: string) {
    if (!movers.is_empty()) this.measure_movers(movers);
    this.measure_list('gates', outline.get('gates') as unknown[]);
    this.measure_list('zones', outline.get('zones') as unknown[]);
    this.measures.set('laps.count', outline.get('laps') as float);
    this.measures.set('start.sum', this.sum_of(outline.get('start')));
    this.measures.set('physics.rate', outline.get('tickRate') as float);
    if (outline.get('geometrySummary') !== null) this.measure_solids(outline.get('geometrySummary') as Dictionary);
    let tuning: unknown = outline.get('tuning');
    for (const each of outline.get('classes', []) as Dictionary[]) {
      if (each.get('name') === racer_class) tuning = each.get('tuning');
    }
    if (tuning === null) this.measures.set('tuning.count', 0.0);
    else this.measure_tuning(tuning as Dictionary);
  }

  /** A measure that only one side has is from another release, and does not count. */
  matches(mark: Dictionary<string, float>): boolean {
    for (const name of this.measures.keys()) {
      const own: float = this.measures.get(name);
      const slack: float = _Protocol.MARK_TOLERANCE + _Protocol.MARK_PRECISION * absf(own);
      if (absf(own - mark.get(name, own)) > slack) return false;
    }
    return true;
  }

  private measure_list(part: string, items: unknown[]): void {
    this.measures.set(`${part}.count`, float(items.size()));
    this.measures.set(`${part}.sum`, this.sum_of(items));
  }

  private measure_solids(summary: Dictionary): void {
    this.measures.set('solids.count', summary.get('solids') as float);
    this.measures.set('solids.places', this.sum_of(summary.get('originSum')));
    this.measures.set('solids.sizes', summary.get('sizeSum') as float);
    this.measures.set('movers.count', summary.get('movers') as float);
  }

  private measure_movers(movers: Dictionary[]): void {
    const marked: unknown[] = [];
    for (const mover of movers) {
      const poses = mover.get('poses') as unknown[];
      for (const at of range(_Protocol.MARKED_POSES))
        marked.append(poses[floori(float(at * poses.size()) / _Protocol.MARKED_POSES)]);
    }
    this.measures.set('movers.paths', this.sum_of(marked));
  }

  private measure_tuning(tuning: Dictionary): void {
    this.measures.set('tuning.count', 1.0 + (tuning.get('moves', []) as unknown[]).size());
    for (const key of tuning.keys()) {
      if (_CourseMark.is_number(tuning.get(key))) this.measures.set(`tuning.${str(key)}`, tuning.get(key) as float);
    }
  }

  private sum_of(whole: unknown): float {
    this.terms = 0;
    return this.add(whole);
  }

  private add(value: unknown): float {
    if (_CourseMark.is_number(value)) {
      this.terms += 1;
      return (value as float) * (1.0 + fmod(this.terms * _Protocol.MARK_WEIGHT_STEP, 1.0));
    }
    let sum: float = 0.0;
    if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) {
      for (const item of value as unknown[]) sum += this.add(item);
    } else if (gd.typeof(value) === Variant.Type.TYPE_DICTIONARY) {
      for (const key of _Protocol.MARKED_KEYS) sum += this.add((value as Dictionary).get(key));
    }
    return sum;
  }

  private static is_number(value: unknown): boolean {
    return gd.typeof(value) === Variant.Type.TYPE_FLOAT || gd.typeof(value) === Variant.Type.TYPE_INT;
  }
}
