import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { renameWhenFree } from '../text/rename.js';

/** Where fetched programs are kept, shared by every checkout. */
export function cacheFolder(env: NodeJS.ProcessEnv = process.env): string {
  return join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache'), 'ghostline');
}

/** Runs `work` while no other process works on `path`. The lock of a process that died lapses by itself. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  // Loaded late, since it hooks the process's signals.
  const { lock } = await import('proper-lockfile');
  const release = await lock(path, {
    realpath: false,
    stale: 20_000,
    retries: { retries: 3600, factor: 1, minTimeout: 250 },
    // A suspended laptop loses its lock. The work is then done twice, which harms nothing.
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

/** Makes `folder` unless it exists. `fill` works in a draft that is renamed when whole, so no half of it is seen. */
export async function ensureFolder(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  if (existsSync(folder)) return;
  await withLock(folder, async () => {
    if (existsSync(folder)) return;
    const drafts = `${folder}.partial`;
    const removeDrafts = () => rm(drafts, { recursive: true, force: true, maxRetries: 10 });
    await removeDrafts();
    await mkdir(drafts);
    try {
      const draft = join(drafts, String(process.pid));
      await mkdir(draft);
      await fill(draft);
      renameWhenFree(draft, folder);
    } finally {
      await removeDrafts();
    }
  });
}
