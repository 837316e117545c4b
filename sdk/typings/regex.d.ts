declare class RegEx extends RefCounted {
  clear(): void;
  compile(pattern: string, show_error?: boolean): int;
  static create_from_string(pattern: string, show_error?: boolean): RegEx;
  get_group_count(): int;
  get_names(): PackedStringArray;
  get_pattern(): string;
  is_valid(): boolean;
  search(subject: string, offset?: int, end?: int): RegExMatch | null;
  search_all(subject: string, offset?: int, end?: int): RegExMatch[];
  sub(subject: string, replacement: string, all?: boolean, offset?: int, end?: int): string;
}
