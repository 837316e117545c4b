export namespace _Transport {
  export enum Status {
    CONNECTING,
    OPEN,
    CLOSED,
  }
}

/**
 * One connection that carries whole messages, reliably and in order. It starts to connect when it is made, and
 * a failure shows as CLOSED in `poll`. This base is one that never opens.
 */
export class _Transport extends RefCounted {
  /** The protocol's error code, if the server closed with one, or 0. */
  error_code: int = 0;
  /** The sentence that came with the code, where the transport can carry one. */
  error_reason: string = '';

  /** Moves bytes, and appends the messages that have arrived. */
  poll(_arrived: PackedByteArray[]): _Transport.Status {
    return _Transport.Status.CLOSED;
  }

  /** Only while OPEN. A message that cannot be sent closes the connection, so that none is ever skipped. */
  send(_message: PackedByteArray): void {}

  /** Closes once what was sent has gone out, provided that `poll` is still called. */
  close(): void {}

  /** Closes now, without a word to the other side. */
  abort(): void {}
}
