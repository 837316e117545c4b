import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { newMachine } from '../support/namespaces.js';
import { joinOverWire } from './wire-racer.js';

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
/** Root would write whatever the permissions say. */
const AS_A_USER = ['setpriv', '--bounding-set=-all', '--inh-caps=-all'];

const TROUBLES = {
  full: { cause: 'the disk is full', make: 'cat /dev/zero >filler 2>&- || true', mend: 'rm filler' },
  'read-only': { cause: 'the disk is read-only', make: 'mount -o remount,ro .', mend: 'mount -o remount,rw .' },
  forbidden: { cause: 'permission to write there was denied', make: 'chmod -R a-w .', mend: 'chmod -R u+w .' },
};

/** A real disk of 2 MB, which only this test's programs see. */
async function smallDisk({ hasResults }) {
  const [machine, disk, earlier] = [
    await newMachine('mount'),
    scratchFolder(),
    join(scratchFolder(), 'results.sqlite'),
  ];
  const data = join(disk, 'data');
  copyFileSync(new URL('../stored/results-2.sqlite', import.meta.url), earlier);
  machine.shell(`mount -t tmpfs -o size=2m small '${disk}'`);
  if (hasResults) machine.shell(`mkdir '${data}'; cp '${earlier}' '${data}'`);
  const ghostline = (...args) => machine.start(...AS_A_USER, process.execPath, COMMAND, ...args, '--data', data);
  return {
    shell: (script) => machine.shell(`cd '${disk}'; ${script}`),
    results: () => ghostline('results').ended,
    rewardedRaces: async () => {
      const { races } = JSON.parse((await ghostline('results', '--json', '--player', 'Zed').ended).stdout);
      return races.filter(({ racers }) => racers[0].rewarded).length;
    },
    async serve() {
      const server = ghostline('serve', '--port', 0, '--racers', 1);
      const url = await server.url();
      const health = async () => (await fetch(`${url.replace('ws', 'http')}/health`)).json();
      const race = async () => {
        const racer = await joinOverWire(url, 'main', 'Zed');
        racer.ready();
        return racer;
      };
      return { health, race, log: () => server.output.stderr };
    },
  };
}

async function expectPendingUntilMended(disk, server, { cause, mend }) {
  const failing = { status: 'failing', storage: { problem: `Results are not being stored: ${cause}.` } };
  await eventually(server.health).toMatchObject(failing);
  await eventually(server.log).toMatch(new RegExp(`Results are not being stored.*results.sqlite: ${cause}`));
  const racer = await server.race();
  expect(await racer.result()).toMatchObject({ outcome: 'finished', rewarded: false, rewardPending: true });
  expect(await server.health()).toMatchObject(failing);
  disk.shell(mend);
  expect(await racer.hears('reward')).toMatchObject({ rewarded: true });
  expect(await disk.rewardedRaces()).toBe(1);
  await eventually(server.health).toMatchObject({
    storage: { status: expect.not.stringMatching('failing'), pendingWrites: 0 },
  });
}

test.each([
  ['full', false],
  ['full', true],
  ['read-only', true],
  ['forbidden', false],
])(
  'a disk that is %s at the start (with results: %s) is named, and a reward waits for it',
  async (kind, hasResults) => {
    const disk = await smallDisk({ hasResults });
    disk.shell(TROUBLES[kind].make);
    const server = await disk.serve();
    expect((await server.health()).storage.problem).toContain(TROUBLES[kind].cause);
    await expectPendingUntilMended(disk, server, TROUBLES[kind]);
  },
);

test.each(['full', 'forbidden'])('so is one that becomes %s under a running server', async (kind) => {
  const disk = await smallDisk({ hasResults: true });
  const server = await disk.serve();
  expect(await server.health()).toMatchObject({ status: 'ok' });
  disk.shell(TROUBLES[kind].make);
  await expectPendingUntilMended(disk, server, TROUBLES[kind]);
});

test('`results` names the cause too', async () => {
  const disk = await smallDisk({ hasResults: true });
  // As a server leaves it: in the mode that needs a log, and without one.
  await disk.results();
  disk.shell(`rm -f data/*-wal data/*-shm; ${TROUBLES['read-only'].make}`);
  expect(await disk.results()).toMatchObject({ code: 2, stderr: expect.stringContaining('the disk is read-only') });
});

test('a folder that is removed in the middle of a race is named, and the reward is in the new one', async () => {
  const disk = await smallDisk({ hasResults: true });
  const server = await disk.serve();
  const racer = await server.race();
  await racer.hears('countdown');
  disk.shell('rm -r data');
  const { rewarded } = await racer.result();
  expect(rewarded || (await racer.hears('reward')).rewarded).toBe(true);
  expect(await disk.rewardedRaces()).toBe(1);
  expect(await server.health()).toMatchObject({
    status: 'degraded',
    storage: { problem: expect.stringContaining('was removed') },
  });
  expect(server.log()).toContain('was removed');
});
