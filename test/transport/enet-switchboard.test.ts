import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Host } from '../../mock-server/src/host/host.js';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { acknowledge, disconnect, reliable, unsequenced } from '../../mock-server/src/transport/enet/commands.js';
import {
  decodeDatagram,
  encodeDatagrams,
  Kind,
  NO_PEER,
  newCommand,
} from '../../mock-server/src/transport/enet/datagram.js';
import { Receiver } from '../../mock-server/src/transport/enet/receiver.js';
import { Sender } from '../../mock-server/src/transport/enet/sender.js';
import { Switchboard } from '../../mock-server/src/transport/enet/switchboard.js';

const MTU = 1232;
const NO_HEADER = Buffer.alloc(2);
const parse = (command) => decodeDatagram(Buffer.concat([NO_HEADER, command])).commands[0];

/** A switchboard on a virtual clock, with no socket. By default its acceptor only takes notes. */
class Bench {
  now = 0;
  sent = [];
  links = [];

  constructor(acceptor = this) {
    const transmit = (bytes, to) => this.sent.push({ bytes, port: to.port });
    this.board = new Switchboard(acceptor, { transmit, wake() {} });
  }

  accept(connection) {
    const link = { connection, heard: [], closings: 0 };
    this.links.push(link);
    return { receive: (bytes) => link.heard.push([...bytes]), closed: () => link.closings++ };
  }

  deliver(bytes, port = 1) {
    this.board.receive(Buffer.from(bytes), { address: '127.0.0.1', port }, this.now);
    this.board.flush(this.now);
  }

  send(tag, commands, port = 1) {
    for (const datagram of encodeDatagrams(tag, commands, MTU, this.now)) this.deliver(datagram, port);
  }

  /** Asks to connect, and returns the tag that the server gave. */
  call(port = 1) {
    const connect = newCommand(Kind.connect, 0xff, 1);
    connect.writeUInt32BE(1392, 8);
    connect.writeUInt32BE(2, 16);
    this.send(NO_PEER, [connect], port);
    const { fields } = decodeDatagram(this.sent.at(-1).bytes).commands[0];
    return fields.readUInt16BE(4) | (fields[7] << 12);
  }

  connect(port = 1) {
    const tag = this.call(port);
    this.send(tag, [newCommand(Kind.ping, 0xff, 2)], port);
    return tag;
  }

  commands(kind) {
    return this.sent.flatMap(({ bytes }) => decodeDatagram(bytes).commands).filter((sent) => sent.kind === kind);
  }

  wait(seconds) {
    for (const end = this.now + seconds; this.now < end; this.now += 0.01) this.board.advance(this.now);
  }
}

const says = (sequence, ...bytes) => reliable(sequence, Uint8Array.from(bytes), 1000);

test('a request to connect costs one smaller answer, and no link until the caller answers it', () => {
  const bench = new Bench();
  const tag = bench.call();
  expect(bench.call()).toBe(tag);
  bench.wait(10);
  expect(bench.sent.map(({ bytes }) => bytes.length)).toEqual([48, 48]);
  bench.send(tag ^ 1, says(1, 7));
  bench.send(tag, says(1, 7), 2);
  expect(bench.links).toEqual([]);
  bench.send(tag, says(1, 7));
  expect(bench.links.map(({ heard }) => heard)).toEqual([[[7]]]);
});

test('ghosts go out once, and twice for a while after a loss', () => {
  const bench = new Bench();
  const tag = bench.connect();
  const [{ connection }] = bench.links;
  const copiesOfGhosts = () => {
    bench.sent.length = 0;
    connection.sendUnreliable(Uint8Array.of(8));
    bench.wait(0.05);
    return bench.commands(Kind.unsequenced).length;
  };
  expect(copiesOfGhosts()).toBe(1);
  connection.send(Uint8Array.of(3));
  bench.wait(0.5);
  bench.send(tag, [acknowledge(bench.commands(Kind.reliable)[0], 0)]);
  expect(copiesOfGhosts()).toBe(2);
  bench.wait(5);
  expect(copiesOfGhosts()).toBe(1);
});

test('callers that never answer push out only each other', () => {
  const bench = new Bench();
  const racer = bench.connect(1);
  const forgotten = bench.call(2);
  for (let port = 3; port < 5000; port++) bench.call(port);
  bench.send(forgotten, says(1, 2), 2);
  bench.send(racer, says(1, 1), 1);
  bench.send(bench.connect(6000), says(1, 3), 6000);
  expect(bench.links.map(({ heard }) => heard)).toEqual([[[1]], [[3]]]);
});

test('a silent client keeps its link for longer than its seat, and then is forgotten', () => {
  const bench = new Bench();
  bench.connect();
  bench.links[0].connection.send(Uint8Array.of(1));
  bench.wait(126);
  expect(bench.links[0].closings).toBe(0);
  expect(bench.commands(Kind.reliable).length).toBeLessThan(135);
  bench.wait(5);
  expect([bench.links[0].closings, bench.board.peerCount]).toEqual([1, 0]);
});

test('what a client does not acknowledge counts as buffered', () => {
  const bench = new Bench();
  bench.connect();
  const [{ connection }] = bench.links;
  for (let count = 0; count < 100; count++) connection.send(new Uint8Array(1000));
  bench.wait(0.02);
  expect(connection.bufferedBytes).toBe(68 * 1006);
});

