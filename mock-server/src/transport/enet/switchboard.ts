import { createHmac, randomBytes } from 'node:crypto';
import type { Acceptor } from '../../seats/connection.js';
import { type ConnectRequest, readConnect, verifyConnect } from './commands.js';
import { decodeDatagram, encodeDatagrams, NO_PEER, SESSION_SHIFT } from './datagram.js';
import { Peer } from './peer.js';

/** Clients that asked to connect and have not been heard from since. A new one pushes out the oldest. */
const MAX_CALLERS = 4096;

export interface Remote {
  address: string;
  port: number;
}

export interface SwitchboardWire {
  transmit(datagram: Buffer, to: Remote): void;
  /** Asks for a call of `flush` soon, so that messages sent together share a datagram. */
  wake(): void;
}

const keyOf = ({ address, port }: Remote, tag: number): string => `${address} ${port} ${tag}`;

/** The server's half of ENet: it answers callers, and hands each datagram to its peer. It has no socket or clock. */
export class Switchboard {
  private readonly secret = randomBytes(16);
  private readonly callers = new Map<string, Pick<ConnectRequest, 'peerNumber' | 'mtu'>>();
  private readonly peers = new Map<string, Peer>();
  private readonly woken = new Set<string>();
  private isOpen = true;

  constructor(
    private readonly acceptor: Acceptor,
    private readonly wire: SwitchboardWire,
  ) {}

  get peerCount(): number {
    return this.peers.size;
  }

  receive(bytes: Buffer, from: Remote, now: number): void {
    const datagram = decodeDatagram(bytes);
    const first = datagram?.commands[0];
    if (!datagram || !first) return;
    if ((datagram.tag & NO_PEER) === NO_PEER) {
      const request = readConnect(first);
      if (request && this.isOpen) this.answer(request, from, now);
      return;
    }
    const key = keyOf(from, datagram.tag);
    (this.peers.get(key) ?? this.admit(key, from, now))?.receive(datagram, now);
  }

  /** Serves the peers that have something new to send. */
  flush(now: number): void {
    for (const key of this.woken) this.serve(key, now);
  }

  /** Call it every 10 ms or so: it sends again what was lost. */
  advance(now: number): void {
    for (const key of this.peers.keys()) this.serve(key, now);
  }

  /** Takes no more clients, and closes those that it has. */
  close(): void {
    this.isOpen = false;
    this.callers.clear();
    for (const peer of this.peers.values()) peer.close('server_stopping');
  }

  /** One answer for each request, and a smaller one, so that a forged sender is sent less than the forger sent. */
  private answer(request: ConnectRequest, from: Remote, now: number): void {
    const tag = this.tagFor(request, from);
    const key = keyOf(from, tag);
    if (this.peers.has(key)) return;
    const { peerNumber, mtu } = request;
    this.callers.set(key, { peerNumber, mtu });
    const [oldest] = this.callers.keys();
    if (oldest && this.callers.size > MAX_CALLERS) this.callers.delete(oldest);
    for (const datagram of encodeDatagrams(peerNumber, [verifyConnect(request, tag)], mtu, now)) {
      this.wire.transmit(datagram, from);
    }
  }

  /** The same for a repeated request, and unknown to anyone who does not get the answer. */
  private tagFor({ echo }: ConnectRequest, from: Remote): number {
    const digest = createHmac('sha256', this.secret).update(keyOf(from, 0)).update(echo).digest();
    return (digest.readUInt32BE(0) % NO_PEER) | ((digest.readUInt8(4) & 3) << SESSION_SHIFT);
  }

  /** A datagram with the right tag shows that the caller got the answer. */
  private admit(key: string, from: Remote, now: number): Peer | null {
    const request = this.callers.get(key);
    if (!request) return null;
    this.callers.delete(key);
    const transmit = (datagram: Buffer): void => this.wire.transmit(datagram, from);
    const wake = (): void => {
      this.woken.add(key);
      this.wire.wake();
    };
    const peer = new Peer(request, { transmit, wake }, now);
    this.peers.set(key, peer);
    peer.listener = this.acceptor.accept(peer, now);
    return peer;
  }

  private serve(key: string, now: number): void {
    this.woken.delete(key);
    const peer = this.peers.get(key);
    peer?.flush(now);
    if (!peer?.hasEnded) return;
    this.peers.delete(key);
    peer.listener?.closed(now);
  }
}
