import { expect, test } from 'vitest';
import { createProject, runScript } from './godot.js';
import { isAlive } from './processes.js';

const onReady = (...lines: string[]) => `extends Node\nfunc _ready():\n\t${lines.join('\n\t')}\n`;

test('arguments go in and reports come out', async () => {
  const script = onReady(
    'Probe.finish({name = Probe.args().name, at = Vector3(1, 2, 3), bytes = PackedByteArray([1, 255])})',
  );
  expect(await runScript(script, { args: { name: 'Zoë "Z"' } })).toEqual({
    name: 'Zoë "Z"',
    at: [1, 2, 3],
    bytes: '01ff',
  });
});

test.each([
  ['a parse error', 'extends Node\nfunc (', /Parse Error/],
  ['a runtime error, after which Godot would hang', onReady('var none = null', 'none.call_me()'), /main\.gd:4/],
  ['a warning, though Godot exits with 0', onReady('push_warning("careful")', 'Probe.finish()'), /careful/],
  ['a bad exit code', onReady('get_tree().quit(3)'), /code 3/],
  ['an exit without the awaited report', onReady('get_tree().quit()'), /without reporting "done"/],
])('%s fails the run', async (_, script, message) => {
  await expect(runScript(script)).rejects.toThrow(message);
});

test('a run that never ends fails at its timeout', async () => {
  await expect(runScript(onReady('pass'), { timeoutSeconds: 0.5 })).rejects.toThrow('still running after 0.5 s');
});

test('an allowed warning passes', async () => {
  expect(await runScript(onReady('push_warning("careful")', 'Probe.finish(1)'), { allow: /careful/ })).toBe(1);
});

test.each(['addons/ghostline', 'scripts'])('an untyped declaration is an error in %s', async (folder) => {
  const project = createProject({
    [`${folder}/loose.gd`]: 'var loose = 1\n',
    'main.gd': onReady(`load("res://${folder}/loose.gd")`, 'Probe.finish()'),
  });
  await expect(project.run('main.gd')).rejects.toThrow('has no static type');
});

test('a report can be awaited while Godot runs, and stopping leaves no process', async () => {
  const project = createProject({ 'main.gd': onReady('for n in 3: Probe.report("count", n)') });
  const run = project.start('main.gd');
  expect(await run.waitFor('count', (n) => n > 1)).toBe(2);
  expect(isAlive(run.pid)).toBe(true);
  await run.stop();
  expect(isAlive(run.pid)).toBe(false);
});
