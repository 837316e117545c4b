import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../mock-server/src/server/start-server.js';

test('a client that floods ping frames and reads nothing is not answered into memory', async () => {
  const server = await startServer({ port: 0 });
  onTestFinished(() => server.close());
  const accept = vi.spyOn(server.shaper, 'accept');
  const client = new WebSocket(server.url);
  onTestFinished(() => client.terminate());
  await once(client, 'open');
  client.ping();
  await once(client, 'pong');

  client.pause();
  const [connection] = accept.mock.calls[0];
  const heard = vi.spyOn(accept.mock.results[0].value, 'receive').mockImplementation(() => {});
  // More than the kernel's buffers hold.
  const payload = Buffer.alloc(125);
  for (let ping = 0; ping < 100_000; ping++) client.ping(payload);
  client.send(new Uint8Array(1));
  await vi.waitFor(() => expect(heard).toHaveBeenCalled(), 60_000);
  expect(connection.bufferedBytes).toBeLessThan(1024);
}, 90_000);
