import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeAddonZip } from './addon-zip.js';
import { bundleCommand } from './bundle.js';
import { writeClassReference, writeDerivedFiles } from './derived-files.js';
import { describeProblems, generate, writeGenerated } from './generated.js';
import { DEMO, ROOT } from './paths.js';
import { ensureSystemPackages } from './system-packages.js';
import { type Tally, tallyVitest } from './tally.js';

const isLong = process.argv.includes('--long');
const vitestArgs = process.argv.slice(2).filter((arg) => arg !== '--long');

function npmRun(script: string): boolean {
  return spawnSync(`npm run --silent ${script}`, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;
}

function generatedCodeIsFresh(): boolean {
  const stale = writeDerivedFiles();
  const { files, problems } = generate();
  if (problems.length > 0) {
    console.error(describeProblems(problems));
    return false;
  }
  stale.push(...writeGenerated(files, DEMO), ...writeClassReference());
  if (stale.length > 0) console.error(`These were stale, and are now rebuilt. Commit them:\n  ${stale.join('\n  ')}`);
  return stale.length === 0;
}

function runVitest(): Tally {
  const folder = mkdtempSync(join(tmpdir(), 'ghostline-report-'));
  const reportFile = join(folder, 'report.json');
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${reportFile}`];
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...reporters, ...vitestArgs],
    {
      cwd: ROOT,
      stdio: 'inherit',
      env: { ...process.env, GHOSTLINE_TESTS: isLong ? 'long' : 'quick' },
    },
  );
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : null;
  rmSync(folder, { recursive: true });
  return tallyVitest(report, status === 0);
}

const CHECKS: Record<string, () => boolean> = {
  'the generated GDScript is fresh': generatedCodeIsFresh,
  lint: () => npmRun('lint'),
  types: () => npmRun('typecheck'),
  'import direction': () => npmRun('lint:imports'),
};

ensureSystemPackages(isLong);
await bundleCommand();
const failedChecks: string[] = [];
for (const [name, check] of Object.entries(CHECKS).slice(0, isLong ? 1 : undefined)) {
  const hasPassed = check();
  console.log(`${hasPassed ? 'ok' : 'FAILED'}: ${name}`);
  if (!hasPassed) failedChecks.push(name);
}
writeAddonZip();
const tests = runVitest();
const failed = tests.failed + failedChecks.length;
for (const [needs, names] of tests.notRun) console.log(`Not run, as they need ${needs}:\n  ${names.join('\n  ')}`);
const notRun = [...tests.notRun.values()].flat().length;
for (const name of failedChecks) console.log(`FAILED: ${name} (see the top of this output)`);
console.log(`${tests.passed} passed, ${failed} failed${notRun > 0 ? `, ${notRun} not run` : ''}`);
process.exitCode = failed > 0 ? 1 : 0;
