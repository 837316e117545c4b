declare class CSGCylinder3D extends CSGPrimitive3D {
  cone: boolean;
  height: float;
  material: Material;
  radius: float;
  sides: int;
  smooth_faces: boolean;
}
