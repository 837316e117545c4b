import { createProject } from '../../support/godot.js';
import type { Link } from '../ghosts/links.js';

export interface ClockPlan {
  up: Link;
  down: Link;
  seconds: number;
  /** How long after this client's own beat the server sends its ghosts. */
  beat_phase?: number;
  /** How much faster the local clock runs. */
  drift?: number;
  /** The local clock stands still for this long. */
  sleep?: { at: number; seconds: number };
  /** The local clock gains this much at once. */
  jump?: { at: number; seconds: number };
  handover?: { at: number; up: Link; down: Link };
}

export interface ClockResult {
  synced_at: number;
  synced: boolean;
  round_trip: number;
  largest_step_back: number;
  /** In the race: how many beats there were, and how many messages the client sent. */
  beats: number;
  messages_up: number;
  /** Ten a second, from the start of the race. */
  samples: { time: number; error: number; bound: number }[];
}

export async function runClocks(plans: ClockPlan[]): Promise<ClockResult[]> {
  const files = { 'main.gd': new URL('clock_run.gd', import.meta.url), 'plans.json': JSON.stringify(plans) };
  return (await createProject(files).run('main.gd')).waitFor('done');
}
