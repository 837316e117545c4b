import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { COMMAND } from '../../scripts/bundle.js';
import { until } from '../sdk/session/stage.js';
import { startDisplay } from '../support/display.js';
import { godotPath, scratchFolder } from '../support/godot.js';
import { GodotRun } from '../support/godot-run.js';
import { startNode } from '../support/node-process.js';
import { TcpProxy } from '../support/tcp-proxy.js';
import { TestGame } from './games.js';

const PICTURE = `
func _process(_delta):
	if $Client.get_sim_time() > 1.0 and DisplayServer.get_name() != "headless" and not has_meta("seen"):
		set_meta("seen", true)
		await RenderingServer.frame_post_draw
		print("drawn ", get_viewport().get_texture().get_image().get_size())
`;

test('a race with hitches is verified though its upload meets an outage and a quit, and then plays in CI', async () => {
  const game = new TestGame('strafer', scratchFolder());
  game.write({ 'level.gd': game.read('level.gd') + PICTURE });
  const [data, home] = [scratchFolder(), scratchFolder()];
  const heard = [];
  const server = await createServer({
    ...{ port: 0, racers: 1, data, verify: game.folder, verifyFirst: true },
    onVerification: (_, { status, reason }) => heard.push(`${status}${reason}`),
    onReward: () => heard.push('reward'),
  });
  const proxy = await TcpProxy.start(server.port);
  onTestFinished(() => Promise.all([proxy.close(), server.close()]));
  function play(args, ...edits) {
    const options = { args: { url: proxy.url, seed: 1, ...args }, env: homeAt(home), timeoutSeconds: 200 };
    const folder = edits.length > 0 ? new TestGame('strafer', scratchFolder()).edit(...edits).folder : game.folder;
    const start = ['--headless', '--max-fps', '60', '--path', folder, 'res://online.tscn'];
    const run = new GodotRun(godotPath(), start, { ...options, allow: /This run is unverified/ });
    onTestFinished(() => run.stop());
    return run;
  }
  const stallAtFinish = (count) => until(() => heard.length > count).then(() => proxy.stall('up'));

  const first = play({ hitch: 300 });
  await stallAtFinish(0);
  expect(await first.waitFor('results')).toEqual({ pending: true, verification: 'pending' });
  proxy.cut();
  proxy.restore();
  expect(await first.waitFor('reward')).toEqual({ rewarded: true, verification: 'verified' });
  await first.stop();

  const cheat = play({}, ['player.gd', 'SPEED := 6.0', 'SPEED := 6.18']);
  await stallAtFinish(3);
  await cheat.waitFor('results');
  await cheat.stop();
  proxy.cut();
  proxy.restore();
  play({ races: false });
  await until(() => heard.length === 5);
  expect(heard).toEqual(['pending', 'verified', 'reward', 'pending', expect.stringMatching(/^unverifiedAt sim/)]);
  const unsent = () => readdirSync(home, { recursive: true }).filter((path) => /ghostline_inputs./.test(path));
  await until(() => unsent().length === 0);

  const verify = (...args) => startNode(COMMAND, 'verify', ...args).ended;
  const [junit, saved] = [join(scratchFolder(), 'runs.xml'), scratchFolder()];
  const all = await verify(data, '--project', game.folder, '--json', '--junit', junit);
  const { runs } = JSON.parse(all.stdout);
  expect([all.code, runs]).toMatchObject([1, [{ status: 'unverified' }, { status: 'verified', course: 'sprint' }]]);
  expect(readFileSync(junit, 'utf8')).toMatch(/tests="2" failures="1" errors="0".*<failure message="At sim/s);
  await verify(data, '--run', runs[1].id, '--save', saved);
  expect(await verify(saved, '--project', game.folder)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^verified/),
  });

  game.write({
    'override.cfg': '[rendering]\nrenderer/rendering_method="gl_compatibility"\n[audio]\ndriver/driver="Dummy"\n',
  });
  vi.stubEnv('DISPLAY', await startDisplay());
  const watched = await verify(join(saved, `${runs[1].id}.glrun`), '--project', game.folder, '--watch');
  vi.unstubAllEnvs();
  expect(watched).toMatchObject({ code: 0, stderr: expect.stringMatching(/drawn \(\d+, \d+\)/) });
}, 600_000);
