export namespace _Protocol {
  export const VERSION: int = 2;
  export const MAX_MESSAGE_BYTES: int = 60000;
  /** A room, a player's name or a player's id, as UTF-8. */
  export const MAX_NAME_BYTES: int = 256;
  /** Messages from this type up are counted, acknowledged, and sent again after a resume. */
  export const FIRST_SEQUENCED_TYPE: int = 16;

  /** The error codes that the client acts on or raises itself. `GhostlineClient.Failure` names them all. */
  export const BAD_SETUP: int = 1;
  export const UNREACHABLE: int = 2;
  export const CONNECTION_LOST: int = 3;
  export const MALFORMED: int = 9;
  export const LIMIT_EXCEEDED: int = 10;
  export const RECONNECT: int = 16;
  export const COURSE_INVALID: int = 7;

  export enum Kind {
    RACE,
    LOCKSTEP,
  }
}

/** The constants of docs/protocol.md. */
export class _Protocol extends RefCounted {}
