export interface Tally {
  passed: number;
  failed: number;
}

/** The part of vitest's JSON report that is counted. */
export interface VitestReport {
  testResults: { status: string; assertionResults: { status: string }[] }[];
}

/** A skipped test, a file that did not load and a run that broke outside any test each count as a failure. */
export function tallyVitest(report: VitestReport | null, exitedCleanly: boolean): Tally {
  const tally = { passed: 0, failed: 0 };
  for (const { status, assertionResults } of report?.testResults ?? []) {
    const passed = assertionResults.filter((test) => test.status === 'passed').length;
    tally.passed += passed;
    tally.failed += Math.max(assertionResults.length - passed, status === 'passed' ? 0 : 1);
  }
  if (tally.failed === 0 && (!exitedCleanly || tally.passed === 0)) tally.failed = 1;
  return tally;
}
