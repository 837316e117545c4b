import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Soak } from '../../scripts/soak/soak.js';

test('a short soak records each race, and leaves no room open', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ghostline-soak-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const soak = new Soak(folder);
  await soak.runTo(4);
  await soak.close();
  expect(soak.counts.get('finished')).toBeGreaterThan(4);
  const recordings = readdirSync(join(folder, 'recordings')).filter((name) => name.endsWith('.glrec'));
  expect(recordings).toHaveLength(soak.races);
  expect(soak.host.rooms).toEqual([]);
});
