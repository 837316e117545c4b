import { _GameData } from '../wire/game_data';
import { _Protocol } from '../wire/protocol';
import { _Reader } from '../wire/reader';

/** All of a run but its states, as the server's `run/header-bytes.ts` writes it. A value out of range fails the reader. */
@tool
export class _RunHeader extends RefCounted {
  id: string = '';
  course_name: string = '';
  racer_class: string = '';
  racer_name: string = '';
  racer_data: Dictionary = {};
  slot: int = 0;
  race_seed: int = 0;
  time: float = 0.0;
  /** 0 in 3D. */
  pixels_per_meter: float = 0.0;
  splits: float[] = [];
  mark: Dictionary<string, float> = {};

  read(reader: _Reader): void {
    this.id = _RunHeader.text(reader);
    this.course_name = _RunHeader.text(reader);
    this.racer_class = _RunHeader.text(reader);
    this.racer_name = _RunHeader.text(reader);
    this.read_data(reader);
    // The tick rate and the laps, which the mark holds too.
    _RunHeader.within(reader, reader.unsigned(), 1.0, 1000.0);
    _RunHeader.within(reader, reader.unsigned(), 1.0, 100.0);
    this.slot = reader.unsigned();
    this.race_seed = reader.unsigned();
    // What the referee thought of it, and then the body, which only the server's tools read.
    reader.flag();
    reader.flag();
    const reaches: int = reader.flag() ? 3 : 0;
    this.time = _RunHeader.within(reader, reader.f64(), 0.0, _Protocol.MAX_RUN_SECONDS);
    this.pixels_per_meter = _RunHeader.within(reader, reader.f64(), 0.0, 1000000.0);
    for (const _reach of range(reaches)) _RunHeader.within(reader, reader.f64(), 0.0, 100.0);
    this.read_splits(reader);
    for (const _measure of range(int(_RunHeader.within(reader, reader.unsigned(), 0.0, _Protocol.MAX_RUN_MEASURES)))) {
      const name: string = _RunHeader.text(reader);
      this.mark.set(name, reader.f64());
    }
  }

  private read_data(reader: _Reader): void {
    const json: string = _RunHeader.text(reader);
    if (json === '') return;
    const data: unknown = json.length() > _Protocol.MAX_DATA_BYTES ? null : _GameData.read(json);
    if (gd.typeof(data) === Variant.Type.TYPE_DICTIONARY) this.racer_data = data as Dictionary;
    else reader.fail();
  }

  private read_splits(reader: _Reader): void {
    let milliseconds: int = 0;
    for (const _split of range(int(_RunHeader.within(reader, reader.unsigned(), 1.0, _Protocol.MAX_RUN_SPLITS)))) {
      milliseconds += reader.signed();
      this.splits.append(_RunHeader.within(reader, milliseconds / 1000.0, 0.0, _Protocol.MAX_RUN_SECONDS));
      if (reader.failed) return;
    }
  }

  private static text(reader: _Reader): string {
    const bytes: PackedByteArray = reader.blob();
    if (bytes.size() <= _Protocol.MAX_RUN_TEXT_BYTES && !bytes.has(0)) return bytes.get_string_from_utf8();
    reader.fail();
    return '';
  }

  private static within(reader: _Reader, value: float, least: float, most: float): float {
    return value >= least && value <= most ? value : float(reader.fail());
  }
}
