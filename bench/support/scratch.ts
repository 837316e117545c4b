import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = mkdtempSync(join(tmpdir(), 'ghostline-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));
// Ending by a signal would skip the exit listeners, which also stop the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** A new, empty folder that is removed when the benchmarks end. */
export const scratchFolder = (): string => mkdtempSync(join(root, 'run-'));
