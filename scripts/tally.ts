export interface Tally {
  passed: number;
  failed: number;
  /** The names of the tests that cannot run on this system, by what they need. */
  notRun: Map<string, string[]>;
}

/** The part of vitest's JSON report that is counted. */
export interface VitestReport {
  testResults: {
    status: string;
    assertionResults: { status: string; fullName: string; meta?: { needs?: string } }[];
  }[];
}

/** `GHOSTLINE_TEST_SYSTEM=win32` shows on Linux what Windows would leave out. */
export const testedSystem = (): string => process.env.GHOSTLINE_TEST_SYSTEM || process.platform;

/**
 * A skipped test, a file that did not load and a run that broke outside any test each count as a failure. Only off
 * Linux may a test be skipped, and only by saying what it needs.
 */
export function tallyVitest(report: VitestReport | null, exitedCleanly: boolean, system = testedSystem()): Tally {
  const tally: Tally = { passed: 0, failed: 0, notRun: new Map() };
  for (const file of report?.testResults ?? []) {
    let failed = 0;
    for (const { status, fullName, meta } of file.assertionResults) {
      const needs = system !== 'linux' && status === 'skipped' && meta?.needs;
      if (needs) tally.notRun.set(needs, [...(tally.notRun.get(needs) ?? []), fullName]);
      else if (status === 'passed') tally.passed += 1;
      else failed += 1;
    }
    tally.failed += Math.max(failed, file.status === 'passed' ? 0 : 1);
  }
  if (tally.failed === 0 && (!exitedCleanly || tally.passed === 0)) tally.failed = 1;
  return tally;
}
