import { expect, test } from 'vitest';
import { Venue } from '../host/venue.js';
import { gateAt, straightCourse, straightOutline, WALKER } from '../support/straight-course.js';

const SPRINT = { name: 'sprint', gates: [gateAt(10)], tuning: WALKER };

test.each([
  ['counted down', 0.1],
  ['running', 5],
])('a race that is %s keeps its course, and the next has the new one', (_, seconds) => {
  const venue = new Venue({ racers: 1 });
  const racer = Object.assign(venue.join(), { acknowledges: seconds > 1 }).ready();
  venue.run(seconds);
  const room = venue.host.raceRoom('main');
  const { name } = room.course;
  room.setNextCourse(straightCourse(SPRINT));
  racer.acknowledges = true;
  expect([room.course.name, room.enforced]).toEqual([name, false]);
  expect(venue.runToResults()).toMatchObject({ course: name, enforced: false, racers: [{ time: 6 }] });
  venue.run(6);
  expect([room.course.name, room.enforced]).toEqual(['sprint', true]);
  racer.ready();
  expect(venue.runToResults()).toMatchObject({ course: 'sprint', enforced: true, racers: [{ time: 1 }] });
});

test('a newcomer must have the course of the next race', () => {
  const venue = new Venue();
  venue.join();
  venue.host.raceRoom('main').setNextCourse(straightCourse(SPRINT));
  expect(venue.join().last('bye').code).toBe('course_mismatch');
  expect(venue.join({ outline: straightOutline(SPRINT) }).last('welcome').enforced).toBe(true);
});
