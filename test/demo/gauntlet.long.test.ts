import { testGauntlet } from './gauntlet.js';

testGauntlet(32, Number(process.env.SEED ?? 2));
