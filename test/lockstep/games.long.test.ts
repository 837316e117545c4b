import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../mock-server/src/protocol/errors.js';
import { needsUnix } from '../support/needs.js';
import { ROUGH, UdpRelay } from '../support/udp-relay.js';
import { agreed, expectWholeMatch, setStage } from './stage.js';

describe('three peers in real Godot', () => {
  test('agree over 2,000 frames on ENet with loss, duplication and reordering', async (context) => {
    const { server, play } = await setStage(context, { enet: true });
    const relay = await UdpRelay.start(server.port, ROUGH);
    context.onTestFinished(() => relay.close());
    const node = { server_url: relay.url, input_delay: 120 };
    await expectWholeMatch(['Ada', 'Bo', 'Cy'].map((name) => play(name, node)));
  });

  test('drop a frozen one at one frame, finish without it, and it learns why', async (context) => {
    const { play } = await setStage(context);
    const [frozen, ...others] = ['Ada', 'Bo', 'Cy'].map((name) => play(name, { timeout_seconds: 8 }));
    await frozen.waitFor('frame', (frame) => frame === 200);
    needsUnix('stopping a process');
    process.kill(frozen.pid, 'SIGSTOP');
    const drop = await agreed(others, 'dropped').finally(() => process.kill(frozen.pid, 'SIGCONT'));
    const { id } = await frozen.waitFor('started');
    expect(drop).toMatchObject({ id, next: drop.frame, last: drop.frame - 1, reason: 'Ada sent no input for 8 s.' });
    await expectWholeMatch(others);
    expect(await frozen.waitFor('failed')).toEqual([ERROR_CODES.kicked, expect.stringMatching(/dropped.*no input/)]);
  });

  test('lose one whose input is too long and one whose node is freed, without waiting', async (context) => {
    const { play } = await setStage(context);
    const [stayer, bloated] = [play('Ada'), play('Bo', {}, { bloatAt: 100 }), play('Cy', {}, { freeAt: 200 })];
    expect(await bloated.waitFor('failed')).toEqual([ERROR_CODES.limit_exceeded, expect.stringMatching(/65 bytes/)]);
    await stayer.waitFor('frame', (frame) => frame === 400);
    expect(stayer.all('dropped').map(({ reason }) => reason)).toEqual(['Bo left the match.', 'Cy left the match.']);
    expect(stayer.all('dropped')[0].frame).toBe(160);
  });
});
