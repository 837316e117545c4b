import { exec } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { freshCheckout, plainEnvironment } from '../support/checkout.js';
import { writeFiles } from '../support/files.js';
import { Project, scratchFolder } from '../support/godot.js';
import { needsUnix } from '../support/needs.js';
import { startNodeIn } from '../support/node-process.js';
import { readTutorial } from './tutorial-page.js';

test('the tutorial leads from an empty project to a race against bots, and then to a strike', async () => {
  needsUnix('the links that npm makes to a command');
  const [install, init, player, level, race, serve, referee, ...rest] = readTutorial();
  expect(rest).toEqual([]);
  const prefix = scratchFolder();
  const plain = plainEnvironment();
  const env = { ...plain, npm_config_prefix: prefix, PATH: `${join(prefix, 'bin')}:${plain.PATH}` };
  const project = new Project();
  writeFiles(project.folder, { 'project.godot': 'config_version=5\n', testers: new URL('testers', import.meta.url) });
  writeFiles(project.folder, { 'testers/.gdignore': '' });
  const rows = [];

  async function follow(steps, cwd = project.folder) {
    for (const step of steps) {
      if (step.command) await promisify(exec)(step.command, { cwd, env });
      else if (step.path) rows.push(step);
      else writeFiles(cwd, { [step.file]: step.text ?? project.read(step.file).replace(step.from, step.to) });
    }
    if (steps.some(({ path }) => path))
      await project.run('testers/inspector.gd', { env: { ROWS: JSON.stringify(rows) } });
  }

  await follow(install, freshCheckout());
  await follow(init);
  await project.import();
  await follow([...player, ...level]);
  await project.run('level.tscn', { engineArgs: ['--quit-after', '10'] });
  await follow(race);

  // The one departure from the page is a free port, since another server may have the usual one.
  const [program, ...args] = serve[0].command.split(' ');
  const server = startNodeIn(project.folder, join(prefix, 'bin', program), ...args, '--port', 0);
  const options = { userArgs: [`--ghostline-server=${await server.url()}`], timeoutSeconds: 120 };
  const first = project.start('testers/reader.gd', options);
  expect(await first.waitFor('status', ({ text }) => text.startsWith('Place'))).toMatchObject({ ghosts: 7 });
  await server.waitFor(/Results[\s\S]*Player +finished/);
  expect(server.output.stdout.match(/bot-\d +finished/g)).toHaveLength(7);
  await first.stop();

  await follow(referee);
  const second = project.start('testers/reader.gd', options);
  await second.waitFor('status', ({ text }) => /limit is/.test(text));
  await server.waitFor(/Player at .* strike \((speed|distance)\)/);
});
