import { testQueue } from './queue-cases.js';

testQueue(() => undefined);
