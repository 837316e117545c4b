import type { Fault } from './violation.js';

const HOLD_LEAD_SECONDS = 0.1;
const MAX_LEAD_SECONDS = 0.5;
const MAX_DRIFT = 200e-6;

/** An honest client cannot have simulated more time than has passed since the start. */
export function checkClockLead(sim: number, elapsedSeconds: number): Fault | null {
  const limit = MAX_LEAD_SECONDS + Math.max(0, elapsedSeconds) * MAX_DRIFT;
  const lead = sim - elapsedSeconds;
  if (lead <= limit) return null;
  const reason = `Your game ran ${lead.toFixed(2)} s ahead of the race clock; the limit is ${limit.toFixed(2)} s.`;
  return { check: 'clock', measured: lead, limit, reason };
}

export function checkClockRises(sim: number, previousSim: number): Fault | null {
  const back = previousSim - sim;
  if (back <= 0) return null;
  return { check: 'clock', measured: back, limit: 0, reason: `Your game's clock went back by ${back.toFixed(2)} s.` };
}

/** When a state that leads may be judged, counted from the start. */
export function releaseTime(sim: number): number {
  return sim - HOLD_LEAD_SECONDS;
}
