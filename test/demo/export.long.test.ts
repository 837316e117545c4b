import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cacheFolder } from '../../mock-server/src/godot/cache.js';
import { isDebian, librariesIn, unpackDebian } from '../../mock-server/src/godot/debian.js';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { runGodot } from '../../mock-server/src/godot/index.js';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { createDemoProject, godotPath, scratchFolder } from '../support/godot.js';
import { needsLinux } from '../support/needs.js';

const TEMPLATE = 'usr/bin/godot-template-release';
/** Debian's template prints this for each control that leaves a container, also in a game with no script. */
const TEMPLATE_FAULT = /^ERROR: Attempt to disconnect .*'(size_flags|visibility)_changed', callable: ''\.$/gm;

/** A release template, and how to start a game that was exported with it. */
async function findTemplate() {
  const template = process.env.GODOT_TEMPLATE;
  if (template) return { template, commandFor: (game) => [game] };
  if (!isDebian()) throw new Error("Set GODOT_TEMPLATE to Godot's release template for Linux.");
  const folder = join(cacheFolder(), 'godot-template-debian');
  await unpackDebian({ suite: 'forky', packages: ['godot-template-release'], executable: TEMPLATE }, folder);
  const root = join(folder, 'root');
  const { libraries, loader } = await librariesIn(root);
  const commandFor = (game) => {
    // It needs its own libc's loader. Godot looks for its pack beside the program that was started, and by its name.
    const starter = game.replace(/\w+$/, 'loader');
    copyFileSync(join(root, libraries, loader), starter);
    return [starter, '--library-path', `${join(root, libraries)}:${join(root, libraries, 'pulseaudio')}`, game];
  };
  return { template: join(root, TEMPLATE), commandFor };
}

test('a release export of the demo races over WebSocket and ENet, prints its true time and exits with 0', async () => {
  needsLinux('a release template');
  const { template, commandFor } = await findTemplate();
  const demo = await createDemoProject();
  demo.write({ 'export_presets.cfg': `${demo.read('export_presets.cfg')}custom_template/release="${template}"\n` });
  const run = ([program, ...args]) => runGodot(program, args, { timeoutSeconds: 240, env: homeAt(scratchFolder()) });
  const game = join(scratchFolder(), 'pogo.x86_64');
  const exported = await run([godotPath(), '--headless', '--path', demo.folder, '--export-release', 'Linux', game])
    .exited;
  expect(exported.code, exported.output).toBe(0);
  expect(readFileSync(game).equals(readFileSync(template))).toBe(true);

  const results = [];
  const server = await createServer({
    port: 0,
    enet: true,
    racers: 2,
    onResults: ({ racers }) => results.push(...racers),
  });
  onTestFinished(() => server.close());
  const command = [...commandFor(game), '--headless', '--', '--course=moonwalk', '--autopilot', '--quit-after-race'];
  const schemes = ['ws', 'enet'];
  const exits = await Promise.all(
    schemes.map((name) => run([...command, `--server=${server.url.replace('ws', name)}`, `--name=${name}`]).exited),
  );
  for (const [index, { code, output }] of exits.entries()) {
    expect(output.replace(TEMPLATE_FAULT, '')).not.toMatch(/ERROR|WARNING/);
    expect(code, output).toBe(0);
    const time = expect.closeTo(Number(output.match(/^true_time (\S+)$/m)?.[1]), 0);
    expect(results.find(({ name }) => name === schemes[index])).toMatchObject({ time, strikes: 0 });
  }
});
