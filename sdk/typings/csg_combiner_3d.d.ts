declare class CSGCombiner3D extends CSGShape3D {}
