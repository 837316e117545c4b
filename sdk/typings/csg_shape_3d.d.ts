declare class CSGShape3D extends GeometryInstance3D {
  static readonly OPERATION_UNION: int;
  static readonly OPERATION_INTERSECTION: int;
  static readonly OPERATION_SUBTRACTION: int;
  calculate_tangents: boolean;
  collision_layer: int;
  collision_mask: int;
  collision_priority: float;
  operation: int;
  snap: float;
  use_collision: boolean;
  bake_collision_shape(): ConcavePolygonShape3D;
  bake_static_mesh(): ArrayMesh;
  get_collision_layer_value(layer_number: int): boolean;
  get_collision_mask_value(layer_number: int): boolean;
  get_meshes(): unknown[];
  is_root_shape(): boolean;
  set_collision_layer_value(layer_number: int, value: boolean): void;
  set_collision_mask_value(layer_number: int, value: boolean): void;
}
