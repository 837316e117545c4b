import { malformed, Refusal } from '../protocol/errors.js';
import { checkedData } from '../protocol/game-data.js';
import { MAX_CLASS_NAME_LENGTH } from '../protocol/limits.js';

/** What a player has chosen. `playerData` is JSON, or empty for none. */
export interface Choice {
  playerData: string;
  racerClass: string;
}

export const NO_CHOICE: Choice = { playerData: '', racerClass: '' };

export function checkedChoice({ playerData, racerClass }: Choice): Choice {
  if ([...racerClass].length > MAX_CLASS_NAME_LENGTH) {
    throw new Refusal(
      'limit_exceeded',
      `The racer_class is over ${MAX_CLASS_NAME_LENGTH} characters long. Shorten it.`,
    );
  }
  const json = playerData && checkedData(playerData, 'player_data');
  if (json && !json.startsWith('{')) throw malformed('player_data is not a dictionary');
  return { playerData: json, racerClass };
}
