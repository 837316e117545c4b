import { renameSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { renameWhenFree } from '../../mock-server/src/text/rename.js';

vi.mock('node:fs', async (original) => ({ ...(await original()), renameSync: vi.fn() }));

function renameOn(platform, ...failures) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.mocked(renameSync).mockReset();
  for (const code of failures) {
    vi.mocked(renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code });
    });
  }
  renameWhenFree('draft', 'whole');
  return vi.mocked(renameSync).mock.calls.length;
}

afterEach(() => vi.restoreAllMocks());

test('on Windows a rename waits for a file that a scanner holds', () => {
  expect(renameOn('win32', 'EPERM', 'EBUSY', 'EACCES')).toBe(4);
});

test('it does not wait for another fault, or on another system', () => {
  expect(() => renameOn('win32', 'ENOENT')).toThrow('ENOENT');
  expect(() => renameOn('linux', 'EACCES')).toThrow('EACCES');
});
