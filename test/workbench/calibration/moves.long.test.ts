import { test } from 'vitest';
import { expectTightAndFair, type MoveGame, playsOf } from './move-games.js';

/** Of fresh play for each game. */
const MINUTES = Number(process.env.MINUTES ?? 1.5);

const UNMARKED =
  `plain dash air_dash sprint power_up double_jump wall_jump wall_run wall_run_by_ray ladder glide grapple
  spring stomp knock_back mantle scripted_door conveyor rubble flags slow_death`.split(/\s+/);

const GAMES: MoveGame[] = [
  ...UNMARKED.map((ability) => ({ abilities: [ability] })),
  { abilities: ['swim'], mark: 'water' },
  { abilities: ['swing'], mark: 'move' },
  ...['door', 'grid_door'].map((door) => ({ abilities: [door], mark: 'door' })),
  { abilities: ['dash', 'sprint', 'glide', 'double_jump'] },
  { game: 'circuit', abilities: ['drift'] },
  { game: 'cliffs', abilities: ['dash'] },
];

test.for(GAMES)(
  'one calibration on $abilities strikes no fresh play, and catches 1.3× speed and a hover',
  { timeout: 900_000 },
  async (game) => void expectTightAndFair(game, await playsOf(game, 60 * MINUTES)),
);
