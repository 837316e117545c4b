import type { Network } from '../../mock-server/src/simulation/network/network.js';

export interface Target {
  text: string;
  isMet: boolean;
}

/** One line of the table. */
export interface Figure {
  what: string;
  ours: string;
  beside?: string;
  target?: Target;
}

export interface RowOptions {
  /** In place of the row's own links. */
  networks: Network[] | null;
  /** False leaves out the other products that a row would also run. */
  peers: boolean;
}

export type Row = (options: RowOptions) => Promise<Figure[]>;

/** One more peer for the line above. */
export const besideOnly = (beside: string): Figure => ({ what: '', ours: '', beside });

export function atMost(value: number, limit: number, text: string): Target {
  return { text: `≤ ${text}`, isMet: value <= limit };
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export const kilobytesPerSecond = (bytesPerSecond: number): string => `${(bytesPerSecond / 1000).toFixed(2)} kB/s`;
export const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;
