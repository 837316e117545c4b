import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { createProject } from '../../support/godot.js';
import { straightOutline } from '../../support/straight-course.js';
import { CLEAN_FINISH, resultOf, setStage, until } from '../session/stage.js';

/** The real server, behind a relay that may change, add or refuse messages. */
async function behind(context, server, { up = (bytes) => bytes, down = (bytes) => [bytes] }) {
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) => {
    const send = (bytes) => {
      for (const each of down(bytes)) socket.send(each);
    };
    const listener = server.host.accept({ send, close() {}, bufferedBytes: 0 }, server.now());
    socket.on('message', (bytes) => {
      const passed = up(bytes, socket);
      if (passed) listener.receive(passed, server.now());
    });
    socket.on('close', () => listener.closed(server.now()));
  });
  await once(relay, 'listening');
  context.onTestFinished(() => relay.close());
  return `ws://127.0.0.1:${relay.address().port}`;
}

/** As a studio's own server of protocol 2 does. */
function refuseNewHello(bytes, socket) {
  if (bytes[0] !== 1 || bytes[1] === 2) return bytes;
  socket.close(4000 + ERROR_CODES.version_mismatch, 'Only protocol 2.');
  return null;
}

function startLink(url, args, options = {}) {
  const project = createProject({ 'lone_link.gd': new URL('lone_link.gd', import.meta.url) });
  return project.run('lone_link.gd', {
    args: { url, outline: JSON.stringify(straightOutline()), ...args },
    ...options,
  });
}

describe.concurrent('a server of another version', () => {
  test('may add types and fields, which are skipped, and counted if sequenced', async (context) => {
    const { server, play } = await setStage(context);
    const counts = [];
    const url = await behind(context, server, {
      down: (bytes) => [Uint8Array.of(...bytes, 1, 2, 3), Uint8Array.of(15, 9, 9)],
      up(bytes) {
        const message = clientCodec.decode(bytes);
        if (message.type === 'ping') counts.push(message.received);
        return bytes;
      },
    });
    const game = play('', { args: { url } });
    await game.waitFor('joined');
    const [{ seat }] = server.host.seatsIn('default');
    seat.outbox.push(Uint8Array.of(200, 9, 9));
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    await until(() => seat.outbox.length === 0);
    const known = ['countdown_started', 'checkpoint_passed', 'finished', 'race_ended', 'room_changed'].flatMap((name) =>
      game.all(name),
    );
    const [geometryWanted, splits] = [1, 1];
    expect(counts.at(-1)).toBe(known.length + geometryWanted + splits + 1);
  });

  test('of protocol 2 is dialled again in its own words, and raced', async (context) => {
    const { server, play, seats } = await setStage(context);
    const game = play('', { args: { url: await behind(context, server, { up: refuseNewHello }) } });
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(seats().map(({ agreement }) => agreement.version)).toEqual([2]);
    expect(game.all('connection_changed').map(({ state }) => state)).toEqual([1, 2]);
  });

  test('that lacks a feature is not sent it, and the developer is warned once', async (context) => {
    const { server, heard } = await setStage(context);
    const url = await behind(context, server, { up: refuseNewHello });
    const run = await startLink(url, { required: [] }, { allow: /does not support/ });
    expect(run.lines.filter((line) => line.startsWith('WARNING'))).toEqual([
      expect.stringMatching(/The server at ws:.* does not support sending pings.*update the server/),
    ]);
    expect(run.all('done')).toEqual([{ code: 0, reason: '', is_open: true }]);
    expect(heard.reports).toEqual(['"early"']);
  });

  test('of protocol 2 is not even asked for a seat that would be unsafe there', async (context) => {
    const { server, heard } = await setStage(context);
    const run = await startLink(await behind(context, server, { up: refuseNewHello }), { required: ['beat'] });
    expect(run.all('done')).toMatchObject([
      { code: ERROR_CODES.version_mismatch, reason: expect.stringMatching(/this game needs/) },
    ]);
    expect(heard.joined).toEqual([]);
  });

  test('that welcomes without what the game needs is left at once', async (context) => {
    const { server, heard } = await setStage(context);
    const down = (bytes) => [
      bytes[0] === 1 ? serverCodec.encode({ ...serverCodec.decode(bytes), capabilities: [] }) : bytes,
    ];
    const run = await startLink(await behind(context, server, { down }), { required: ['beat'] });
    expect(run.all('done')).toMatchObject([{ code: ERROR_CODES.version_mismatch }]);
    await until(() => heard.left.length === 1);
    expect(heard.reports).toEqual([]);
  });
});
