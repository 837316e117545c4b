import { type PackedCourse, unpackCourse } from '../../course/packed-course.js';
import type { Tuning } from '../../course/tuning.js';
import { InputError } from '../../text/input-error.js';
import { offerChores } from '../../threads/helper-thread.js';
import { readRecording } from '../recording/read.js';
import { mapOf } from './course-map.js';
import { playbackOf } from './playback.js';

/** They answer in JSON, since a large object would take the rooms' thread long to copy and to write out. */
const chores = {
  map: (course: PackedCourse): string => JSON.stringify(mapOf(unpackCourse(course))),

  playback(path: string, tuning: Tuning | null): { json: string } | { flaw: string } {
    try {
      const [recorded] = readRecording(path);
      return recorded
        ? { json: JSON.stringify(playbackOf(recorded, tuning)) }
        : { flaw: 'This recording holds no race.' };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { flaw: error.message };
    }
  },
};

export type DrawingChores = typeof chores;

offerChores(chores);
