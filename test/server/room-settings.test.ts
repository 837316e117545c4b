import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { settingsFrom } from '../../mock-server/src/server/serve-options.js';

const courses = fileURLToPath(new URL('../../mock-server/courses', import.meta.url));

test('the options for rooms reach them, and the rest keep their defaults', () => {
  const options = {
    joinWait: 0,
    loadWait: 60,
    countdown: 5,
    cutOffShare: 2,
    minPlayers: 3,
    playlist: ['moonwalk'],
    courses,
  };
  expect(settingsFrom(options)).toMatchObject({
    waits: { settleSeconds: 0, readySeconds: 30, loadSeconds: 60, countdownSeconds: 5, resultsSeconds: 5 },
    cutOff: { leastSeconds: 30, share: 2 },
    minPlayers: 3,
    playlist: ['moonwalk'],
  });
});

test.each([
  [{ playlist: ['skyway', 'moonwlak'], courses }, /names "moonwlak".*only "moonwalk", "skyway"/],
  [{ playlist: ['skyway', ''] }, /playlist: a course needs a name/],
  [{ countdown: 1 }, /option countdown/],
  [{ loadWait: -1 }, /option loadWait/],
])('%j is refused, with its cause', (options, message) => {
  expect(() => settingsFrom(options)).toThrow(message);
});
