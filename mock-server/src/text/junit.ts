import { printable } from './terminal.js';

export interface JunitCase {
  name: string;
  file: string;
  seconds: number;
  /** An `error` kept the case from being judged. The first line is its message. */
  problem: { kind: 'failure' | 'error'; lines: string[] } | null;
}

/** XML has no way to write most controls, a lone surrogate or the last two characters of the first plane. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals(cases: JunitCase[]): string {
  const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
  const seconds = cases.reduce((sum, each) => sum + each.seconds, 0);
  return `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" time="${seconds.toFixed(3)}"`;
}

function testCase(suite: string, { name, file, seconds, problem }: JunitCase): string {
  const names = `classname="${escaped(suite)}" name="${escaped(name)}" file="${escaped(file)}"`;
  const start = `    <testcase ${names} time="${seconds.toFixed(3)}"`;
  if (!problem) return `${start}/>`;
  const lines = problem.lines.flatMap((line) => line.split('\n')).map(escaped);
  return `${start}>\n      <${problem.kind} message="${lines[0]}">${lines.join('\n')}</${problem.kind}>\n    </testcase>`;
}

export function junitOf(suites: { name: string; cases: JunitCase[] }[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="ghostline" ${totals(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite name="${escaped(name)}" ${totals(cases)}>`,
      ...cases.map((each) => testCase(name, each)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n');
}
