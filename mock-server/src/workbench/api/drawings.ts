import type { Course } from '../../course/course.js';
import { packCourse } from '../../course/packed-course.js';
import { HelperThread } from '../../threads/helper-thread.js';
import { ApiError } from './api-error.js';
import type { DrawingChores } from './drawing.worker.js';
import type { WhatIf } from './playback.js';

const asResponse = (json: string): Response => new Response(json, { headers: { 'content-type': 'application/json' } });

/** The dashboard's maps and replays, which are made off the rooms' thread. */
export class Drawings extends HelperThread<DrawingChores> {
  private readonly maps = new WeakMap<Course, string>();

  constructor() {
    super('drawing');
  }

  async map(course: Course): Promise<Response> {
    const json = this.maps.get(course) ?? (await this.run((chores) => chores.map(packCourse(course))));
    this.maps.set(course, json);
    return asResponse(json);
  }

  /** Null if the recording cannot be read. */
  async recordedMap(path: string): Promise<Response | null> {
    const answer = await this.run((chores) => chores.recordedMap(path));
    return 'flaw' in answer ? null : asResponse(answer.json);
  }

  async playback(path: string, whatIf: WhatIf | null, underWay: boolean): Promise<Response> {
    const answer = await this.run((chores) => chores.playback(path, whatIf, underWay));
    if ('flaw' in answer) throw new ApiError(400, answer.flaw);
    return asResponse(answer.json);
  }
}
