declare class CSGPrimitive3D extends CSGShape3D {
  flip_faces: boolean;
}
