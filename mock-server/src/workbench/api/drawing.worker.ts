import { type PackedCourse, unpackCourse } from '../../course/packed-course.js';
import { InputError } from '../../text/input-error.js';
import { offerChores } from '../../threads/helper-thread.js';
import { type RecordedRace, readRecording } from '../recording/read.js';
import { mapOf } from './course-map.js';
import { playbackOf, type WhatIf } from './playback.js';

function drawn(path: string, draw: (race: RecordedRace) => object): { json: string } | { flaw: string } {
  try {
    const [recorded] = readRecording(path);
    return recorded ? { json: JSON.stringify(draw(recorded)) } : { flaw: 'This recording holds no race.' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { flaw: error.message };
  }
}

/** They answer in JSON, since a large object would take the rooms' thread long to copy and to write out. */
const chores = {
  map: (course: PackedCourse): string => JSON.stringify(mapOf(unpackCourse(course))),
  recordedMap: (path: string) => drawn(path, ({ course }) => mapOf(course)),
  playback: (path: string, whatIf: WhatIf | null, underWay: boolean) =>
    drawn(path, (recorded) => playbackOf(recorded, whatIf, underWay)),
};

export type DrawingChores = typeof chores;

offerChores(chores);
