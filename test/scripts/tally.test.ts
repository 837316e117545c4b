import { expect, test } from 'vitest';
import { tallyVitest } from '../../scripts/tally.js';

const file = (status, ...tests) => ({ status, assertionResults: tests.map((each) => ({ status: each })) });

test.each([
  ['a clean run', [file('passed', 'passed', 'passed')], true, { passed: 2, failed: 0 }],
  ['failed tests', [file('failed', 'failed', 'passed', 'failed')], false, { passed: 1, failed: 2 }],
  ['a skipped test', [file('passed', 'passed', 'skipped')], true, { passed: 1, failed: 1 }],
  ['a file that did not load', [file('passed', 'passed'), file('failed')], false, { passed: 1, failed: 1 }],
  ['an error outside any test', [file('passed', 'passed')], false, { passed: 1, failed: 1 }],
  ['no test at all', [], true, { passed: 0, failed: 1 }],
])('the last line counts %s', (_, testResults, exitedCleanly, tally) => {
  expect(tallyVitest({ testResults }, exitedCleanly)).toMatchObject(tally);
});

test.each([
  ['linux', { failed: 2, notRun: new Map() }],
  ['win32', { failed: 1, notRun: new Map([['Linux, for Xvfb', ['draws']]]) }],
])('on %s, of two skipped tests, one of which says what it needs', (system, tally) => {
  const skipped = { status: 'skipped', fullName: 'draws', meta: { needs: 'Linux, for Xvfb' } };
  const assertionResults = [{ status: 'passed' }, { status: 'skipped' }, skipped];
  const report = { testResults: [{ status: 'passed', assertionResults }] };
  expect(tallyVitest(report, true, system)).toEqual({ passed: 1, ...tally });
});
