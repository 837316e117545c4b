import { GhostlineBestTime } from './ghostline_best_time';

/** A page of the best times on one course and class, as [signal GhostlineClient.leaderboard_received] gives it. */
export class GhostlineLeaderboard extends RefCounted {
  /** Empty, or a sentence that says why there is no page. */
  error: string = '';
  /** The [member GhostlineCourse.course_name]. */
  course_name: string = '';
  /** Counts the changes to the course on this server, from 1. Each revision has its own times. It is 0 until somebody has raced it. */
  revision: int = 0;
  /** The class, or "" for the course's own tuning. */
  racer_class: string = '';
  /** False for times that the referee only watched, as on a course with no tuning. They have a leaderboard of their own. */
  enforced: boolean = false;
  /** How many players have a time, on all pages. */
  total: int = 0;
  /** The page, fastest first. */
  entries: GhostlineBestTime[] = [];
  /** This player's line, on whichever page it is, or null. */
  own: GhostlineBestTime | null = null;
}
