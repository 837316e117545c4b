/** What a gate looks like. The next one lights up. */
export class GateArch extends Node3D {
  @exports lit: Material | null = null;

  set_title(title: string): void {
    (this.get_node('Title') as Label3D).text = title;
  }

  set_next(is_next: boolean): void {
    (this.get_node('Veil') as Node3D).visible = is_next;
    for (const part of (this.get_node('Frame') as Node).get_children()) {
      if (part instanceof MeshInstance3D) part.material_override = is_next ? this.lit : null;
    }
  }
}
