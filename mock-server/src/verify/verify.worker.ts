import { offerChores } from '../threads/helper-thread.js';
import { CHORES } from './chores.js';

offerChores(CHORES);
