declare class CSGSphere3D extends CSGPrimitive3D {
  material: Material;
  radial_segments: int;
  radius: float;
  rings: int;
  smooth_faces: boolean;
}
