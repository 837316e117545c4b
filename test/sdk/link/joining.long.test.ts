import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ERROR_CODES } from '../../../mock-server/src/protocol/errors.js';
import { setEnetStage } from '../../transport/enet-stage.js';
import { CLEAN_FINISH, resultOf, setStage } from '../session/stage.js';

describe.concurrent('joining', () => {
  test('waits for a login check that takes 18 s', async (context) => {
    const { play } = await setStage(context, { admit: () => sleep(18_000, true) });
    const game = play();
    expect(await resultOf(game)).toMatchObject(CLEAN_FINISH);
    expect(game.all('failed')).toEqual([]);
  });

  test('names a login check that never ends, and does not blame the address', async (context) => {
    const { play } = await setStage(context, { admit: () => new Promise(() => {}) });
    const failure = await play().waitFor('failed');
    expect(failure).toMatchObject({
      code: ERROR_CODES.unreachable,
      message: expect.stringMatching(/login check took over 20 s/),
    });
  });

  test('over ENet, after a kill, takes the place of its own dead seat', async (context) => {
    const { play, left } = await setEnetStage(context, { racers: null });
    const args = { client: { player_id: 'ada' } };
    const killed = play(args);
    await killed.waitFor('lobby_changed');
    await killed.stop();
    const again = play(args);
    expect((await again.waitFor('lobby_changed')).racers).toHaveLength(1);
    expect(await resultOf(again)).toMatchObject(CLEAN_FINISH);
    expect(left).toEqual(['The same player joined this room again.']);
  });
});
