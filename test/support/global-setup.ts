import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findGodot } from '../../mock-server/src/godot/index.js';
import { bundleWorkers } from '../../scripts/bundle.js';

declare module 'vitest' {
  export interface ProvidedContext {
    godot: string;
    scratch: string;
  }
}

export default async function setUp(project: TestProject): Promise<() => void> {
  // Tests run the server's source, but its workers only as bundles.
  await bundleWorkers();
  const godot = await findGodot();
  const scratch = mkdtempSync(join(tmpdir(), 'ghostline-test-'));
  project.provide('godot', godot);
  project.provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
