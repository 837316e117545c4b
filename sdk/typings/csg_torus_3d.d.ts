declare class CSGTorus3D extends CSGPrimitive3D {
  inner_radius: float;
  material: Material;
  outer_radius: float;
  ring_sides: int;
  sides: int;
  smooth_faces: boolean;
}
