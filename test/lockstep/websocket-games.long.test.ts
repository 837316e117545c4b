import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { TcpProxy } from '../support/tcp-proxy.js';
import { agreed, expectWholeMatch, setStage } from './stage.js';

describe('three peers in real Godot', () => {
  test('agree over 2,000 frames on WebSocket, through a cut link, and a late one is told why not', async (context) => {
    const { server, play } = await setStage(context);
    const proxy = await TcpProxy.start(server.port);
    context.onTestFinished(() => proxy.close());
    const peers = [play('Ada'), play('Bo'), play('Cy', { server_url: proxy.url })];
    await peers[2].waitFor('frame', (frame) => frame === 300);
    proxy.blackHole();
    const refusal = await play('Late').waitFor('failed');
    expect(refusal).toEqual([ERROR_CODES.room_full, expect.stringMatching(/already started/)]);
    proxy.cut();
    proxy.restore();
    await expectWholeMatch(peers);
    expect(peers.flatMap((peer) => peer.all('dropped'))).toEqual([]);
  });

  test('are all told the frame of a planted desync', async (context) => {
    const { play } = await setStage(context);
    const peers = [play('Ada'), play('Bo', {}, { nudgeAt: 321 }), play('Cy')];
    expect(await agreed(peers, 'desynced')).toEqual([321, expect.stringMatching(/frame 321: (.*; )?Bo had checksum/)]);
  });
});

test('a server without --lockstep, and a bad address, each name the cure', async (context) => {
  const { play } = await setStage(context, { lockstep: false });
  const failures = await Promise.all(
    [play('Ada'), play('Bo', { server_url: 'x' })].map((peer) => peer.waitFor('failed')),
  );
  expect(failures).toEqual([
    [ERROR_CODES.refused, expect.stringContaining('--lockstep')],
    [ERROR_CODES.bad_setup, expect.stringContaining('ws://')],
  ]);
});
