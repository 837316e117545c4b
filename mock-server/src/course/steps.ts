import type { SerializedBVH } from 'three-mesh-bvh';

/** Another thread, for the parts of reading a course that cannot be cut into steps. */
export interface CourseHelper {
  /** The checked geometry for `fromPieces`, or why it cannot be raced. */
  readGeometry(deflated: Uint8Array): Promise<{ pieces: string[]; jsonBytes: number } | { flaw: string }>;
  buildTree(corners: Float32Array): Promise<SerializedBVH>;
}

/** Whoever takes the steps and has a helper runs this, and takes the next step only when it has settled. */
export type Chore = (helper: CourseHelper) => Promise<void>;

/** Long work that yields wherever its caller may pause it. */
export type Steps<Result> = Generator<Chore | undefined, Result, void>;

/** Has the helper do it. Null if there is none. */
export function* withHelper<Result>(work: (helper: CourseHelper) => Promise<Result>): Steps<Result | null> {
  let result: Result | null = null;
  yield async (helper) => {
    result = await work(helper);
  };
  return result;
}

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
