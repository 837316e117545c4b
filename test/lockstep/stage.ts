import { expect } from 'vitest';
import { settingsFrom } from '../../mock-server/src/server/serve-options.js';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { createProject } from '../support/godot.js';

const example = (file: string) => new URL(`../../examples/lockstep/${file}`, import.meta.url);

/** A real server, and a way to start the example game against it, at six times its speed. */
export async function setStage({ onTestFinished }, options = {}) {
  const server = await startServer(settingsFrom({ port: 0, lockstep: true, ...options }));
  const project = createProject(
    { 'main.gd': example('main.gd'), 'arena.gd': example('arena.gd'), 'peer.gd': new URL('peer.gd', import.meta.url) },
    { 'physics/common/physics_ticks_per_second': 360, 'physics/common/max_physics_steps_per_frame': 60 },
  );
  const runs = [];
  onTestFinished(() => Promise.all(runs.map((run) => run.stop())).finally(() => server.close()));
  function play(name: string, node = {}, args = {}) {
    const all = {
      server_url: server.url,
      player_name: name,
      peer_count: 3,
      input_delay: 60,
      timeout_seconds: 100,
      ...node,
    };
    runs.push(project.start('peer.gd', { timeoutSeconds: 110, args: { node: all, ...args } }));
    return runs.at(-1);
  }
  return { server, play };
}

export async function agreed(peers, event: string) {
  const [first, ...others] = await Promise.all(peers.map((peer) => peer.waitFor(event)));
  for (const other of others) expect(other).toEqual(first);
  return first;
}

export async function expectWholeMatch(peers) {
  const { scores, ...rest } = await agreed(peers, 'ended');
  expect(rest).toMatchObject({ frames: 2000, inOrder: true });
  expect(scores).toHaveLength(3);
  expect(Math.max(...scores)).toBeGreaterThan(0);
}
