import * as z from 'zod';
import type { Course } from '../course/course.js';
import { label } from '../course/schema-parts.js';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_CUT_OFF } from '../race/cut-off.js';
import type { RoomOptions } from '../room/options.js';
import { DEFAULT_WAITS, LONGEST_WAIT_SECONDS, SHORTEST_COUNTDOWN_SECONDS } from '../room/waits.js';
import { InputError } from '../text/input-error.js';
import type { ServeOptions } from './library-types.js';

const wait = z.number().min(0).max(LONGEST_WAIT_SECONDS);

/** The options that say how a room goes from race to race. */
export const ROOM_OPTIONS = {
  minPlayers: z.int().min(1).max(MAX_ROOM_SIZE),
  playlist: z.array(label.min(1, 'a course needs a name')),
  joinWait: wait,
  readyWait: wait,
  loadWait: wait,
  countdown: wait.min(SHORTEST_COUNTDOWN_SECONDS),
  resultsWait: wait,
  cutOff: wait,
  cutOffShare: z.number().min(0).max(100),
};

export function roomSettings(
  options: ServeOptions,
  courses: Course[] | null,
): Pick<RoomOptions, 'playlist' | 'waits' | 'cutOff'> {
  const playlist = [...(options.playlist ?? [])];
  const unknown = playlist.find((name) => courses?.every((course) => course.name !== name));
  if (unknown !== undefined) {
    const known = courses?.map(({ name }) => `"${name}"`).join(', ');
    throw new InputError(`The playlist names "${unknown}", and the courses folder has only ${known}.`);
  }
  return {
    playlist,
    waits: {
      settleSeconds: options.joinWait ?? DEFAULT_WAITS.settleSeconds,
      readySeconds: options.readyWait ?? DEFAULT_WAITS.readySeconds,
      loadSeconds: options.loadWait ?? DEFAULT_WAITS.loadSeconds,
      countdownSeconds: options.countdown ?? DEFAULT_WAITS.countdownSeconds,
      resultsSeconds: options.resultsWait ?? DEFAULT_WAITS.resultsSeconds,
    },
    cutOff: {
      leastSeconds: options.cutOff ?? DEFAULT_CUT_OFF.leastSeconds,
      share: options.cutOffShare ?? DEFAULT_CUT_OFF.share,
    },
  };
}
