import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument, readDocument } from '../../../mock-server/src/text/document.js';
import { InputError } from '../../../mock-server/src/text/input-error.js';
import { missesIn } from '../../../mock-server/src/workbench/scenario/expectations.js';
import { junitXml } from '../../../mock-server/src/workbench/scenario/junit.js';
import { scenarioFrom } from '../../../mock-server/src/workbench/scenario/scenario.js';
import { scenarioJsonSchema } from '../../../mock-server/src/workbench/scenario/schema.js';
import { commandToReproduce, runVirtualTrial } from '../../../mock-server/src/workbench/scenario/trial.js';
import { ROOT } from '../../../scripts/paths.js';
import { writeFiles } from '../../support/files.js';
import { scratchFolder } from '../../support/godot.js';

const EXAMPLES = join(ROOT, 'examples/scenarios');
const HEAD = 'format: ghostline-scenario\nversion: 1\n';
const ADA = 'racers:\n  - { name: ada, expect: { strikes: 0 } }\n';
const scenarioOf = (text, file = 'a.yaml') => scenarioFrom(parseDocument(HEAD + text, file));
const missesOf = (scenario) => missesIn(scenario, runVirtualTrial(scenario, 1, []));

test.each(readdirSync(EXAMPLES).filter((name) => /^(?!godot).*yaml$/.test(name)))('the example %s passes', (name) => {
  expect(missesOf(scenarioFrom(readDocument(join(EXAMPLES, name))))).toEqual([]);
});

test('the JSON Schema is fresh: if not, run `npm run scenario-schema`', () => {
  expect(JSON.parse(readFileSync(join(EXAMPLES, 'scenario.schema.json'), 'utf8'))).toEqual(scenarioJsonSchema());
});

test('each kind of fault reaches its racer alone, and each miss is told with what was found', () => {
  const misses = missesOf(
    scenarioOf(`stallCredit: 0.1
racers:
  - { name: cut, expect: { outcome: finished } }
  - { name: stalled, expect: { stalled: false, timeError: { max: 0.1 } } }
  - { name: far, expect: { stalled: false } }
  - { name: clear, expect: { outcome: finished, stalled: false, check: speed } }
faults:
  - { at: 5, racer: cut, cut: 200 }
  - { at: 45, racer: stalled, stall: 40 }
  - { at: 5, racer: far, network: tunnel }
  - { at: 6, racer: far, network: lan }
  - { at: 999, stall: 1 }
expect: { finished: { min: 4 } }`),
  );
  expect(misses).toEqual([
    expect.stringMatching(/^cut: outcome is dnf, expected finished\. \w/),
    expect.stringMatching(/^stalled: timeError is [\d.]+, expected at most 0.1; stalled is true, expected false/),
    'clear: check is none, expected speed.',
    'Over all racers, finished is 3, expected at least 4.',
    expect.stringContaining('The fault at 999 s tested nothing'),
  ]);
});

test('a trace is found beside its scenario, and a change to it takes effect', () => {
  const folder = writeFiles(scratchFolder(), { 'traces/dead.up': '900000\n' });
  const faults = 'faults:\n  - { at: 5, network: traces\\dead.up }\nexpect: { finished: 1 }';
  const scenario = scenarioOf(ADA + faults, join(folder, 'a.yaml'));
  expect(missesOf(scenario)).toEqual(['Over all racers, finished is 0, expected 1.']);
});

test.each([
  [`${ADA}netwrok: lan`, /a.yaml:5: .*"netwrok".*"network"/],
  [`${ADA}network: feild`, /a.yaml:5: "feild" is no network.*"field"/],
  [`${ADA}course: gone.json`, /a.yaml:5: .*gone.json: there is no such file/],
  [`${ADA}  - { name: ada }`, /a.yaml:5: two racers are named "ada"/],
  [`${ADA}  - { name: b, cheat: warp }`, /a.yaml:5: There is no cheat "warp"/],
  [`${ADA}  - { name: b, project: . }`, /a.yaml:5: .*holds no project.godot/],
  [`${ADA}  - { name: b, count: 128 }`, /129 racers; the limit is 128/],
  [`${ADA}faults:\n  - { at: 1, racer: adda, cut: 1 }`, /a.yaml:6: there is no racer "adda".*"ada"/],
  [`${ADA}faults:\n  - { at: 1, stall: 1, cut: 1 }`, /a.yaml:6: .*exactly one of/],
  [`${ADA}expect: { dnf: { min: 2, max: 1 } }`, /a.yaml:5: .*min is more than max/],
  ['racers: [{ name: ada }]', /nothing is expected/],
])('a flaw is refused with its line and cause: %#', (text, message) => {
  expect(() => scenarioOf(text)).toThrow(message);
});

test('no edit of a scenario crashes its reader', () => {
  const file = join(EXAMPLES, 'tunnel.yaml');
  const text = readFileSync(file, 'utf8');
  const insert = fc.oneof(
    fc.string({ maxLength: 3 }),
    fc.jsonValue({ maxDepth: 1 }).map((value) => JSON.stringify(value)),
  );
  const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(10), insert), { minLength: 1, maxLength: 3 });
  const copes = (changes) => {
    const edited = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text);
    try {
      expect(scenarioFrom(parseDocument(edited, file)).racers.length).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(edits, copes), { seed: 1, numRuns: 400 });
});

test('names stay text in JUnit XML and in the command that reproduces a miss', () => {
  const trials = [{ seed: 3, misses: ['<b>&\0\uffff'], reproduce: 'again', seconds: 1, race: null }];
  const xml = junitXml([{ file: 'a.yaml', name: '"名前"', passed: false, trials }]);
  expect(xml).toContain('<testsuite name="&#34;名前&#34;" tests="1" failures="1"');
  expect(xml).toContain('<failure message="&#60;b&#62;&#38;\\u0000\ufffd">');
  const quoted = process.platform === 'win32' ? `"it's $5.yaml"` : `'it'\\''s $5.yaml'`;
  expect(commandToReproduce("it's $5.yaml", 3)).toBe(`ghostline test ${quoted} --seed 3`);
});
