import { existsSync } from 'node:fs';
import { InputError } from '../../text/input-error.js';
import { readTextFile } from '../../text/text-file.js';
import type { Network } from './network.js';
import { PROFILE_NAMES, profileNamed } from './profiles.js';
import { parseTrace, type Trace, traceNetwork } from './trace.js';

const MAX_TRACE_BYTES = 64 * 1024 * 1024;

const readTrace = (file: string): Trace => parseTrace(readTextFile(file, MAX_TRACE_BYTES), file);

/** A profile's name, or traces that have been read. */
export type NetworkSource = string | { name: string; up: Trace; down: Trace };

/** What `--network` names: a profile, a trace file for both directions, or the files `UP,DOWN`. */
export function readNetwork(text: string): NetworkSource {
  const name = text.trim().toLowerCase();
  if (profileNamed(name)) return name;
  const files = existsSync(text) ? [text] : text.split(',').map((file) => file.trim());
  const missing = files.find((file) => !existsSync(file));
  const [up, down] = files;
  if (up === undefined || missing !== undefined || files.length > 2) {
    const cause = missing === undefined ? 'names more than two files' : 'is no network profile and no file';
    const cure = `Use one of ${PROFILE_NAMES.join(', ')}, or Mahimahi traces as FILE or UP,DOWN.`;
    throw new InputError(`${JSON.stringify(missing ?? text)} ${cause}. ${cure}`);
  }
  const upTrace = readTrace(up);
  return { name: text, up: upTrace, down: down === undefined ? upTrace : readTrace(down) };
}

export function networkFrom(source: NetworkSource): Network {
  return typeof source === 'string'
    ? (profileNamed(source) as Network)
    : traceNetwork(source.name, source.up, source.down);
}

export const chooseNetwork = (text: string): Network => networkFrom(readNetwork(text));
