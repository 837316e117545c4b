/** Who somebody is. Hooks, logs and results name a person or a bot by this. */
export interface Racer {
  room: string;
  id: number;
  name: string;
  playerId: string;
  bot: boolean;
}

/** Begins the player id of each racer of `ghostline load`, which takes a seat as a person does. */
export const LOAD_ID_PREFIX = 'ghostline-load:';

export const isLoadRacer = ({ playerId }: Pick<Racer, 'playerId'>): boolean => playerId.startsWith(LOAD_ID_PREFIX);

/** A real person: one whose races earn rewards, are stored, and teach `calibrate`. */
export const isTester = (racer: Pick<Racer, 'playerId' | 'bot'>): boolean => !racer.bot && !isLoadRacer(racer);
