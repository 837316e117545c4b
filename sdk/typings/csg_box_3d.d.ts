declare class CSGBox3D extends CSGPrimitive3D {
  material: Material;
  size: Vector3;
}
