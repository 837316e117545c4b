declare class RegExMatch extends RefCounted {
  names: Dictionary;
  strings: PackedStringArray;
  subject: string;
  get_end(name?: unknown): int;
  get_group_count(): int;
  get_start(name?: unknown): int;
  get_string(name?: unknown): string;
}
