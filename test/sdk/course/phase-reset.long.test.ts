import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../mock-server/src/server/start-server.js';
import { kitProject } from './kit.js';

test('a racer that stands on a mover at the phase reset is neither flung nor struck', async () => {
  const reports: unknown[] = [];
  const observers = [{ raceEnded: (report) => void reports.push(report) }];
  const server = await startServer({ port: 0, racers: 1, mode: 'enforce', observers });
  onTestFinished(() => server.close());
  const project = kitProject({ 'main.gd': new URL('ferry.gd', import.meta.url) });
  const run = await project.run('main.gd', { args: { url: server.url }, timeoutSeconds: 90 });
  // The ferry makes 4.06 m/s.
  expect(await run.waitFor('done')).toEqual({ fastest: expect.closeTo(4.06, 0) });
  expect(reports).toMatchObject([{ enforced: true, racers: [{ outcome: 'finished', strikes: 0, violations: [] }] }]);
}, 120_000);