test('the disconnect waits for the last message to be acknowledged', () => {
  const bench = new Bench();
  const tag = bench.connect();
  const [link] = bench.links;
  link.connection.send(Uint8Array.of(4));
  link.connection.close('room_full', '');
  bench.send(tag, says(1, 7));
  bench.wait(1);
  expect(bench.commands(Kind.disconnect)).toEqual([]);
  bench.send(tag, [acknowledge(bench.commands(Kind.reliable)[0], 0)]);
  expect(bench.commands(Kind.disconnect)[0].fields.readUInt32BE(4)).toBe(ERROR_CODES.room_full);
  bench.wait(4);
  expect(link).toMatchObject({ heard: [], closings: 1 });
});

test('a close delivers a backlog for as long as the client keeps acknowledging it', () => {
  const bench = new Bench();
  const tag = bench.connect();
  const [{ connection }] = bench.links;
  for (let count = 0; count < 5; count++) connection.send(Uint8Array.of(count));
  connection.close('kicked', '');
  bench.wait(0.01);
  for (const command of bench.commands(Kind.reliable)) {
    bench.wait(2);
    bench.send(tag, [acknowledge(command, 0)]);
  }
  expect(bench.commands(Kind.disconnect)).toHaveLength(1);
});

test("a client's last message is heard before its disconnect, and a dropped client is told nothing", () => {
  const bench = new Bench();
  bench.send(bench.connect(1), [...says(1, 4), disconnect(0)], 1);
  expect(bench.links[0]).toMatchObject({ heard: [[4]], closings: 1 });
  bench.connect(2);
  bench.sent = [];
  bench.links[1].connection.sendUnreliable(Uint8Array.of(8));
  bench.links[1].connection.drop();
  bench.wait(1);
  expect([bench.sent, bench.links[1].closings]).toEqual([[], 1]);
});

test.each([
  ['limit_exceeded', reliable(1, new Uint8Array(500_000), 1200)],
  ['malformed', says(1, 200)],
  ['malformed', says(1)],
  ['malformed', [unsequenced(1, Uint8Array.of(4))]],
])('a bad message ends its connection with %s (%#)', (code, commands) => {
  const bench = new Bench(new Host());
  bench.send(bench.connect(), commands);
  expect(serverCodec.decode(bench.commands(Kind.reliable)[0].payload)).toMatchObject({ type: 'bye', code });
});

test('commands far ahead of a lost one are left unacknowledged', () => {
  const receiver = new Receiver(() => {});
  const taken = reliable(2, new Uint8Array(2_000_000), 1000)
    .map(parse)
    .filter((command) => receiver.take(command, command.payload));
  expect(taken.length).toBe(131);
});

test('no datagram throws, hangs, or disturbs another client', () => {
  const command = fc
    .tuple(fc.integer({ min: 0, max: 13 }), fc.constantFrom(0, 1, 0xff), fc.nat(6), fc.uint8Array({ maxLength: 40 }))
    .map(([kind, channel, sequence, payload]) =>
      kind % 13 ? newCommand(kind | 0x80, channel, sequence, payload) : payload,
    );
  const damage = fc.array(fc.tuple(fc.nat(60), fc.nat(255)), { maxLength: 3 });
  const datagrams = fc.array(fc.tuple(fc.array(command, { minLength: 1, maxLength: 4 }), damage, fc.nat(200)));
  const property = fc.property(datagrams, (plans) => {
    const bench = new Bench();
    const [bystander, tag] = [bench.connect(1), bench.connect(2)];
    bench.links[1].connection.send(new Uint8Array(3000));
    for (const [commands, changes, length] of plans) {
      const [bytes = []] = encodeDatagrams(tag, commands, MTU, 0);
      for (const [at, value] of changes) bytes[at] = value;
      bench.deliver(bytes.slice(0, length), 2);
      bench.wait(0.02);
    }
    bench.send(bystander, says(1, 9), 1);
    expect(bench.links[0]).toMatchObject({ heard: [[9]], closings: 0 });
    expect(bench.sent.every(({ bytes }) => bytes.length <= MTU)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('loss, duplication and reordering change nothing, also past the last sequence number', () => {
  const random = new Random(1);
  const heard = [];
  const sender = new Sender(MTU);
  const receiver = new Receiver((message) => heard.push(`${message.readUInt32BE(0)} ${message.length}`));
  const sent = [];
  let underWay = [];
  for (let now = 0; (sent.length < 66_000 || !sender.isIdle) && now < 1000; now += 0.1) {
    while (sent.length < 66_000 && sender.waitingBytes < 1000) {
      const message = Buffer.alloc(sent.length % 997 === 0 ? 3000 : 4);
      message.writeUInt32BE(sent.length);
      sender.push(message);
      sent.push(`${sent.length} ${message.length}`);
    }
    const due = [];
    sender.collectDue(due, now);
    underWay.push(...due.filter(() => random.next() > 0.1));
    underWay = underWay.filter((bytes) => {
      if (random.next() < 0.2) return true;
      const command = parse(bytes);
      if (receiver.take(command, command.payload) && random.next() > 0.1) {
        sender.acknowledge(command.sequence, Math.floor(now * 1000) & 0xffff, now + 0.05);
      }
      return random.next() < 0.1;
    });
  }
  expect(sent.length).toBe(66_000);
  expect(heard.join()).toBe(sent.join());
});
