/** One thing about a racer's looks that its ghosts copy. The same class reads it on a racer and writes it on a ghost. */
export class _Channel extends RefCounted {
  /** Names the channel on the wire. */
  id: int = 0;
  /** From the racer, or the ghost, to `node`. */
  node_path: string = '';
  property: string = '';
  node: Node | null = null;
  /** It can change in every state, so it waits for room in the byte budget. */
  rationed: boolean = false;
  /** What a ghost shows until it is told otherwise. Empty if it must always be told. */
  usual_bytes: PackedByteArray = PackedByteArray();
  /** What was last sent or written. */
  bytes: PackedByteArray = PackedByteArray();

  /** An unbound channel of the same kind. */
  twin(): _Channel {
    return new _Channel();
  }

  /** Empty when there is nothing to tell. */
  read(): PackedByteArray {
    return PackedByteArray();
  }

  /** Takes bytes from another player, which may be anything. True if `blend` has to finish the job. */
  write(_bytes: PackedByteArray): boolean {
    return false;
  }

  /** Covers `share` of the way that is left to the written value. */
  blend(_share: float): void {}
}
