/** How long a race room waits for each thing. */
export interface Waits {
  /** For more players, after one has joined. */
  settleSeconds: number;
  /** For a player who is not ready. */
  readySeconds: number;
  /** For a player who has not loaded the course. */
  loadSeconds: number;
  countdownSeconds: number;
  resultsSeconds: number;
}

export const DEFAULT_WAITS: Waits = {
  settleSeconds: 5,
  readySeconds: 30,
  loadSeconds: 30,
  countdownSeconds: 3,
  resultsSeconds: 5,
};

/** A start is fixed 1.5 s ahead, and the racers need time to answer before that. */
export const SHORTEST_COUNTDOWN_SECONDS = 2;
export const LONGEST_WAIT_SECONDS = 3600;
