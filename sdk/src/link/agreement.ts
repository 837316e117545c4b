import { _Protocol } from '../wire/protocol';

/** The protocol version and the capabilities that this client and its server share. */
export class _Agreement extends RefCounted {
  /** Until the first welcome, the version that the client offers. */
  version: int = _Protocol.PROTOCOL_VERSION;
  private url: string;
  private capabilities: string[] = [];
  private warned: string[] = [];

  constructor(server_url: string) {
    this.url = server_url;
  }

  /** Takes the server's answer. Returns false for a version that was not on offer. */
  settle(agreed_version: int, agreed_capabilities: string[]): boolean {
    if (agreed_version < _Protocol.OLDEST_PROTOCOL_VERSION || agreed_version > this.version) return false;
    this.version = agreed_version;
    this.capabilities = agreed_capabilities;
    return true;
  }

  /** A protocol 2 server refuses any other `hello`. Returns whether that version is still worth a try. */
  step_down(): boolean {
    if (this.version === _Protocol.OLDEST_PROTOCOL_VERSION) return false;
    this.version = _Protocol.OLDEST_PROTOCOL_VERSION;
    return true;
  }

  has(capability: string): boolean {
    return this.capabilities.has(capability);
  }

  /** For a feature that the game uses. If the server lacks it, the developer is told once. */
  allows(capability: string): boolean {
    if (this.has(capability)) return true;
    if (!this.warned.has(capability)) {
      this.warned.append(capability);
      push_warning(`Ghostline: ${this.lack_of(capability)}. The game goes on. To use it all, update the server.`);
    }
    return false;
  }

  /** Why a game that cannot do without these must not join, or "". */
  problem_with(required: string[]): string {
    for (const capability of required) {
      if (!this.has(capability)) return `${this.lack_of(capability)}, which this game needs. Update the server.`;
    }
    return '';
  }

  private lack_of(capability: string): string {
    return `The server at ${this.url} does not support ${_Protocol.CAPABILITIES.get(capability)}`;
  }
}
