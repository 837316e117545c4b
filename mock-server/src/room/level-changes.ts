import type { ClientMessage } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import type { Member } from './member.js';
import type { RaceRoom } from './race-room.js';

/** A game whose level never stops changing must not keep the others from racing. */
const MAX_WITHDRAWALS = 4;
const LOADED_ANOTHER = 'You loaded another level.';

type Loaded = Extract<ClientMessage, { type: 'loaded' }>;

/** The start waits for the one whose level has changed. */
function withdrawCountdown(room: RaceRoom, cause: Member, now: number): void {
  if (++cause.withdrawals > MAX_WITHDRAWALS) {
    throw new Refusal('limit_exceeded', 'Your level changed during every countdown. Build it before saying ready.');
  }
  const { roster, starter, live } = room;
  roster.tellAll({ type: 'withdrawn' });
  starter.retry();
  if (live) {
    starter.recall();
    room.stop('A racer loaded another level before the start.', now);
    return;
  }
  for (const { seat, knowsRooms } of roster.all) if (!knowsRooms) seat.send({ type: 'results', results: [] });
  room.openLobby(now);
}

/** The member's level is no longer the race's. */
function pullOut(room: RaceRoom, member: Member, now: number): void {
  if (!member.entered || !room.isUnderWay) return;
  const { live } = room;
  if (!live || room.phase === 'countdown') {
    withdrawCountdown(room, member, now);
    return;
  }
  if (live.race.refereeOf(member.seat.id)?.outcome === 'racing') {
    live.feed({ kind: 'retire', racerId: member.seat.id, reason: LOADED_ANOTHER }, now);
    live.relay.remove(member);
    member.entered = false;
    member.seat.send({ type: 'withdrawn' });
  }
  room.stopIfDeserted(now);
}

/** The member's game has loaded a level, or built its level anew. */
export function noteLoaded({ outline, layout, rebuilt }: Loaded, member: Member, room: RaceRoom, now: number): void {
  const change = room.courses.noteLoaded(member, room.store.readOutline(outline, now), layout, rebuilt);
  room.news.hurry();
  // Other loose solids can wait for the next race, once the game has agreed to this one.
  const hasAgreed = room.live !== null || room.countdown?.isKnownTo(member);
  if (change === 'level' || (change === 'solids' && !hasAgreed)) pullOut(room, member, now);
}

export function noteUnloaded(member: Member, room: RaceRoom, now: number): void {
  member.isUnloaded = true;
  room.courses.choice.mark(member);
  room.news.hurry();
  pullOut(room, member, now);
}
