import { moveSchema, type TunedMove } from '../../course/tuning.js';
import type { Group } from './places.js';
import type { Episode } from './samples.js';

/** A move, with the play that it was learnt from. */
export interface LearntMove {
  move: TunedMove;
  kind: 'speed' | 'hold' | 'push' | 'snap';
  episodes: Episode[];
}

const DEFAULTS = moveSchema.parse({});

/** `guess` names it, unless the game or a zone does. */
export function learntMove(
  kind: LearntMove['kind'],
  group: Group,
  guess: string,
  fields: Partial<TunedMove>,
): LearntMove {
  const { name, place, episodes } = group;
  return { kind, episodes, move: { ...DEFAULTS, name: name || place.zoneTag || guess, ...place, ...fields } };
}
