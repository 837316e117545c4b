/** Every way a connection can end. The SDK's `GhostlineClient.Failure` holds the same table, with help for each. */
export const ERROR_CODES = {
  bad_setup: 1,
  unreachable: 2,
  connection_lost: 3,
  version_mismatch: 4,
  room_full: 5,
  server_full: 6,
  course_invalid: 7,
  course_mismatch: 8,
  malformed: 9,
  limit_exceeded: 10,
  seat_lost: 11,
  replaced: 12,
  refused: 13,
  kicked: 14,
  server_stopping: 15,
  reconnect: 16,
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

/** Ends one connection. Its message is a sentence for the person at the other end. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function malformed(cause: string): Refusal {
  return new Refusal('malformed', `Malformed message: ${cause}.`);
}
