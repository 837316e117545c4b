import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as the system allows',
  EACCES: 'permission to write there was denied',
  EPERM: 'permission to write there was denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'its folder does not exist',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
};

/** Why a write failed, as a clause. */
export function causeOfFailure(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** Some file systems give no size. Root may use the blocks that are kept from others. */
async function isFull(path: string): Promise<boolean> {
  const disk = await statfs(path).catch(() => null);
  return disk !== null && disk.blocks > 0 && (process.getuid?.() === 0 ? disk.bfree : disk.bavail) === 0;
}

/** Throws what a write would, without making anything. What is not there yet is judged by the folder above it. */
export async function checkWritable(path: string, kind: 'file' | 'folder'): Promise<void> {
  const found = await stat(path).catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error)));
  if (!found)
    return dirname(path) === path ? Promise.reject(failure('ENOENT')) : checkWritable(dirname(path), 'folder');
  if (found.isDirectory() !== (kind === 'folder')) throw failure(kind === 'folder' ? 'ENOTDIR' : 'EISDIR');
  await access(path, constants.W_OK);
  // SQLite keeps its log beside the file.
  if (kind === 'file') await access(dirname(path), constants.W_OK);
  if (await isFull(path)) throw failure('ENOSPC');
}
