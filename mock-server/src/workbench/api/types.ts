// What the API sends, besides the stored things of `storage/result-types.ts`.
// The page is compiled against this file, so it imports nothing.

export interface Point {
  x: number;
  y: number;
  z: number;
}

export type Phase = 'lobby' | 'countdown' | 'racing' | 'results' | 'closed';

export interface ServerView {
  time: number;
  /** When `time` was 0, as ISO 8601. */
  startedAt: string;
  /** For a game on this machine. */
  url: string;
  /** `host:port` for each address that another device may reach. */
  phoneAddresses: string[];
  networks: string[];
  cheats: string[];
  storesData: boolean;
  /** As in `/health`. */
  storageProblem: string | null;
}

export interface RoomSummary {
  /** Names come back and hold any text, so each opening of a room gets a number. */
  id: number;
  name: string;
  course: string;
  phase: Phase;
  people: number;
  bots: number;
}

export interface ViolationView {
  raceId: string;
  racerId: number;
  check: string;
  /** Null where it is not finite. */
  measured: number | null;
  limit: number | null;
  reason: string;
  position: Point;
  sim: number;
  at: number;
  struck: boolean;
}

export interface ResultView {
  outcome: string;
  /** Empty on a course without classes. */
  class: string;
  /** Within the class. */
  place: number | null;
  time: number | null;
  splits: number[];
  strikes: number;
  /** Struck or not. */
  violationCount: number;
  reason: string;
}

export interface RacerView {
  id: number;
  name: string;
  bot: boolean;
  presence: 'here' | 'away' | 'left';
  ready: boolean;
  leftReason: string | null;
  network: string | null;
  fault: { kind: 'stall' | 'cut'; secondsLeft: number } | null;
  /** Null while the racer is not being heard. */
  roundTrip: number | null;
  /** The last accepted state. */
  state: { sim: number; position: Point; velocity: Point } | null;
  /** Null for a racer who is not in the race. */
  result: ResultView | null;
}

export interface RoomView extends RoomSummary {
  enforced: boolean;
  hasGeometry: boolean;
  /** Over all laps. */
  gates: number;
  laps: number;
  /** The one under way, or else the last. */
  race: { id: string; seconds: number; over: boolean } | null;
  /** Leader first. */
  racers: RacerView[];
  violations: ViolationView[];
}

/** Columns of equal length, in seconds. Null where nothing was measured. */
export interface TelemetryView {
  at: number[];
  roundTrip: (number | null)[];
  arrivalMinusSim: (number | null)[];
  backlog: (number | null)[];
}

export interface EventView {
  at: number;
  kind: 'joined' | 'away' | 'back' | 'resumed' | 'control' | 'pause' | 'strike' | 'result' | 'left';
  text: string;
  raceId?: string;
  /** For a strike, from the start of that race. */
  raceSeconds?: number;
}

export interface RacerDetail extends RacerView {
  time: number;
  bytesUp: number;
  bytesDown: number;
  telemetry: TelemetryView;
  events: EventView[];
  violations: ViolationView[];
}

/** A place on the map: X and Z from above, or X and −Y from the side. */
export type Spot = [across: number, down: number];

export interface Footprint {
  outline: Spot[];
  /** How near the viewer it is. */
  height: number;
}

/** SVG's `matrix(a b c d e f)`. */
export type MapPose = number[];

export interface MapGate {
  center: Spot;
  outline: Spot[];
}

export interface CourseMap {
  name: string;
  view: 'top' | 'side';
  start: Spot;
  gates: (MapGate & { alternatives: MapGate[] })[];
  zones: { name: string; kind: string; outline: Spot[] }[];
  /** Farthest first. */
  solids: Footprint[];
  /** Poses are at even steps from sim 0 to `seconds`. */
  movers: { seconds: number; loops: boolean; outline: Spot[]; poses: MapPose[] }[];
}

export interface RecordingSummary {
  id: string;
  room: string;
  course: string;
  startedAt: string;
  names: string[];
  bytes: number;
}

export interface PlaybackRacer {
  id: number;
  name: string;
  bot: boolean;
  result: ResultView;
  /** What the server decided at the time; null if the recording ends before that. */
  recorded: { outcome: string; place: number | null; time: number | null; strikes: number } | null;
  /** Which of `otherMaps` has the solids that it was judged by, if `map` does not. */
  otherMap: number | null;
  /** Accepted positions, each as seconds from the start, x, y and z. */
  track: [number, number, number, number][];
  telemetry: TelemetryView;
}

/** A time in which the server itself read nothing. */
export interface PauseView {
  at: number;
  seconds: number;
}

export type TuningView = Record<string, number | object[]>;

export interface Playback {
  id: string;
  room: string;
  startedAt: string;
  seconds: number;
  /** Over all laps. */
  gates: number;
  laps: number;
  enforced: boolean;
  /** If not, a racer who is still `racing` means that the recording was cut short. */
  underWay: boolean;
  tuning: TuningView | null;
  /** Each with its recorded tuning. */
  classes: { name: string; tuning: TuningView | null }[];
  /** Null under another tuning, or with no recorded verdicts to compare. */
  agrees: boolean | null;
  map: CourseMap;
  otherMaps: CourseMap[];
  pauses: PauseView[];
  racers: PlaybackRacer[];
  violations: ViolationView[];
}
