import { _State } from '../motion/state';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _RunHeader } from './run_header';
import { _StateColumns } from './state_columns';

export namespace _RunFile {
  export const VERSION_AT: int = 14;
  export const CHECKSUM_AT: int = 15;
  export const REVISION_AT: int = 19;
  export const SIZE_AT: int = 23;
  export const DEFLATED_AT: int = 27;
  export const TOO_LARGE: string = 'it is larger than any run';
  export const OUT_OF_RANGE: string = 'a value in it is missing or out of range';
}

/** A run's bytes, and the numbers and text in them. The states can be read a few at a time, so that no frame is late. */
@tool
export class _RunFile extends RefCounted {
  bytes: PackedByteArray = PackedByteArray();
  /** A sentence that says why this is no run, or "". All else is then empty. */
  problem: string = '';
  revision: int = 0;
  header: _RunHeader = new _RunHeader();
  states: _State[] = [];
  has_rides: boolean = false;
  private columns: _StateColumns | null = null;

  static refused(reason: string): _RunFile {
    const file = new _RunFile();
    file.problem = reason;
    return file;
  }

  open(file: PackedByteArray): void {
    this.problem = _RunFile.outer_problem(file);
    if (this.problem !== '') return;
    const size: int = file.decode_u32(_RunFile.SIZE_AT);
    const inflated: PackedByteArray = file.slice(_RunFile.DEFLATED_AT).decompress(size, FileAccess.COMPRESSION_DEFLATE);
    const reader = new _Reader();
    reader.open(inflated, 0, _Protocol.PROTOCOL_VERSION);
    this.bytes = file.duplicate();
    this.revision = file.decode_u32(_RunFile.REVISION_AT);
    this.header.read(reader);
    this.columns = new _StateColumns(reader);
    if (inflated.size() !== size) this.refuse('it cannot be unpacked');
    else if (reader.failed) this.refuse(_RunFile.OUT_OF_RANGE);
  }

  /** Reads up to `count` more states, and returns whether there is no more to read. */
  read_states(count: int): boolean {
    const columns = this.columns;
    if (columns === null) return true;
    for (const _state of range(mini(count, columns.left))) {
      const state: _State = columns.next();
      if (columns.has_failed()) break;
      this.states.append(state);
      if (state.mover_index >= 0) this.has_rides = true;
    }
    if (columns.has_failed()) this.refuse(_RunFile.OUT_OF_RANGE);
    else if (columns.left === 0) this.columns = null;
    return this.columns === null;
  }

  private refuse(cause: string): void {
    this.problem = _RunFile.damage(cause);
    this.bytes = PackedByteArray();
    this.revision = 0;
    this.header = new _RunHeader();
    this.states.clear();
    this.columns = null;
  }

  private static damage(cause: string): string {
    return `The run is damaged: ${cause}. Get it again.`;
  }

  private static outer_problem(file: PackedByteArray): string {
    const magic: PackedByteArray = _Protocol.RUN_MAGIC.to_ascii_buffer();
    magic.append(0);
    if (file.is_empty()) return 'The file is empty.';
    if (gd.ops.ne(file.slice(0, _RunFile.VERSION_AT), magic)) return 'This is not a Ghostline run.';
    const version: int = file.size() > _RunFile.VERSION_AT ? file[_RunFile.VERSION_AT] : 0;
    if (version > _Protocol.RUN_VERSION)
      return `This run is version ${version}, and this game reads up to ${_Protocol.RUN_VERSION}. Update the game.`;
    if (file.size() > _Protocol.MAX_RUN_BYTES) return _RunFile.damage(_RunFile.TOO_LARGE);
    if (version === 0 || file.size() <= _RunFile.DEFLATED_AT || !_RunFile.is_whole(file))
      return _RunFile.damage('it is cut short, or its bytes have changed');
    const size: int = file.decode_u32(_RunFile.SIZE_AT);
    return size > 0 && size <= _Protocol.MAX_INFLATED_RUN_BYTES ? '' : _RunFile.damage(_RunFile.TOO_LARGE);
  }

  private static is_whole(file: PackedByteArray): boolean {
    const hashing = new HashingContext();
    hashing.start(HashingContext.HASH_SHA256);
    hashing.update(file.slice(_RunFile.REVISION_AT));
    return hashing.finish().decode_u32(0) === file.decode_u32(_RunFile.CHECKSUM_AT);
  }
}
