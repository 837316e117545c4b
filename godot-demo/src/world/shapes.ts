/** Makes the meshes that dress a course. None of them collides, and none is saved with the scene. */
export class Shapes extends RefCounted {
  /** A headless racer draws nothing, so it skips the dressing. */
  static are_drawn(): boolean {
    return DisplayServer.get_name() !== 'headless';
  }

  static add(parent: Node, mesh: Mesh, material: Material | null, at: Vector3): MeshInstance3D {
    const instance = new MeshInstance3D();
    instance.mesh = mesh;
    instance.material_override = material;
    instance.position = at;
    parent.add_child(instance);
    return instance;
  }

  static box(size: Vector3): BoxMesh {
    const mesh = new BoxMesh();
    mesh.size = size;
    return mesh;
  }

  static cone(top_radius: float, bottom_radius: float, height: float, sides: int): CylinderMesh {
    const mesh = new CylinderMesh();
    mesh.top_radius = top_radius;
    mesh.bottom_radius = bottom_radius;
    mesh.height = height;
    mesh.radial_segments = sides;
    mesh.rings = 0;
    return mesh;
  }

  static ball(radius: float): SphereMesh {
    const mesh = new SphereMesh();
    mesh.radius = radius;
    mesh.height = 2.0 * radius;
    mesh.radial_segments = 20;
    mesh.rings = 10;
    return mesh;
  }

  static paint(color: Color): StandardMaterial3D {
    const material = new StandardMaterial3D();
    material.albedo_color = color;
    return material;
  }
}
