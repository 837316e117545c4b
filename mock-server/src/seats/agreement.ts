import { ALL_CAPABILITIES, type Capability } from '../protocol/capabilities.js';
import type { Hello } from '../protocol/client-messages.js';
import { PROTOCOL_VERSION } from '../protocol/limits.js';

/** What a client and this server both speak. It holds for the life of the seat. */
export interface Agreement {
  version: number;
  capabilities: Capability[];
}

export function agreeWith(hello: Hello): Agreement {
  return {
    version: Math.min(hello.version, PROTOCOL_VERSION),
    capabilities: ALL_CAPABILITIES.filter((name) => hello.capabilities.includes(name)),
  };
}
