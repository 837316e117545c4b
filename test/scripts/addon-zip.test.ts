import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { ADDON_PATH, installAddon, readAddon } from '../../mock-server/src/godot/addon.js';
import { ADDON_ZIP, addonZip } from '../../scripts/addon-zip.js';
import { DEMO, listFiles, ROOT } from '../../scripts/paths.js';
import { scratchFolder } from '../support/godot.js';

test('the ZIP unpacks to what init installs, licence included', () => {
  const game = scratchFolder();
  installAddon(game, readAddon(join(DEMO, ADDON_PATH)));
  const entries = Object.entries(unzipSync(readFileSync(ADDON_ZIP)));
  const texts = Object.fromEntries(entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  expect(texts).toEqual(
    Object.fromEntries(listFiles(game).map((path) => [path, readFileSync(join(game, path), 'utf8')])),
  );
  expect(texts[`${ADDON_PATH}/LICENSE`]).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
});

test('the ZIP has the same bytes from another folder, at another time, in another time zone', ({ onTestFinished }) => {
  const copy = scratchFolder();
  cpSync(join(DEMO, ADDON_PATH), join(copy, ADDON_PATH), { recursive: true });
  vi.stubEnv('TZ', 'Pacific/Auckland');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(readFileSync(ADDON_ZIP).equals(addonZip(copy))).toBe(true);
});
