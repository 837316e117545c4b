/** The fields of the ENet commands that a server reads or writes. */
import {
  CONTROL_CHANNEL,
  type Command,
  GHOST_CHANNEL,
  IS_UNSEQUENCED,
  Kind,
  NO_PEER,
  newCommand,
  RELIABLE_CHANNEL,
  SEQUENCE_MASK,
  SESSION_SHIFT,
  WANTS_ACKNOWLEDGEMENT,
} from './datagram.js';

const SMALLEST_MTU = 576;
/** Fits the smallest IPv6 path, and so any tunnel that a carrier puts a phone in. */
const LARGEST_MTU = 1232;
const CLIENT_WINDOW_BYTES = 65_536;
const CHANNELS = 2;
/** ENet numbers each channel's commands from 1. On the control channel the server sends these two. */
const VERIFY_SEQUENCE = 1;
export const DISCONNECT_SEQUENCE = 2;

export interface ConnectRequest {
  /** The peer number that the client wants on datagrams to it. */
  peerNumber: number;
  mtu: number;
  /** The throttle's settings and the connection's random id, which the answer must repeat. */
  echo: Buffer;
}

export function readConnect({ kind, fields }: Command): ConnectRequest | null {
  if (kind !== Kind.connect || fields.readUInt16BE(4) >= NO_PEER || fields.readUInt32BE(16) < CHANNELS) return null;
  const mtu = Math.min(Math.max(fields.readUInt32BE(8), SMALLEST_MTU), LARGEST_MTU);
  return { peerNumber: fields.readUInt16BE(4), mtu, echo: fields.subarray(28, 44) };
}

/** Tells the client to put `tag` on its datagrams, and to expect session 0 on ours. */
export function verifyConnect({ mtu, echo }: ConnectRequest, tag: number): Buffer {
  const command = newCommand(Kind.verifyConnect | WANTS_ACKNOWLEDGEMENT, CONTROL_CHANNEL, VERIFY_SEQUENCE);
  command.writeUInt16BE(tag & NO_PEER, 4);
  command.writeUInt8(tag >> SESSION_SHIFT, 7);
  command.writeUInt32BE(mtu, 8);
  command.writeUInt32BE(CLIENT_WINDOW_BYTES, 12);
  command.writeUInt32BE(CHANNELS, 16);
  command.set(echo, 28);
  return command;
}

export function acknowledge({ channel, sequence }: Command, sentTime: number): Buffer {
  const command = newCommand(Kind.acknowledge, channel, sequence);
  command.writeUInt16BE(sequence, 4);
  command.writeUInt16BE(sentTime, 6);
  return command;
}

export function readAcknowledge({ fields }: Command): { sequence: number; sentTime: number } {
  return { sequence: fields.readUInt16BE(4), sentTime: fields.readUInt16BE(6) };
}

export function disconnect(data: number): Buffer {
  const command = newCommand(Kind.disconnect | WANTS_ACKNOWLEDGEMENT, CONTROL_CHANNEL, DISCONNECT_SEQUENCE);
  command.writeUInt32BE(data, 4);
  return command;
}

/** The receiver drops a second message of the same `group`. */
export function unsequenced(group: number, message: Uint8Array): Buffer {
  const command = newCommand(Kind.unsequenced | IS_UNSEQUENCED, GHOST_CHANNEL, 0, message);
  command.writeUInt16BE(group & SEQUENCE_MASK, 4);
  return command;
}

/** One command, or the fragments of a message over `pieceBytes`, numbered from `sequence`. */
export function reliable(sequence: number, message: Uint8Array, pieceBytes: number): Buffer[] {
  if (message.length <= pieceBytes) {
    return [newCommand(Kind.reliable | WANTS_ACKNOWLEDGEMENT, RELIABLE_CHANNEL, sequence, message)];
  }
  const count = Math.ceil(message.length / pieceBytes);
  return Array.from({ length: count }, (_, index) => {
    const offset = index * pieceBytes;
    const piece = message.subarray(offset, offset + pieceBytes);
    const command = newCommand(Kind.fragment | WANTS_ACKNOWLEDGEMENT, RELIABLE_CHANNEL, sequence + index, piece);
    command.writeUInt16BE(sequence & SEQUENCE_MASK, 4);
    command.writeUInt32BE(count, 8);
    command.writeUInt32BE(index, 12);
    command.writeUInt32BE(message.length, 16);
    command.writeUInt32BE(offset, 20);
    return command;
  });
}

export function endsMessage({ kind, fields }: Command): boolean {
  return kind !== Kind.fragment || fields.readUInt32BE(12) + 1 >= fields.readUInt32BE(8);
}
