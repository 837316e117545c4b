import { _Link } from '../link/link';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _ClientMessages } from '../wire/client_messages';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';
import { _Writer } from '../wire/writer';

export namespace _InputUpload {
  export const FOLDER: string = 'user://ghostline_inputs';
  export const FILE_VERSION: int = 1;
  export const MOST_FILES: int = 16;
  export const CHUNK_BYTES: int = 2000;
  /** The server times a finish by the states that follow it, so they must not queue behind the upload. */
  export const WAIT_AFTER_FINISH_SECONDS: float = 3.0;
  export const CHUNK_SECONDS_IN_RACE: float = 0.25;
  export const MOST_BACKLOG_SECONDS: float = 1.0;
  /** What the socket takes at once, for a game that leaves at the finish. */
  export const PARTING_BYTES: int = 48000;
}

/** Sends finished runs' inputs. Each waits in a file until the server has stored it, so that a later seat can send it. */
export class _InputUpload extends RefCounted {
  private session: _Session;
  /** Begins the names of this player's files for this server. */
  private prefix: string;
  private tickets: string[] = [];
  private waiting: PackedByteArray[] = [];
  private sent_bytes: int = 0;
  private due_in_race: float = 0.0;

  constructor(own: _Session, owner_key: string) {
    this.session = own;
    this.prefix = owner_key.md5_text();
    for (const file of _InputUpload.files()) {
      if (file.begins_with(this.prefix)) this.take_file(`${_InputUpload.FOLDER}/${file}`);
    }
  }

  add(ticket: string, bytes: PackedByteArray): void {
    this.tickets.append(ticket);
    this.waiting.append(bytes);
    this.due_in_race = this.session.link.awake + _InputUpload.WAIT_AFTER_FINISH_SECONDS;
    _InputUpload.make_room();
    const writer = new _Writer(_InputUpload.FILE_VERSION, _Protocol.PROTOCOL_VERSION);
    writer.text(ticket);
    writer.blob(bytes);
    // Without a disk the upload still goes on.
    const file = FileAccess.open(this.path_of(ticket), FileAccess.WRITE);
    if (file !== null) file.store_buffer(writer.bytes);
  }

  forget(ticket: string): void {
    DirAccess.remove_absolute(this.path_of(ticket));
  }

  /** Due after each poll. Nothing is sent during a run. */
  tend(): void {
    const link = this.session.link;
    if (!this.can_send() || this.session.race.is_running()) return;
    if (link.backlog_seconds() > _InputUpload.MOST_BACKLOG_SECONDS) return;
    if (this.session.race.phase !== _Race.Phase.LOBBY && link.awake < this.due_in_race) return;
    this.due_in_race = link.awake + _InputUpload.CHUNK_SECONDS_IN_RACE;
    this.send_chunk();
  }

  hurry(): void {
    if (!this.can_send() || this.waiting[0].size() - this.sent_bytes > _InputUpload.PARTING_BYTES) return;
    this.session.link.open_window();
    const count: int = this.waiting.size();
    while (this.waiting.size() === count) this.send_chunk();
  }

  private can_send(): boolean {
    const link = this.session.link;
    return !this.waiting.is_empty() && link.state === _Link.State.OPEN && link.agreement.has('inputs');
  }

  private send_chunk(): void {
    const bytes = this.waiting[0];
    const from: int = this.sent_bytes;
    this.sent_bytes = mini(from + _InputUpload.CHUNK_BYTES, bytes.size());
    const is_last: boolean = this.sent_bytes === bytes.size();
    this.session.link.send(new _ClientMessages.Inputs(this.tickets[0], is_last, bytes.slice(from, this.sent_bytes)));
    if (!is_last) return;
    this.tickets.remove_at(0);
    this.waiting.remove_at(0);
    this.sent_bytes = 0;
  }

  private path_of(ticket: string): string {
    return `${_InputUpload.FOLDER}/${this.prefix}-${ticket.md5_text()}`;
  }

  private take_file(path: string): void {
    const reader = new _Reader();
    reader.open(FileAccess.get_file_as_bytes(path), 0, _Protocol.PROTOCOL_VERSION);
    if (reader.u8() !== _InputUpload.FILE_VERSION) return;
    const ticket: string = reader.text();
    const bytes = reader.blob();
    if (reader.failed || bytes.size() > _Protocol.MAX_INPUT_BYTES) return;
    this.tickets.append(ticket);
    this.waiting.append(bytes);
  }

  private static files(): PackedStringArray {
    if (!DirAccess.dir_exists_absolute(_InputUpload.FOLDER)) return PackedStringArray();
    return DirAccess.get_files_at(_InputUpload.FOLDER);
  }

  /** A server that is never joined again must not fill the disk, so the oldest file gives way. */
  private static make_room(): void {
    DirAccess.make_dir_recursive_absolute(_InputUpload.FOLDER);
    const names = _InputUpload.files();
    if (names.size() < _InputUpload.MOST_FILES) return;
    let oldest: string = `${_InputUpload.FOLDER}/${names[0]}`;
    for (const file of names) {
      const path: string = `${_InputUpload.FOLDER}/${file}`;
      if (FileAccess.get_modified_time(path) < FileAccess.get_modified_time(oldest)) oldest = path;
    }
    DirAccess.remove_absolute(oldest);
  }
}
