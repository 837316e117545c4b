import { createHash } from 'node:crypto';
import * as z from 'zod';

/** What was installed, so that an update can tell its own files from the user's. Godot ignores a name with a dot. */
export const RECEIPT_FILE = '.installed.json';

const FORMAT = 'ghostline-install';
const receiptSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  files: z.record(z.string(), z.string()),
});

/** Git may change line ends, which is no edit. */
export function fingerprint(content: Buffer): string {
  return createHash('sha256').update(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1').digest('hex');
}

export function receiptFor(files: Map<string, Buffer>): Buffer {
  const fingerprints = Object.fromEntries([...files].map(([path, content]) => [path, fingerprint(content)]));
  return Buffer.from(`${JSON.stringify({ format: FORMAT, version: 1, files: fingerprints }, null, 2)}\n`);
}

/** Fingerprints by path. A damaged receipt vouches for nothing, so nothing is lost by it. */
export function readReceipt(content: Buffer | undefined): Map<string, string> {
  try {
    return new Map(Object.entries(receiptSchema.parse(JSON.parse(String(content).trim())).files));
  } catch {
    return new Map();
  }
}
