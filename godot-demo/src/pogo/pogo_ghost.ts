export namespace PogoGhost {
  export const OPACITY: float = 0.75;
  export const LONGEST_NAME: int = 16;
}

/** Another racer, as a tinted pogo with a name tag. The client sets the `racer_` members of a ghost scene's root. */
export class PogoGhost extends Node3D {
  racer_name: string = '';
  racer_away: boolean = false;
  racer_data: Dictionary = {};
  @onready private _tag: Label3D = this.get_node('Tag') as Label3D;

  _ready(): void {
    this.set_process(DisplayServer.get_name() !== 'headless');
  }

  paint(color: Color): void {
    const suit = this._glass(color);
    const trim = this._glass(color.lightened(0.65));
    for (const part of this.find_children('*', 'MeshInstance3D')) {
      if (part instanceof MeshInstance3D) part.material_override = part.is_in_group('suit') ? suit : trim;
    }
    this._tag.modulate = color.lightened(0.5);
  }

  _process(_delta: float): void {
    const title = this.racer_name.left(PogoGhost.LONGEST_NAME);
    this._tag.text = this.racer_away ? `${title} (away)` : title;
  }

  private _glass(color: Color): StandardMaterial3D {
    const material = new StandardMaterial3D();
    material.albedo_color = Color(color, PogoGhost.OPACITY);
    material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA;
    material.depth_draw_mode = BaseMaterial3D.DEPTH_DRAW_ALWAYS;
    // A ghost between the camera and the player must not hide the way.
    material.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA;
    material.distance_fade_min_distance = 4.0;
    material.distance_fade_max_distance = 8.0;
    return material;
  }
}
