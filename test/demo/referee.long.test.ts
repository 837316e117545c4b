import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { createDemoProject } from '../support/godot.js';

const PLAYS = [
  { course: 'skyway', play: 'autopilot', outcome: 'finished' },
  { course: 'moonwalk', play: 'autopilot', outcome: 'finished' },
  { course: 'skyway', play: 'random', outcome: 'racing' },
  { course: 'moonwalk', play: 'random', outcome: 'racing' },
  { course: 'skyway', play: 'speed', outcome: 'disqualified' },
  { course: 'skyway', play: 'hover', outcome: 'disqualified' },
  { course: 'skyway', play: 'teleport', outcome: 'disqualified' },
];

test('under one tuning the honest pogo earns no strike, and cheats are disqualified', async () => {
  const server = await createServer({ port: 0, racers: 1, mode: 'enforce' });
  onTestFinished(() => server.close());
  const project = await createDemoProject({ 'player.gd': new URL('scripts/player.gd', import.meta.url) });

  const races = PLAYS.map(async ({ course, play, outcome }) => {
    const room = `${play} on ${course}`;
    const userArgs = [`--server=${server.url}`, `--room=${room}`, `--course=${course}`, '--autopilot', '--seed=1'];
    const run = project.start('player.gd', { userArgs, args: { play, seconds: 65 }, timeoutSeconds: 240 });
    const result = await run.waitFor('done');
    if (outcome === 'disqualified') return expect.soft(result, room).toMatchObject({ outcome, strikes: 3 });
    expect.soft(result, room).toMatchObject({ strikes: 0, corrections: [] });
    expect.soft([outcome, 'finished'], room).toContain(result.outcome);
    expect.soft(result.gates, `gates passed by ${room}`).toBeGreaterThanOrEqual(5);
  });
  await Promise.all(races);
}, 300_000);
