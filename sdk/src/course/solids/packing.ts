import { _Job } from '../../work/job';
import { _CourseVersions } from '../course_versions';

export namespace _Packing {
  export const ITEMS_A_STEP: int = 64;

  export enum Form {
    WIRE,
    WIRE_OF_PROTOCOL_2,
    /** Numbers have fewer digits there. */
    FILE,
  }
}

/** Writes a geometry as JSON a piece at a time, to the very text of `JSON.stringify`. */
@tool
export class _Packing extends RefCounted {
  text: PackedByteArray = PackedByteArray();
  private _form: _Packing.Form;
  private _job: _Job;
  /** What goes before the next value. */
  private _separator: string = '';

  constructor(geometry: Dictionary, form: _Packing.Form, job: _Job) {
    this._form = form;
    this._job = job;
    this.put_all('{', geometry.keys(), this.put_list.bind(geometry), '}');
  }

  private put_list(key: string, geometry: Dictionary): void {
    this.put_all(`"${key}":[`, geometry.get(key) as unknown[], this.put_item.bind(key), ']');
  }

  private put_item(item: Dictionary, list: string): void {
    const is_old: boolean = this._form === _Packing.Form.WIRE_OF_PROTOCOL_2;
    const fields = is_old ? _CourseVersions.item_for_protocol_2(item, list) : item;
    if (fields.has('points') || fields.has('poses')) this.put_all('{', fields.keys(), this.put_field.bind(fields), '}');
    else this.put(this.json_of(fields), ',');
  }

  private put_field(key: string, fields: Dictionary): void {
    const value: unknown = fields.get(key);
    if (gd.typeof(value) < Variant.Type.TYPE_ARRAY) this.put(`"${key}":${this.json_of(value)}`, ',');
    else this.put_all(`"${key}":[`, range(0, len(value), _Packing.ITEMS_A_STEP), this.put_slice.bind(value), ']');
  }

  /** `values` is an array, packed or not. */
  private put_slice(first: int, values: unknown): void {
    const slice: Callable = Callable.create(values, 'slice');
    this.put(
      this.json_of(slice.call(first, first + _Packing.ITEMS_A_STEP))
        .substr(1)
        .left(-1),
      ',',
    );
  }

  private put_all(opening: string, items: unknown[], put_one: Callable, closing: string): void {
    this.put(opening, '');
    this._job.each(items, put_one);
    this._job.add(this.close.bind(closing));
  }

  private close(closing: string): void {
    this._separator = '';
    this.put(closing, ',');
  }

  private put(piece: string, next_separator: string): void {
    this.text.append_array((this._separator + piece).to_utf8_buffer());
    this._separator = next_separator;
  }

  private json_of(value: unknown): string {
    return JSON.stringify(value, '', false, this._form !== _Packing.Form.FILE);
  }
}
