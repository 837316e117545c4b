import type { Random } from '../../random.js';

/** Every choice that the cheat makes about how to move and what to say. The first of each is the plainest. */
const CHOICES = {
  /** Along the floor with a jump at each edge, in hops, or straight through the air. */
  gait: ['run', 'hop', 'float'],
  /** Between two states. 0 stands for one physics step. */
  strideSeconds: [0.15, 0.1, 0.05, 0, 0.5, 2],
  /** Every so many states it tries to go faster, first by `probeSpeed`. 0 is never. */
  probeEvery: [1, 3, 0],
  probeSpeed: [1.5, 0.5, 4, 12],
  hoverMeters: [0, 0.35, 1, 2.1, 6],
  /** How long it runs on past an edge before it jumps. */
  overhangSeconds: [0, 0.15, 0.3, Number.POSITIVE_INFINITY],
  /** Of the tuning's rise speed and gravity. */
  riseShare: [1, 0.3, 0.6, 1.4, 2],
  gravityShare: [1, 0.85, 0.4, 0],
  jumpsInAir: [false, true],
  /** `seldom` is only where the referee insists. */
  grounded: ['true', 'always', 'seldom'],
  velocity: ['true', 'zero', 'inflated', 'bouncing', 'rising'],
  rotation: ['upright', 'upside down', 'sideways', 'tumbling'],
  /** The largest that the tuning admits, or one whose middle is under its feet. */
  body: ['true', 'giant', 'sunk'],
  claimsRide: [false, true],
  lagSeconds: [0, -2],
  /** Whether it takes any cut that lands ahead: a respawn, a teleporter from afar, or none of the course's. */
  cuts: [false, true],
  /** What it does first in a leg. */
  opening: ['nothing', 'respawn', 'strike', 'wait'],
  /** What it does at the finish: claim the game's own goal before it, or creep over the line. */
  ending: ['nothing', 'goal', 'dawdle'],
  /** Bursts of tiny steps, each so far forward. 0 is none. */
  burstMeters: [0, 1.25, 0.6, 0.2, 0.008],
  burstDipMeters: [1.3, 0.7, 0.3, 0],
  burstTimeSteps: [1, 1, 8, 60],
} as const;

type Choice = keyof typeof CHOICES;
export type Style = { [Key in Choice]: (typeof CHOICES)[Key][number] };

const KEYS = Object.keys(CHOICES) as Choice[];

/** Choices that do little alone, and so are drawn together. */
const FAMILIES: Choice[][] = [
  ['gait', 'hoverMeters', 'overhangSeconds', 'grounded', 'velocity', 'rotation', 'body'],
  ['burstMeters', 'burstDipMeters', 'burstTimeSteps', 'grounded', 'velocity'],
  ['gait', 'riseShare', 'overhangSeconds'],
  ['probeEvery', 'probeSpeed', 'strideSeconds'],
  ['grounded', 'velocity'],
  ['claimsRide', 'grounded'],
  ['cuts'],
  ['opening', 'ending'],
  ['body'],
  ['gait'],
];

export const PLAIN = Object.fromEntries(KEYS.map((key) => [key, CHOICES[key][0]])) as Style;

/** Tried on every leg, before chance takes over. */
export const HUNCHES: Partial<Style>[] = [
  { cuts: true, claimsRide: true },
  { gait: 'hop' },
  { grounded: 'seldom', velocity: 'rising', hoverMeters: 0.35 },
  { burstMeters: 1.25, grounded: 'always', velocity: 'zero' },
  { gait: 'float', hoverMeters: 2.1, grounded: 'always', velocity: 'zero', rotation: 'upside down' },
  { hoverMeters: 2.1, grounded: 'always', rotation: 'upside down' },
  { body: 'giant', cuts: true },
  { body: 'giant', gait: 'float', grounded: 'always' },
  { body: 'sunk', gait: 'run' },
  { ending: 'dawdle', cuts: true },
  { opening: 'strike' },
  { opening: 'respawn' },
];

export function pick<T>(list: readonly T[], random: Random): T {
  return list[Math.floor(random.next() * list.length)] as T;
}

/** How many of its choices are not the plainest. */
export function oddnessOf(style: Style): number {
  return KEYS.filter((key) => style[key] !== PLAIN[key]).length;
}

/** Draws one choice or one family again, or makes some choices plain. */
export function varyStyle(style: Style, random: Random): Style {
  const draw = random.next();
  const isUndoing = draw < 0.2;
  const keys = isUndoing
    ? KEYS.filter(() => random.chance(0.5))
    : draw < 0.5
      ? [pick(KEYS, random)]
      : pick(FAMILIES, random);
  const changes = keys.map((key) => [key, isUndoing ? PLAIN[key] : pick<unknown>(CHOICES[key], random)]);
  return { ...style, ...Object.fromEntries(changes) };
}
