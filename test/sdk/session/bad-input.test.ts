import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { clientCodec } from '../../../mock-server/src/protocol/client-messages.js';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { serverCodec } from '../../../mock-server/src/protocol/server-messages.js';
import { walking } from '../../support/straight-course.js';
import { TcpProxy } from '../../support/tcp-proxy.js';
import { BAD_TEXT, mutatedMessage, validMessage } from '../wire/mutations.js';
import { setStage, until } from './stage.js';

async function fakeServer({ onTestFinished }, onConnection) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', onConnection);
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return `ws://127.0.0.1:${server.address().port}`;
}

const TRIES_EACH = `
func setup() -> void:
	client.auto_join = false
	client.auto_ready = false
	var first := GhostlineClient.new()
	first.server_url = args.url
	first.auto_ready = false
	first.room = "full"
	add_child(first)
	await first.joined
	for settings: Dictionary in args.cases:
		client.server_url = args.url
		client.room = "default"
		for key: String in settings:
			client.set(key, settings[key])
		client.join()
		await client.failed
	first.leave()
	client.server_url = args.url
	for gate in course.get_children().slice(1):
		gate.free()
	client.join()
	await client.failed
	course.free()
	client.join()
	await client.failed
	var unheard := GhostlineClient.new()
	add_child(unheard)
	await get_tree().process_frame
	Probe.finish()
`;

describe.concurrent('bad input', () => {
  test('fails with its cause and cure, and the client can join again', async (context) => {
    const admit = ({ credentials }) => credentials === '' || `"${credentials}" is no login.`;
    const { play, server } = await setStage(context, { roomSize: 1, admit });
    const gone = await TcpProxy.start(server.port);
    const closedUrl = gone.url;
    // The real server, hearing a client of a protocol version that it no longer speaks.
    const newerUrl = await fakeServer(context, (socket) => {
      const connection = { send: (bytes) => socket.send(bytes), close() {}, bufferedBytes: 0 };
      const listener = server.host.accept(connection, server.now());
      socket.once('message', (hello) => listener.receive(hello.fill(1, 1, 2), server.now()));
    });
    const chatUrl = await fakeServer(context, (socket) => socket.once('message', () => socket.send('Hello!')));
    const closingUrl = await fakeServer(context, (socket) => socket.close(4006, 'No room at all.'));
    gone.close();
    const cases = [
      [{ server_url: closedUrl }, 'unreachable', /No server answered at ws:.*ghostline serve/],
      [{ server_url: '127.0.0.1:7480' }, 'bad_setup', /does not start with ws:.*server_url/],
      [{ server_url: 'http://127.0.0.1:7480' }, 'bad_setup', /does not start with ws:/],
      [{ server_url: 'ws://' }, 'bad_setup', /no valid host/],
      [{ server_url: 'ws://127.0.0.1:74800' }, 'bad_setup', /port/],
      [{ server_url: newerUrl }, 'version_mismatch', /protocol 1.*Update the game's addon/],
      [{ server_url: chatUrl }, 'malformed', /Check that it is a Ghostline server/],
      [{ server_url: closingUrl }, 'server_full', /No room at all/],
      [{ server_url: ` ${server.url.replace('ws', 'Ws')} `, room: 'full' }, 'room_full', /full/],
      [{ room: 'ü'.repeat(129) }, 'limit_exceeded', /room takes 258 bytes.*Shorten/],
      [{ credentials: 'guess' }, 'refused', /"guess" is no login/],
    ];
    const game = play(TRIES_EACH, { args: { cases: cases.map(([settings]) => settings) }, allow: /has no course/ });
    await game.ended;
    const expected = [
      ...cases,
      [{}, 'course_invalid', /GhostlineCheckpoint3D/],
      [{}, 'bad_setup', /Add a GhostlineCourse/],
    ];
    expect(game.all('failed')).toMatchObject(
      expected.map(([, code, text]) => ({ code: ERROR_CODES[code], message: expect.stringMatching(text) })),
    );
    expect(game.lines.filter((line) => line.startsWith('WARNING'))).toHaveLength(1);
  });

  test.for([2, 3])(
    'from a protocol %i server, whatever its bytes, raises no error in a racing game',
    async (version, context) => {
      const { play } = await setStage(context);
      const isWellFormed = (bytes) => {
        try {
          return bytes[0] > 4 && !['event', 'bundle'].includes(serverCodec.decode(bytes, version)?.type);
        } catch {
          return false;
        }
      };
      // Each visit gets messages that parse but make no sense, over a few frames, and then any bytes at all.
      const visit = fc.tuple(
        fc.array(
          fc.oneof(
            validMessage(version).filter((bytes) => bytes[0] > 4),
            mutatedMessage(version).filter(isWellFormed),
          ),
          { minLength: 40, maxLength: 40 },
        ),
        fc.oneof(mutatedMessage(version), fc.uint8Array()),
      );
      const visits = fc.sample(visit, { seed: 3, numRuns: 16 });
      const url = await fakeServer(context, (socket) => {
        const [nonsense, last] = visits.pop() ?? [];
        if (!nonsense) return;
        const send = (message) => socket.send(serverCodec.encode(message, version));
        const messages = [...nonsense, last, Uint8Array.of(18)];
        let frames = 0;
        const probe = () => send({ type: 'probe', id: 0, time: 13 });
        socket.on('message', (bytes) => {
          const { type } = clientCodec.decode(bytes, version);
          if (type === 'hello') {
            send({
              type: 'welcome',
              racerId: 2,
              token: Uint8Array.of(1),
              received: 0,
              enforced: true,
              version,
              capabilities: [],
            });
            probe();
            send({ type: 'countdown', start: 1, time: 0, racing: true });
            send({ type: 'cast', ids: [51, 1, 101, 151, 201] });
            send({
              type: 'ghosts',
              ghosts: [12, 12.5, 13].map((sim) => ({ id: 51, state: walking(sim, { resting: sim === 13 }) })),
            });
          } else if (type === 'echo' && messages.length > 0) {
            // An echo shows that a frame has passed. The first few let the race and a ghost begin.
            for (const message of messages.splice(0, frames++ < 5 ? 0 : 4)) socket.send(message);
            probe();
          }
        });
      });
      const script =
        'func setup() -> void:\n\tclient.failed.connect(client.join.unbind(2))\n\nfunc _report(_prefix: String, info: Dictionary, _values: Array) -> void:\n\tProbe.report(info.name)';
      const game = play(script, { args: { url }, allow: new RegExp(`WARNING: Ghostline: |${BAD_TEXT.source}`) });
      await Promise.race([until(() => visits.length === 0), game.ended]);
      for (const name of ['race_started', 'corrected', 'race_ended', 'ghost_added'])
        expect(game.all(name), name).not.toEqual([]);
    },
  );
});
