import type { ClientMessage } from '../protocol/client-messages.js';

/** What a peer says after running a frame: it goes on, or the game is over. */
export type Turn = Extract<ClientMessage, { type: 'step' | 'score' }>;

export interface NamedTurn {
  name: string;
  turn: Turn;
}

function claimOf(turn: Turn): string {
  const checksum = `checksum ${turn.checksum.toString(16).padStart(8, '0')}`;
  return turn.type === 'step' ? checksum : `${checksum} and the final scores [${turn.scores.join(', ')}]`;
}

/** A sentence on who claims what about one frame, or null if all claim the same. */
export function disagreement(frame: number, turns: NamedTurn[]): string | null {
  const namesByClaim = new Map<string, string[]>();
  for (const { name, turn } of turns) {
    const claim = claimOf(turn);
    namesByClaim.set(claim, [...(namesByClaim.get(claim) ?? []), name]);
  }
  if (namesByClaim.size < 2) return null;
  const camps = [...namesByClaim].map(([claim, names]) => `${names.join(', ')} had ${claim}`);
  return `The games first differ at frame ${frame}: ${camps.join('; ')}.`;
}
