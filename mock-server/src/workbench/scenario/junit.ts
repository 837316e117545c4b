import { printable } from '../../text/terminal.js';
import type { ScenarioResult, Trial } from './trial.js';

/** XML has no way to write most controls, a lone surrogate or the last two characters of the first plane. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals(trials: Trial[]): string {
  const failures = trials.filter(({ misses }) => misses.length > 0).length;
  const seconds = trials.reduce((sum, trial) => sum + trial.seconds, 0);
  return `tests="${trials.length}" failures="${failures}" errors="0" time="${seconds.toFixed(3)}"`;
}

function testCase({ name, file }: ScenarioResult, { seed, misses, reproduce, seconds }: Trial): string {
  const names = `classname="${escaped(name)}" name="seed ${seed}" file="${escaped(file)}"`;
  const start = `    <testcase ${names} time="${seconds.toFixed(3)}"`;
  const lines = [...misses, `Reproduce: ${reproduce}`].flatMap((miss) => miss.split('\n')).map(escaped);
  if (misses.length === 0) return `${start}/>`;
  return `${start}>\n      <failure message="${lines[0]}">${lines.join('\n')}</failure>\n    </testcase>`;
}

/** A suite for each scenario, and a case for each seed. */
export function junitXml(results: ScenarioResult[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="ghostline" ${totals(results.flatMap(({ trials }) => trials))}>`,
    ...results.flatMap((result) => [
      `  <testsuite name="${escaped(result.name)}" ${totals(result.trials)}>`,
      ...result.trials.map((trial) => testCase(result, trial)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
