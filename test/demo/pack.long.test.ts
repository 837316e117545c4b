import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runGodot } from '../../mock-server/src/godot/index.js';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { createDemoProject, godotPath, scratchFolder } from '../support/godot.js';

test('the exported pack races to the results, prints its true time and exits with 0', async () => {
  const folder = scratchFolder();
  const options = { timeoutSeconds: 180, env: { XDG_DATA_HOME: folder } };
  const godot = (...args: string[]) => runGodot(godotPath(), ['--headless', ...args], options).exited;
  const pack = join(folder, 'pogo.pck');
  const exported = await godot('--path', (await createDemoProject()).folder, '--export-pack', 'Linux', pack);
  expect(exported.code, exported.output).toBe(0);

  const times: unknown[] = [];
  const server = await createServer({
    port: 0,
    racers: 1,
    onResults: ({ racers }) => times.push(...racers.map(({ time }) => time)),
  });
  onTestFinished(() => server.close());
  const userArgs = [`--server=${server.url}`, '--course=moonwalk', '--autopilot', '--quit-after-race'];
  const { code, output } = await godot('--main-pack', pack, '--', ...userArgs);
  expect(output).not.toMatch(/ERROR/);
  expect(code).toBe(0);
  expect(times).toEqual([expect.closeTo(Number(output.match(/^true_time (\S+)$/m)?.[1]), 0)]);
}, 300_000);
