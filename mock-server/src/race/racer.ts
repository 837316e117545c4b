/** Who somebody is. Hooks, logs and results name a person or a bot by this. */
export interface Racer {
  room: string;
  id: number;
  name: string;
  playerId: string;
  bot: boolean;
}
