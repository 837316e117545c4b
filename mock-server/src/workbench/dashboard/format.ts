import type { ResultView } from '../api/types.js';

/** Successive racers get hues far apart. */
export const colorOf = (racerId: number): string => `hsl(${Math.round((racerId * 137.5 + 50) % 360)} 80% 68%)`;

export const seconds = (value: number | null | undefined, digits = 3): string => value?.toFixed(digits) ?? '–';

export const milliseconds = (value: number | null): string => (value === null ? '–' : `${Math.round(value * 1000)} ms`);

export const dateTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export const timeOfDay = (startedAt: string, serverTime: number): string =>
  new Date(Date.parse(startedAt) + 1000 * serverTime).toLocaleTimeString(undefined, { hourCycle: 'h23' });

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export function clock(totalSeconds: number): string {
  const tenths = Math.floor(Math.abs(totalSeconds) * 10);
  const text = `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
  return totalSeconds < 0 ? `−${text}` : text;
}

export type Tone = 'good' | 'warn' | 'bad' | 'plain' | 'live';

export interface Status {
  text: string;
  tone: Tone;
}

export function statusOf({ outcome }: Pick<ResultView, 'outcome'>): Status {
  if (outcome === 'dnf') return { text: 'did not finish', tone: 'warn' };
  const tones: Record<string, Tone> = { finished: 'good', disqualified: 'bad' };
  return { text: outcome, tone: tones[outcome] ?? 'live' };
}
