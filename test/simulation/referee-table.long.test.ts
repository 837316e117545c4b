import { testRefereeTable } from './referee-table.js';

testRefereeTable(100);
