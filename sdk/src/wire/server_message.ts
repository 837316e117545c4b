/** Each class of `_ServerMessages` extends it. By itself it stands for a message of a later version. */
export class _ServerMessage extends RefCounted {
  /** A `_ServerMessages.Type`, or 0 for a message to skip. */
  type: int = 0;
}
