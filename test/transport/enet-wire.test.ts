import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { MAX_MESSAGE_BYTES } from '../../mock-server/src/protocol/limits.js';
import { acceptEnet } from '../../mock-server/src/transport/enet.js';
import { bindUdp } from '../../mock-server/src/transport/udp.js';
import { runScript } from '../support/godot.js';
import { ROUGH, UdpRelay } from '../support/udp-relay.js';

const digestOf = (bytes) => createHash('md5').update(Buffer.from(bytes).toString('hex')).digest('hex');
const numbered = (size, number) => Uint8Array.from({ length: size }, (_, index) => (number + index * 7) % 251);

/** Godot's own ENet against a server that echoes each message, adds a ghost, and closes with the last echo. */
async function echo({ onTestFinished }, sizes, perFrame, faults) {
  const heard = [];
  const acceptor = {
    accept: (connection) => ({
      receive(bytes) {
        connection.sendUnreliable(new Uint8Array(Uint16Array.of(heard.length).buffer));
        connection.send(bytes);
        if (heard.push(digestOf(bytes)) === sizes.length) connection.close('kicked', '');
      },
      closed() {},
    }),
  };
  const socket = await bindUdp(0, '127.0.0.1');
  const server = acceptEnet(socket, acceptor, () => performance.now() / 1000);
  const relay = await UdpRelay.start(socket.address().port, faults);
  onTestFinished(() => server.close().then(() => relay.close()));
  const args = { url: relay.url.replace('127.0.0.1', 'localhost'), sizes, per_frame: perFrame };
  return { heard, relay, ...(await runScript(new URL('echo.gd', import.meta.url), { args })) };
}

test('messages of every size cross a rough link once and in order, both ways, up to the close', async (context) => {
  const aroundOneDatagram = Array.from({ length: 40 }, (_, index) => 1195 + index);
  const small = Array.from({ length: 300 }, (_, index) => 3 + (index % 60));
  const sizes = [1, MAX_MESSAGE_BYTES, ...aroundOneDatagram, 2408, 2409, 20_000, ...small];
  const { heard, echoes, ghosts, relay } = await echo(context, sizes, 2, ROUGH);

  const sent = sizes.map(numbered).map(digestOf);
  expect(heard).toEqual(sent);
  expect(echoes).toEqual(sent);
  expect(Math.min(...Object.values(relay.counts))).toBeGreaterThan(20);
  expect(new Set(ghosts).size).toBe(ghosts.length);
});

test('a jittery link that loses nothing loses no ghost, and the close carries its code', async (context) => {
  const sizes = Array(200).fill(20);
  const { ghosts, code } = await echo(context, sizes, 1, { reordering: 0.5 });
  // The close may overtake the last few.
  expect(ghosts).toEqual(expect.arrayContaining([...Array(150).keys()]));
  expect(code).toBe(ERROR_CODES.kicked);
});
