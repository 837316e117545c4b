import { _NameLabel } from './name_label';

export namespace _GhostSkin {
  export const PLAIN_COLOR = Color(0.75, 0.85, 1.0);
  export const COLOR_PARAMETERS = ['albedo', 'albedo_color', 'color', 'base_color'];
  export const TEXTURE_PARAMETERS = ['texture_albedo', 'albedo_texture', 'main_texture'];

  /** A material that is swapped for a translucent one. */
  export class Slot extends RefCounted {
    node: Node | null = null;
    property: string = '';
    original: unknown = null;
  }
}

/**
 * Makes a ghost translucent. It swaps materials, because the Compatibility renderer ignores a mesh's `transparency`.
 * A fully opaque ghost has its own materials back.
 */
export class _GhostSkin extends RefCounted {
  private _ghost: Node;
  /** The ghost has faded out when the camera is this near. */
  private _near_meters: float;
  private _swapped: boolean = false;
  private _slots: _GhostSkin.Slot[] = [];
  /** The translucent twin of each material. */
  private _twins: Dictionary = {};
  /** The alpha of each colour that fades, by its object and then its property. */
  private _alphas: Dictionary = {};

  constructor(ghost: Node, near_meters: float) {
    this._ghost = ghost;
    this._near_meters = near_meters;
  }

  set_opacity(opacity: float): void {
    if (opacity < 1.0 && !this._swapped) this._swap();
    for (const object of this._alphas.keys()) {
      if (!is_instance_valid(object)) continue;
      const alphas: Dictionary = this._alphas.get(object) as Dictionary;
      for (const property of alphas.keys()) {
        (object as GodotObject).set_indexed(NodePath(`${property}:a`), (alphas.get(property) as float) * opacity);
      }
    }
    if (opacity >= 1.0) this._restore();
  }

  private _restore(): void {
    for (const slot of this._slots) {
      if (is_instance_valid(slot.node) && slot.node !== null) slot.node.set(slot.property, slot.original);
    }
    this._swapped = false;
    this._slots.clear();
    this._twins.clear();
    this._alphas.clear();
  }

  private _swap(): void {
    this._swapped = true;
    if (this._ghost instanceof CanvasItem) {
      this._fade(this._ghost, 'modulate');
      return;
    }
    this._swap_on(this._ghost);
    for (const node of this._ghost.find_children('*', 'GeometryInstance3D', true, false)) this._swap_on(node);
  }

  private _swap_on(node: Node): void {
    if (!(node instanceof GeometryInstance3D) || node.name === _NameLabel.NODE_NAME) return;
    if (node.material_overlay !== null) this._put(node, 'material_overlay', null);
    if (node.material_override !== null) this._put(node, 'material_override', this._twin_of(node.material_override));
    else if (node instanceof SpriteBase3D) this._fade(node, 'modulate');
    else if (node instanceof Label3D) {
      this._fade(node, 'modulate');
      this._fade(node, 'outline_modulate');
    } else if (node instanceof MeshInstance3D) {
      for (const surface of range(node.get_surface_override_material_count())) {
        this._put(node, `surface_material_override/${surface}`, this._twin_of(node.get_active_material(surface)));
      }
    } else if (node instanceof MultiMeshInstance3D) {
      const mesh = node.multimesh === null ? null : node.multimesh.mesh;
      const material = mesh !== null && mesh.get_surface_count() > 0 ? mesh.surface_get_material(0) : null;
      this._put(node, 'material_override', this._twin_of(material));
    } else if (node.is_class('CSGPrimitive3D')) {
      this._put(node, 'material', this._twin_of(gd.as(node.get('material'), Material)));
    }
  }

  private _put(node: Node, property: string, material: Material | null): void {
    const slot = new _GhostSkin.Slot();
    slot.node = node;
    slot.property = property;
    slot.original = node.get(property);
    this._slots.append(slot);
    node.set(property, material);
  }

  private _fade(object: GodotObject, property: string): void {
    const alphas: Dictionary = this._alphas.get_or_add(object, {}) as Dictionary;
    const color: Color = object.get(property) as Color;
    alphas.set(property, color.a);
  }

  private _twin_of(material: Material | null): Material {
    if (this._twins.has(material)) return this._twins.get(material) as Material;
    const twin: BaseMaterial3D =
      material instanceof BaseMaterial3D ? (material.duplicate() as BaseMaterial3D) : this._likeness_of(material);
    twin.next_pass = null;
    twin.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA;
    twin.distance_fade_mode = BaseMaterial3D.DISTANCE_FADE_PIXEL_ALPHA;
    twin.distance_fade_min_distance = this._near_meters;
    twin.distance_fade_max_distance = this._near_meters * 2.5;
    this._twins.set(material, twin);
    this._fade(twin, 'albedo_color');
    return twin;
  }

  /** A shader cannot be made translucent from outside, so its colour and texture go on a plain material. */
  private _likeness_of(material: Material | null): BaseMaterial3D {
    const likeness = new StandardMaterial3D();
    likeness.albedo_color = _GhostSkin.PLAIN_COLOR;
    if (!(material instanceof ShaderMaterial)) return likeness;
    for (const parameter of _GhostSkin.TEXTURE_PARAMETERS) {
      const texture: unknown = material.get_shader_parameter(parameter);
      if (!(texture instanceof Texture2D)) continue;
      likeness.albedo_texture = texture;
      likeness.albedo_color = Color.WHITE;
    }
    for (const parameter of _GhostSkin.COLOR_PARAMETERS) {
      const color: unknown = material.get_shader_parameter(parameter);
      if (gd.typeof(color) === Variant.Type.TYPE_COLOR) likeness.albedo_color = color as Color;
    }
    return likeness;
  }
}
