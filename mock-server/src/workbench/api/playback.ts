import type { Tuning } from '../../course/tuning.js';
import type { RaceInput } from '../../race/race.js';
import type { RacerResult } from '../../race/race-report.js';
import type { RecordedRace } from '../recording/read.js';
import { agreesWithRecording, CUT_SHORT, replay, type VerdictListener } from '../recording/replay.js';
import { replayWithTuning } from '../recording/what-if.js';
import { mapOf } from './course-map.js';
import { SAMPLE_SECONDS, Telemetry, toMillisecond } from './telemetry.js';
import type { Playback, PlaybackRacer, ResultView, TelemetryView } from './types.js';
import { resultView } from './views.js';

const TRACK_STEP_SECONDS = 0.1;
/** A longer race, or a fuller one, is drawn more coarsely. */
const MAX_TRACK_POINTS = 100_000;
const MAX_SAMPLES = 600;

/** Other limits, for all, for one class, or with '' for those who have none. */
export interface WhatIf {
  tuning: Tuning;
  class?: string;
}

/** When the racer no longer owed the server any states. */
function doneAt({ outcome, time, violations }: RacerResult, inputs: RaceInput[]): number {
  if (outcome === 'disqualified') return violations.at(-1)?.at ?? 0;
  return time ?? inputs.find(({ kind }) => kind === 'retire')?.at ?? Number.POSITIVE_INFINITY;
}

function telemetryOf(result: RacerResult, inputs: RaceInput[], raceSeconds: number): TelemetryView {
  const telemetry = new Telemetry(MAX_SAMPLES + 1);
  const stepSeconds = Math.max(SAMPLE_SECONDS, raceSeconds / MAX_SAMPLES);
  const owesUntil = doneAt(result, inputs);
  let next = 0;
  for (let at = 0; at <= raceSeconds; at += stepSeconds) {
    let roundTripSeconds: number | null = null;
    for (let input = inputs[next]; input && input.at <= at; input = inputs[++next]) {
      if (input.kind === 'state') telemetry.hear(input.state, input.at);
      if (input.kind === 'roundTrip') roundTripSeconds = Math.max(roundTripSeconds ?? 0, input.seconds);
    }
    telemetry.sample(at, roundTripSeconds, at <= owesUntil ? at : null);
  }
  return telemetry.view();
}

/** One whom only the recording's end stopped has no outcome yet. */
function resultSoFar(racer: RacerResult): ResultView {
  return resultView(racer.reason === CUT_SHORT ? { ...racer, outcome: 'racing', reason: '' } : racer);
}

/** The recorded verdicts hold no places, but they have the leader first. */
function recordedOf({ verdicts }: RecordedRace, racers: RacerResult[], racer: RacerResult): PlaybackRacer['recorded'] {
  const rivals = new Set(racers.filter(({ className }) => className === racer.className).map(({ id }) => id));
  const ranked = verdicts?.racers.filter(({ id }) => rivals.has(id)) ?? [];
  const index = ranked.findIndex(({ id }) => id === racer.id);
  const verdict = ranked[index];
  return verdict ? { ...verdict, place: verdict.time === null ? null : index + 1 } : null;
}

/** Judges a recorded race again, under its own tuning or another, and keeps what a scrubber needs. */
export function playbackOf(recorded: RecordedRace, whatIf: WhatIf | null, underWay: boolean): Playback {
  const { header, course, inputs, verdicts, otherGeometries = [] } = recorded;
  const tracks = new Map(header.entrants.map(({ id }): [number, PlaybackRacer['track']] => [id, []]));
  const inputsOf = new Map(header.entrants.map(({ id }): [number, RaceInput[]] => [id, []]));
  for (const input of inputs) if ('racerId' in input) inputsOf.get(input.racerId)?.push(input);
  const stepSeconds = Math.max(TRACK_STEP_SECONDS, ((inputs.at(-1)?.at ?? 0) * tracks.size) / MAX_TRACK_POINTS);
  const listener: VerdictListener = (racerId, verdict) => {
    if (verdict.type !== 'accepted') return;
    const { sim, lag, position } = verdict.state;
    const at = Math.min(sim + lag, verdict.arrival);
    const track = tracks.get(racerId);
    if (at - (track?.at(-1)?.[0] ?? Number.NEGATIVE_INFINITY) < stepSeconds) return;
    track?.push([toMillisecond(at), toMillisecond(position.x), toMillisecond(position.y), toMillisecond(position.z)]);
  };
  const { report } = whatIf
    ? replayWithTuning(recorded, whatIf.tuning, listener, whatIf.class)
    : replay(recorded, listener);
  return {
    id: header.id,
    room: header.room,
    startedAt: header.startedAt,
    seconds: report.seconds,
    gates: course.gates.length * course.laps,
    laps: course.laps,
    enforced: report.enforced,
    underWay: underWay && !verdicts,
    tuning: whatIf?.tuning ?? course.tuning,
    classes: course.classes?.map(({ name, tuning }) => ({ name, tuning })) ?? [],
    agrees: whatIf || !verdicts ? null : agreesWithRecording(recorded, report),
    map: mapOf(course),
    otherMaps: otherGeometries.map((geometry) => mapOf({ ...course, geometry })),
    pauses: inputs.flatMap((input) => (input.kind === 'pause' ? [{ at: input.at, seconds: input.seconds }] : [])),
    racers: report.racers.map((racer) => ({
      id: racer.id,
      name: racer.name,
      bot: racer.bot,
      result: resultSoFar(racer),
      recorded: recordedOf(recorded, report.racers, racer),
      otherMap: header.entrants.find(({ id }) => id === racer.id)?.otherGeometry ?? null,
      track: tracks.get(racer.id) ?? [],
      telemetry: telemetryOf(racer, inputsOf.get(racer.id) ?? [], report.seconds),
    })),
    violations: report.racers
      .flatMap(({ id, violations }) => violations.map((each) => ({ ...each, raceId: header.id, racerId: id })))
      .sort((a, b) => a.at - b.at),
  };
}
