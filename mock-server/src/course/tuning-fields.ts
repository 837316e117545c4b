// Each limit of a tuning is described here and nowhere else. The schemas, the `.tres` reader and writer and the
// dashboard's form read this table, and the build writes GhostlineTuning's properties and their docs from it.
// The dashboard bundles this file, so it imports nothing.

export interface TuningField {
  label: string;
  /** A count is a whole number. */
  unit: 'm' | 'm/s' | 'm/s²' | 's' | 'times' | 'count';
  /** Where the range starts, if not at 0. */
  min?: number;
  max: number;
  /** 0 itself is refused. */
  aboveZero?: boolean;
  /** Where the editor's slider ends, if short of `max`. */
  sliderMax?: number;
  /** GhostlineTuning's, in the scene's units. Godot leaves it out of a `.tres`, so it can never change. */
  default: number;
  /**
   * The default is in metres, also in a 2D scene. GhostlineTuning holds `UNSET` for it, and then leaves the field out
   * of the course, which so stays as it was before the field existed.
   */
  startsUnset?: boolean;
  /** A JSON or YAML tuning must give it. No new field may be required, as stored files lack it. */
  required?: boolean;
  /** For Godot's editor, in its markup. */
  help: string;
}

export const UNSET = -1;

const FIELDS = {
  maxHorizontalSpeed: {
    label: 'Horizontal speed',
    unit: 'm/s',
    max: 1e4,
    sliderMax: 100,
    default: 10,
    required: true,
    help: 'The top speed across the ground, in units per second.',
  },
  maxRiseSpeed: {
    label: 'Rise speed',
    unit: 'm/s',
    max: 1e4,
    sliderMax: 100,
    default: 12,
    required: true,
    help: 'The top speed upwards, in units per second.',
  },
  maxFallSpeed: {
    label: 'Fall speed',
    unit: 'm/s',
    max: 1e4,
    sliderMax: 100,
    default: 60,
    required: true,
    help: 'The top speed downwards, in units per second.',
  },
  gravity: {
    label: 'Gravity',
    unit: 'm/s²',
    max: 1e4,
    sliderMax: 100,
    default: 9.8,
    required: true,
    help: "The racer's gravity, in units per second squared. If it varies during a jump, give the weakest.",
  },
  airControl: {
    label: 'Air control',
    unit: 'm/s²',
    max: 1e4,
    sliderMax: 1000,
    default: 1000,
    required: true,
    help: 'The most horizontal acceleration that the racer has in the air, in units per second squared.',
  },
  airJumps: {
    label: 'Air jumps',
    unit: 'count',
    max: 100,
    default: 0,
    help: 'How many times the racer can jump again before it lands: 1 for a double jump.',
  },
  impulseTokens: {
    label: 'Impulse tokens',
    unit: 'count',
    max: 1000,
    default: 4,
    help: "How many tokens the racer's bucket holds. A jump, or a swerve beyond [member air_control], costs one.",
  },
  impulseRefillSeconds: {
    label: 'Impulse refill',
    unit: 's',
    max: 1e4,
    aboveZero: true,
    sliderMax: 10,
    default: 1,
    help: 'The seconds that an empty bucket takes to fill.',
  },
  maxCarrySpeed: {
    label: 'Carry speed',
    unit: 'm/s',
    max: 1e4,
    sliderMax: 100,
    default: 10,
    startsUnset: true,
    help: 'The speed that crates, belts and scripted platforms may add, in units per second. 0 if nothing but movers carries the racer; -1 stands for 10 m/s.',
  },
  minBodySize: {
    label: 'Smallest body',
    unit: 'm',
    max: 1000,
    sliderMax: 20,
    default: 0,
    startsUnset: true,
    help: "The least that a racer's body must reach from its origin, in units. A smaller one is refused; -1 stands for 0.",
  },
  maxBodySize: {
    label: 'Largest body',
    unit: 'm',
    max: 1000,
    sliderMax: 20,
    default: 12,
    startsUnset: true,
    help: "The most that a racer's body may reach from its origin, in units, with its springs. A larger one is refused; -1 stands for 12 m.",
  },
} satisfies Record<string, TuningField>;

export type TuningKey = keyof typeof FIELDS;

/** `key` names a field in JSON and YAML, and `property` in Godot. One that `scales` is in pixels in a 2D scene. */
export type Named<Key, Field> = Field & { key: Key; property: string; scales: boolean };

export function namedFields<Key extends string, Field extends { help: string; unit?: string }>(
  fields: Record<Key, Field>,
): Named<Key, Field>[] {
  return Object.entries<Field>(fields).map(([key, field]) => ({
    ...field,
    key: key as Key,
    property: key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    scales: field.unit?.startsWith('m') ?? false,
  }));
}

export const TUNING_FIELDS = namedFields<TuningKey, TuningField>(FIELDS);

export type NamedTuningField = Named<string, TuningField>;
