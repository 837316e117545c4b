import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { ADDON_PATH, readAddon } from '../mock-server/src/godot/addon.js';
import { RECEIPT_FILE, receiptFor } from '../mock-server/src/godot/addon-receipt.js';
import { DEMO, ROOT } from './paths.js';

export const ADDON_ZIP = join(ROOT, 'dist/ghostline-addon.zip');

/** The addon as the Asset Library wants it. The same files give the same bytes. */
export function addonZip(project = DEMO): Uint8Array {
  const files = readAddon(join(project, ADDON_PATH));
  const entries = [...files, [RECEIPT_FILE, receiptFor(files)] as const];
  // A ZIP holds local times, so this date is the same in every time zone.
  const mtime = new Date(2020, 0, 1, 12);
  return zipSync(Object.fromEntries(entries.map(([path, content]) => [`${ADDON_PATH}/${path}`, content])), { mtime });
}

export function writeAddonZip(): void {
  mkdirSync(dirname(ADDON_ZIP), { recursive: true });
  writeFileSync(ADDON_ZIP, addonZip());
}
