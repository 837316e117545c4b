import type { RacerResult } from '../../race/race-report.js';
import type { Rules } from '../../referee/referee.js';
import type { LiveRace } from '../../room/live-race.js';
import { type Context, linkOf } from './context.js';
import type { RoomLog } from './journal.js';
import type { RacerLog } from './racer-log.js';
import type { RacerDetail, RacerView, ResultView, RoomSummary, RoomView } from './types.js';

const MAX_ROOM_VIOLATIONS = 200;
/** Three probes. */
const ROUND_TRIP_LIFE_SECONDS = 1.5;

const raceOf = ({ room, lastRace }: RoomLog): LiveRace | null => room.live ?? lastRace;

/** Those of the race on show, which may be on another course than the room's next. */
export const rulesOf = (log: RoomLog): Pick<Rules, 'course' | 'enforced'> => raceOf(log)?.race.setup ?? log.room;

/** Fields are named one by one, so that a player id never slips out. */
export function resultView(result: RacerResult): ResultView {
  const { outcome, className, place, time, splits, strikes, violations, reason } = result;
  return { outcome, class: className, place, time, splits, strikes, violationCount: violations.length, reason };
}

function racerView(context: Context, log: RoomLog, racer: RacerLog, result: RacerResult | undefined): RacerView {
  const { ref, member, fault, leftReason } = racer;
  const state = raceOf(log)?.race.refereeOf(ref.id)?.accepted;
  const secondsLeft = (fault?.until ?? 0) - context.now();
  const probes = member?.seat.probes;
  const isHeard = probes && secondsLeft <= 0 && context.now() - probes.echoedAt < ROUND_TRIP_LIFE_SECONDS;
  const seated = member?.away ? 'away' : 'here';
  return {
    id: ref.id,
    name: ref.name,
    bot: ref.bot,
    presence: member ? seated : 'left',
    ready: member?.isReady ?? false,
    leftReason,
    network: linkOf(context, racer)?.network?.name ?? null,
    fault: member && fault && secondsLeft > 0 ? { kind: fault.kind, secondsLeft } : null,
    roundTrip: isHeard ? probes.roundTripSeconds : null,
    state: state ? { sim: state.sim, position: state.position, velocity: state.velocity } : null,
    result: result ? resultView(result) : null,
  };
}

export function roomSummary(log: RoomLog): RoomSummary {
  const { id, room, isClosed } = log;
  const bots = [...room.members.values()].filter(({ ref }) => ref.bot).length;
  const phase = isClosed ? 'closed' : room.phase;
  return { id, name: room.name, course: rulesOf(log).course.name, phase, people: room.members.size - bots, bots };
}

export function roomView(context: Context, log: RoomLog): RoomView {
  const { course, enforced } = rulesOf(log);
  const live = raceOf(log);
  const report = live?.race.report;
  const results = new Map((report?.racers ?? live?.race.results())?.map((result) => [result.id, result]));
  const ranked = [...results.keys()].flatMap((id) => log.racers.get(id) ?? []);
  const others = [...log.racers.values()].filter(({ ref }) => !results.has(ref.id));
  const racers = [...ranked, ...others.filter(({ member }) => member), ...others.filter(({ member }) => !member)];
  const raceId = live?.race.setup.id;
  return {
    ...roomSummary(log),
    enforced,
    hasGeometry: course.geometry !== null,
    gates: course.gates.length * course.laps,
    laps: course.laps,
    race: live && { id: live.race.setup.id, seconds: report?.seconds ?? context.now() - live.startsAt, over: !!report },
    racers: racers.map((racer) => racerView(context, log, racer, results.get(racer.ref.id))),
    violations: ranked
      .flatMap(({ violations }) => violations.filter((violation) => violation.raceId === raceId))
      .sort((a, b) => a.at - b.at)
      .slice(-MAX_ROOM_VIOLATIONS),
  };
}

export function racerDetail(context: Context, log: RoomLog, racer: RacerLog): RacerDetail {
  const race = raceOf(log)?.race;
  const result = (race?.report?.racers ?? race?.results())?.find(({ id }) => id === racer.ref.id);
  const { bytesUp, bytesDown, telemetry, events, violations } = racer;
  const view = racerView(context, log, racer, result);
  return { ...view, time: context.now(), bytesUp, bytesDown, telemetry: telemetry.view(), events, violations };
}
