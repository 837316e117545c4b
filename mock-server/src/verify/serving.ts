import { HelperThread } from '../threads/helper-thread.js';
import type { Chores } from './chores.js';
import { Game } from './game.js';

export { VerifyQueue } from './queue.js';

/** A game for a server, whose own thread does nothing of the verifying but start Godot. */
export async function openInBackground(project: string, scene?: string): Promise<Pick<Game, 'verify' | 'stop'>> {
  const thread = new HelperThread<Chores>('verify');
  const chores: Chores = {
    writeJob: (...args) => thread.run((far) => far.writeJob(...args)),
    judge: (...args) => thread.run((far) => far.judge(...args)),
    findSuspects: (...args) => thread.run((far) => far.findSuspects(...args)),
    explain: (...args) => thread.run((far) => far.explain(...args)),
  };
  const game = await Game.open(project, chores, { scene, isInBackground: true });
  let inHand: Promise<unknown> = Promise.resolve();
  return {
    verify(evidence) {
      const verdict = game.verify(evidence);
      inHand = verdict.catch(() => {});
      return verdict;
    },
    async stop() {
      await game.stop();
      await inHand;
      await thread.stop();
    },
  };
}
