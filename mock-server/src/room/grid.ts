import type { Course } from '../course/course.js';
import type { Member } from './member.js';
import type { RoomOptions } from './options.js';

/**
 * Gives each racer a slot, from 1: people before bots, and from race to race each person in turn gets the first. Racers
 * cannot collide, so when the slots run out they are given again. A client that knows no grid gets 0, for the start.
 */
export function assignSlots(
  course: Course,
  racers: Member[],
  racesBefore: number,
  fixed?: RoomOptions['slotOf'],
): Map<number, number> {
  const { grid } = course;
  if (!grid?.length) return new Map();
  const able = racers.filter(({ seat }) => seat.agreement.capabilities.includes('grid'));
  const people = able.filter(({ ref }) => !ref.bot);
  const turn = racesBefore % (people.length || 1);
  const order = [...people.slice(turn), ...people.slice(0, turn), ...able.filter(({ ref }) => ref.bot)];
  const slotOf = (racer: Member): number => (order.includes(racer) ? 1 + (order.indexOf(racer) % grid.length) : 0);
  return new Map(racers.map((racer) => [racer.seat.id, fixed?.(racer.ref, course) ?? slotOf(racer)]));
}
