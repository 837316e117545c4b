import { _Level } from '../course/level';

export namespace _Visuals {
  export const REST_KEY: string = '_ghostline_rest_transform';
  export const DRAWN_CLASSES = [
    'MeshInstance3D',
    'MultiMeshInstance3D',
    'CSGShape3D',
    'SpriteBase3D',
    'Sprite2D',
    'AnimatedSprite2D',
    'Polygon2D',
    'Line2D',
    'MeshInstance2D',
    'ColorRect',
    'TextureRect',
    'NinePatchRect',
  ];
  export const RIG_CLASSES = [
    'Skeleton3D',
    'SkeletonModifier3D',
    'SpringBoneCollision3D',
    'BoneAttachment3D',
    'Skeleton2D',
    'Bone2D',
    'AnimationMixer',
  ];
  /** Modifiers that follow this player's physics or headset. */
  export const LOCAL_RIG_CLASSES = ['PhysicalBoneSimulator3D', 'XRBodyModifier3D', 'XRHandModifier3D'];
}

/** Tells which nodes of a racer make up its looks. */
export class _Visuals extends RefCounted {
  /** The racer and its descendants, nearest first, without what hangs on a camera or stays behind in the world. */
  static nodes_of(racer: Node): Node[] {
    const nodes: Node[] = [racer];
    let index: int = 0;
    while (index < nodes.size()) {
      for (const child of nodes[index].get_children()) {
        if (_Visuals.belongs(child, racer)) nodes.append(child);
      }
      index += 1;
    }
    return nodes;
  }

  static belongs(node: Node, racer: Node): boolean {
    if (node instanceof Camera3D || node instanceof Camera2D) return false;
    if (node instanceof CanvasLayer || node instanceof Viewport || node.has_meta(_Level.GHOST_KEY)) return false;
    if (node instanceof Node3D) return racer instanceof Node3D && !node.top_level;
    if (node instanceof CanvasItem) return racer instanceof CanvasItem && !node.top_level;
    return true;
  }

  static is_drawn(node: Node): boolean {
    return _Visuals._is_one_of(node, _Visuals.DRAWN_CLASSES);
  }

  static is_rig(node: Node): boolean {
    return _Visuals._is_one_of(node, _Visuals.RIG_CLASSES) && !_Visuals._is_one_of(node, _Visuals.LOCAL_RIG_CLASSES);
  }

  static shows_something(node: Node): boolean {
    for (const part of _Visuals.nodes_of(node)) {
      if (_Visuals.is_drawn(part)) return true;
    }
    return false;
  }

  /** Notes a part's transform when it is first seen, before the player has turned or squashed it. */
  static remember_rest(node: Node): void {
    if (!node.has_meta(_Visuals.REST_KEY)) node.set_meta(_Visuals.REST_KEY, node.get('transform'));
  }

  /** The box around what is drawn, in the frame of `root`'s parent. In 2D it is flat, and in pixels. */
  static bounds_of(root: Node): AABB {
    let bounds: AABB = _Visuals._own_bounds(root);
    for (const child of root.get_children()) {
      const part: AABB = _Visuals.bounds_of(child);
      if (part.has_surface()) bounds = bounds.has_surface() ? bounds.merge(part) : part;
    }
    if (root instanceof Node3D) return gd.ops.mul(root.transform, bounds);
    if (!(root instanceof CanvasItem)) return bounds;
    const flat: Rect2 = Rect2(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y);
    return _Visuals._box(gd.ops.mul(root.get_transform(), flat));
  }

  private static _own_bounds(node: Node): AABB {
    if (node instanceof GeometryInstance3D) return node.get_aabb();
    if (node instanceof Sprite2D && node.texture !== null) return _Visuals._box(node.get_rect());
    if (node instanceof Control) return _Visuals._box(Rect2(Vector2.ZERO, node.size));
    if (node instanceof Polygon2D) {
      let outline: Rect2 = Rect2();
      for (const point of node.polygon) outline = outline.expand(point);
      return _Visuals._box(outline);
    }
    if (!(node instanceof AnimatedSprite2D)) return AABB();
    const frames = node.sprite_frames;
    if (frames === null || !frames.has_animation(node.animation)) return AABB();
    const texture = frames.get_frame_count(node.animation) > 0 ? frames.get_frame_texture(node.animation, 0) : null;
    if (texture === null) return AABB();
    const size: Vector2 = texture.get_size();
    const corner: Vector2 = node.centered ? gd.ops.sub(node.offset, gd.ops.div(size, 2.0)) : node.offset;
    return _Visuals._box(Rect2(corner, size));
  }

  private static _box(rect: Rect2): AABB {
    return AABB(Vector3(rect.position.x, rect.position.y, 0.0), Vector3(rect.size.x, rect.size.y, 0.0));
  }

  private static _is_one_of(node: Node, classes: Array<string>): boolean {
    for (const name of classes) {
      if (node.is_class(name)) return true;
    }
    return false;
  }
}
