import { vi } from 'vitest';
import { startServer } from '../../../mock-server/src/server/start-server.js';
import { createProject } from '../../support/godot.js';
import { TcpProxy } from '../../support/tcp-proxy.js';

export const Connection = { OFFLINE: 0, CONNECTING: 1, CONNECTED: 2, RECONNECTING: 3 };
export const Outcome = { RACING: 0, FINISHED: 1, DNF: 2, DISQUALIFIED: 3 };

const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[node name="Game" type="Node3D"]
script = ExtResource("1")
`;

/** A project whose scene extends runner.gd with `script`. */
export function runnerProject(script = '', settings = {}) {
  const runner = new URL('runner.gd', import.meta.url);
  return createProject({ 'runner.gd': runner, 'game.gd': `extends Runner\n${script}`, 'game.tscn': SCENE }, settings);
}

/** A real server behind a proxy, and a way to start games against it. All of it ends with the test. */
export async function setStage({ onTestFinished }, serverSettings = {}) {
  const heard = { states: [], violations: [], reports: [], joined: [], left: [] };
  const observer = {
    stateAccepted: (_, state) => void heard.states.push(state),
    violation: (_, violation) => void heard.violations.push(violation),
    reportSent: (_, json) => void heard.reports.push(json),
    joined: (racer) => void heard.joined.push(racer),
    left: (_, reason) => void heard.left.push(reason),
  };
  const server = await startServer({ port: 0, racers: 1, observers: [observer], ...serverSettings });
  const proxy = await TcpProxy.start(server.port);
  const runs = [];
  onTestFinished(async () => {
    await Promise.all(runs.map((run) => run.stop())).finally(() => {
      proxy.close();
      return server.close();
    });
  });

  function play(script = '', { settings, project = runnerProject(script, settings), args, ...options } = {}) {
    const run = project.start('game.tscn', { timeoutSeconds: 100, ...options, args: { url: proxy.url, ...args } });
    runs.push(run);
    return run;
  }
  const seats = (room = 'default') => server.host.seatsIn(room).map(({ seat }) => seat);
  return { server, proxy, heard, play, seats };
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

export const gatesOf = (game) => game.all('checkpoint_passed').map(({ index }) => index);

export async function resultOf(game, prefix = '') {
  const [{ racer_id: id }, { results }] = await Promise.all([
    game.waitFor(`${prefix}joined`),
    game.waitFor(`${prefix}race_ended`),
  ]);
  return results.find(({ racer_id }) => racer_id === id);
}

export const CLEAN_FINISH = { outcome: Outcome.FINISHED, strikes: 0 };
