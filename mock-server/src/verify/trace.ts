import * as z from 'zod';
import { type Course, courseSchema } from '../course/course.js';
import { clientCodec } from '../protocol/client-messages.js';
import type { State } from '../protocol/state.js';
import { Race } from '../race/race.js';

/** Godot writes a number that is not finite as null, or as one too large to read. */
const number = z.number().catch(Number.MAX_SAFE_INTEGER);

const traceSchema = z.object({
  /** Why the game could not play the run, as a clause, or empty. */
  problem: z.string(),
  outline: z.unknown(),
  racerClass: z.string(),
  /** Of the racer and the nodes under it. */
  scripts: z.array(z.string()),
  /** Solids that moved in the countdown, and that no GhostlineMover has. */
  freeMovers: z.array(z.string()),
  /** After each step. */
  path: z.array(z.tuple([number, number, number, number]).transform(([sim, x, y, z]) => ({ sim, x, y, z }))),
  states: z.array(z.string()),
  /** What the game had where the inputs have the anchor of this index. */
  anchors: z.array(z.object({ index: z.int(), sim: number, numbers: z.array(number), isPlaced: z.boolean() })),
  movesBetweenSteps: z.int(),
});

/** What a game did with a run's inputs, from `sdk/src/verify/trace.ts`. */
export interface Trace extends Omit<z.infer<typeof traceSchema>, 'states' | 'outline'> {
  /** Null if the game never got to a countdown. */
  course: Course | null;
  /** What its client would have sent. */
  states: State[];
}

export function statesIn(messages: string[]): State[] {
  return messages.flatMap((text) => {
    const message = clientCodec.decode(Buffer.from(text, 'base64'));
    // A replay runs at its own pace, so its lag means nothing.
    return message?.type === 'states' ? message.states.map((state) => ({ ...state, lag: 0 })) : [];
  });
}

export function readTrace(json: string): Trace {
  const { outline, states, ...rest } = traceSchema.parse(JSON.parse(json));
  return { ...rest, course: courseSchema.safeParse(outline).data ?? null, states: statesIn(states) };
}

/** The time that the referee gives these states on a perfect link, or null if they do not finish. */
export function timeOf(states: State[], course: Course, slot: number): number | null {
  const entrant = {
    id: 1,
    name: '',
    playerId: '',
    bot: false,
    pacer: false,
    roundTripSeconds: 0,
    slot: slot || undefined,
  };
  const untuned = { ...course, tuning: null, classes: undefined };
  const race = new Race({
    id: '',
    room: '',
    course: untuned,
    enforced: false,
    stallCreditSeconds: 0,
    entrants: [entrant],
  });
  for (const state of states) race.apply({ kind: 'state', at: state.sim, racerId: entrant.id, state });
  return race.results()[0]?.time ?? null;
}
