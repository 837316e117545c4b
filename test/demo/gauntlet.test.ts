import { testGauntlet } from './gauntlet.js';

testGauntlet(6, 1);
