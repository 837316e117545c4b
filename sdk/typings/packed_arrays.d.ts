// Godot indexes packed arrays faster than it calls their `get` and `set`.
declare interface PackedByteArray {
  [index: int]: int;
}
declare interface PackedInt32Array {
  [index: int]: int;
}
declare interface PackedInt64Array {
  [index: int]: int;
}
declare interface PackedFloat32Array {
  [index: int]: float;
}
declare interface PackedFloat64Array {
  [index: int]: float;
}
declare interface PackedStringArray {
  [index: int]: string;
}
declare interface PackedVector2Array {
  [index: int]: Vector2;
}
declare interface PackedVector3Array {
  [index: int]: Vector3;
}
declare interface PackedColorArray {
  [index: int]: Color;
}
