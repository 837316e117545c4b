// Each field of a move is described here and nowhere else, as those of a tuning are in `tuning-fields.ts`.
import { namedFields, type TuningField } from './tuning-fields.js';

export const MAX_MOVES = 16;

const TEXTS = {
  name: {
    help: 'What strikes and reports call the move, and what [member GhostlineClient.current_move] names it by.',
  },
  zoneTag: {
    help: 'If set, the move works only in a MOVE zone with this tag. "water" and "ladder" name the zones of those kinds.',
  },
};

const FIELDS = {
  maxHorizontalSpeed: {
    label: 'Horizontal speed',
    unit: 'm/s',
    max: 1e4,
    sliderMax: 100,
    default: 0,
    help: "The top speed across the ground during the move, in units per second. At 0 the tuning's own holds.",
  },
  maxRiseSpeed: {
    label: 'Rise speed',
    unit: 'm/s',
    min: -1e4,
    max: 1e4,
    sliderMax: 100,
    default: 0,
    help: 'The fastest that the move sends the racer upwards, in units per second: once a use, or all along if [member gravity_scale] is 0. For a glide, give its slowest sinking as a negative number.',
  },
  gravityScale: {
    label: 'Gravity scale',
    unit: 'times',
    max: 1,
    default: 1,
    help: "What the racer's gravity is multiplied by during the move. 0 for a move that holds the racer up.",
  },
  snapDistance: {
    label: 'Snap distance',
    unit: 'm',
    max: 1e3,
    sliderMax: 20,
    default: 0,
    help: 'How far the move may shift the racer in one physics step, once a use, as a mantle or a blink does.',
  },
  duration: {
    label: 'Duration',
    unit: 's',
    max: 1e4,
    aboveZero: true,
    sliderMax: 10,
    default: 1,
    help: "The seconds that one use lasts, until the racer is back within the tuning's own limits.",
  },
  cooldown: {
    label: 'Cooldown',
    unit: 's',
    max: 1e4,
    sliderMax: 30,
    default: 2,
    help: 'The least seconds from the start of one use to the start of the next.',
  },
  charges: {
    label: 'Charges',
    unit: 'count',
    min: 1,
    max: 100,
    default: 1,
    help: 'How many uses the racer can save up. One comes back each [member cooldown].',
  },
  staminaRefill: {
    label: 'Stamina refill',
    unit: 's',
    max: 1e4,
    sliderMax: 30,
    default: 0,
    help: 'Above 0, [member duration] is a store of stamina, and this many seconds without the move fill it from empty. [member cooldown] then limits only its upward pushes and snaps.',
  },
  chargesPerFlight: {
    label: 'Charges a flight',
    unit: 'count',
    max: 100,
    default: 0,
    help: 'How many uses the racer has between two landings. 0 sets no such limit.',
  },
  wallReach: {
    label: 'Wall reach',
    unit: 'm',
    max: 1e3,
    sliderMax: 5,
    default: 0,
    help: "Above 0, the move works only with a wall this near to the racer's body.",
  },
  linger: {
    label: 'Linger',
    unit: 's',
    max: 1e4,
    sliderMax: 30,
    default: 0.25,
    help: 'The seconds for which the move still works after the racer has left its wall or zone, as a power-up does.',
  },
} satisfies Record<string, TuningField>;

export type MoveKey = keyof typeof FIELDS;
export type MoveTextKey = keyof typeof TEXTS;

export const MOVE_FIELDS = namedFields<MoveKey, TuningField>(FIELDS);
export const MOVE_TEXTS = namedFields(TEXTS);
