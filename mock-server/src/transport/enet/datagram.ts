/** The wire format of ENet 1.3, without compression or checksums. Numbers are big-endian. */

export const RELIABLE_CHANNEL = 0;
export const GHOST_CHANNEL = 1;
/** Carries ENet's own commands. */
export const CONTROL_CHANNEL = 0xff;
export const HEADER_BYTES = 4;
/** The peer number of a client that has not been given one. */
export const NO_PEER = 0xfff;
export const SESSION_SHIFT = 12;
export const SEQUENCE_MASK = 0xffff;

export const Kind = {
  acknowledge: 1,
  connect: 2,
  verifyConnect: 3,
  disconnect: 4,
  ping: 5,
  reliable: 6,
  unreliable: 7,
  fragment: 8,
  unsequenced: 9,
  bandwidthLimit: 10,
  throttleConfigure: 11,
  unreliableFragment: 12,
} as const;

interface Layout {
  /** The command without its payload. */
  bytes: number;
  payloadLengthAt?: number;
}

const LAYOUTS: Record<number, Layout> = {
  [Kind.acknowledge]: { bytes: 8 },
  [Kind.connect]: { bytes: 48 },
  [Kind.verifyConnect]: { bytes: 44 },
  [Kind.disconnect]: { bytes: 8 },
  [Kind.ping]: { bytes: 4 },
  [Kind.reliable]: { bytes: 6, payloadLengthAt: 4 },
  [Kind.unreliable]: { bytes: 8, payloadLengthAt: 6 },
  [Kind.fragment]: { bytes: 24, payloadLengthAt: 6 },
  [Kind.unsequenced]: { bytes: 8, payloadLengthAt: 6 },
  [Kind.bandwidthLimit]: { bytes: 12 },
  [Kind.throttleConfigure]: { bytes: 16 },
  [Kind.unreliableFragment]: { bytes: 24, payloadLengthAt: 6 },
};

const TAG_MASK = 0x3fff;
const IS_COMPRESSED = 0x4000;
const HAS_SENT_TIME = 0x8000;
const KIND_MASK = 0x0f;
export const IS_UNSEQUENCED = 0x40;
export const WANTS_ACKNOWLEDGEMENT = 0x80;

export interface Command {
  kind: number;
  channel: number;
  sequence: number;
  wantsAcknowledgement: boolean;
  /** The command without its payload. */
  fields: Buffer;
  payload: Buffer | null;
}

export interface Datagram {
  /** The session and peer number that the receiver gave the sender. */
  tag: number;
  /** The sender's clock in milliseconds, modulo 65,536. */
  sentTime: number;
  commands: Command[];
}

/** Returns null unless every byte belongs to a whole command. */
export function decodeDatagram(bytes: Buffer): Datagram | null {
  if (bytes.length < HEADER_BYTES) return null;
  const header = bytes.readUInt16BE(0);
  if (header & IS_COMPRESSED) return null;
  const commands: Command[] = [];
  for (let at = header & HAS_SENT_TIME ? HEADER_BYTES : 2; at < bytes.length; ) {
    const flags = bytes.readUInt8(at);
    const kind = flags & KIND_MASK;
    const layout = LAYOUTS[kind];
    if (!layout || at + layout.bytes > bytes.length) return null;
    const fields = bytes.subarray(at, at + layout.bytes);
    at += layout.bytes;
    let payload: Buffer | null = null;
    if (layout.payloadLengthAt) {
      const end = at + fields.readUInt16BE(layout.payloadLengthAt);
      if (end > bytes.length) return null;
      payload = bytes.subarray(at, end);
      at = end;
    }
    const wantsAcknowledgement = (flags & WANTS_ACKNOWLEDGEMENT) !== 0;
    const sequence = fields.readUInt16BE(2);
    commands.push({ kind, channel: fields.readUInt8(1), sequence, wantsAcknowledgement, fields, payload });
  }
  return { tag: header & TAG_MASK, sentTime: header & HAS_SENT_TIME ? bytes.readUInt16BE(2) : 0, commands };
}

export function sentTimeAt(now: number): number {
  return Math.floor(now * 1000) & SEQUENCE_MASK;
}

/** Packs the commands, in order, into datagrams of at most `mtu` bytes. */
export function encodeDatagrams(tag: number, commands: Buffer[], mtu: number, now: number): Buffer[] {
  const header = Buffer.allocUnsafe(HEADER_BYTES);
  header.writeUInt16BE(tag | HAS_SENT_TIME, 0);
  header.writeUInt16BE(sentTimeAt(now), 2);
  const groups: Buffer[][] = [];
  let room = 0;
  for (const command of commands) {
    if (command.length > room) {
      groups.push([header]);
      room = mtu - HEADER_BYTES;
    }
    groups.at(-1)?.push(command);
    room -= command.length;
  }
  return groups.map((group) => Buffer.concat(group));
}

export function commandBytes(kind: number): number {
  return LAYOUTS[kind]?.bytes ?? 0;
}

/** A command with its payload in place. Its other fields are zero, for the caller to fill. */
export function newCommand(kindAndFlags: number, channel: number, sequence: number, payload?: Uint8Array): Buffer {
  const { bytes = 0, payloadLengthAt } = LAYOUTS[kindAndFlags & KIND_MASK] ?? {};
  const command = Buffer.allocUnsafe(bytes + (payload?.length ?? 0)).fill(0, 0, bytes);
  command.writeUInt8(kindAndFlags, 0);
  command.writeUInt8(channel, 1);
  command.writeUInt16BE(sequence & SEQUENCE_MASK, 2);
  if (payload && payloadLengthAt) {
    command.writeUInt16BE(payload.length, payloadLengthAt);
    command.set(payload, bytes);
  }
  return command;
}
