export interface RacerRef {
  room: string;
  id: number;
  name: string;
  playerId: string;
  bot: boolean;
}
