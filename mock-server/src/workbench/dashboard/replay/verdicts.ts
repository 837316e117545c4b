import type { Playback, PlaybackRacer } from '../../api/types.js';
import { plural, type Status, seconds, statusOf } from '../format.js';

export function statusIn({ underWay }: Playback, { result }: PlaybackRacer): Status {
  return result.outcome === 'racing' && !underWay ? { text: 'end not recorded', tone: 'plain' } : statusOf(result);
}

/** What the server decided at the time, where the replay decides otherwise. */
export function recordedNote({ recorded, result }: Pick<PlaybackRacer, 'recorded' | 'result'>): string {
  if (!recorded) return '–';
  const { outcome, place, time, strikes } = recorded;
  const differences = [
    outcome !== result.outcome && statusOf(recorded).text,
    place !== null && place !== result.place && `place ${place}`,
    time !== null && seconds(time) !== seconds(result.time) && `${seconds(time)} s`,
    strikes !== result.strikes && plural(strikes, 'strike'),
  ];
  return differences.filter(Boolean).join(', ') || 'same';
}

export function agreementOf({ agrees, underWay }: Playback): Status {
  if (underWay) return { text: 'The race is still under way', tone: 'live' };
  if (agrees === null) return { text: 'The recording ends before the race', tone: 'warn' };
  return agrees
    ? { text: 'Same verdicts as recorded', tone: 'good' }
    : { text: 'Verdicts differ from the recorded', tone: 'bad' };
}

/** Whom a replay opens on when its link names nobody: a person before a bot, and one with violations first. */
export function likeliestRacer(racers: PlaybackRacer[]): PlaybackRacer | undefined {
  const rank = ({ bot, result }: PlaybackRacer): number => 2 * Number(bot) + Number(result.violationCount === 0);
  return racers.toSorted((a, b) => rank(a) - rank(b))[0];
}
