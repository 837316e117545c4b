export const MAX_SEED = 2 ** 31 - 1;
/** Races in one run, each with the next seed. */
export const MAX_REPEATS = 10_000;
