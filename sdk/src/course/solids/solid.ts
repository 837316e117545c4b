export namespace _Solid {
  export enum Kind {
    FIXED,
    PASSABLE,
    LOOSE,
  }
}

/** One collision shape of the level. */
@tool
export class _Solid extends RefCounted {
  /** A Shape3D, a Shape2D, or the root of a CSG tree. */
  source: Resource | Node | null;
  source_id: int = 0;
  /** In metres, in the world or in its mover's frame. */
  transform: Transform3D;
  kind: _Solid.Kind;
  /** The index of its moving body, or -1. */
  mover: int = -1;
  body_id: int = 0;
  /** For a door: the indexes of the zones that open it. */
  opened_by: int[] = [];
  /** Disabled or one-way, for any racer. */
  is_open: boolean = false;
  /** Part of a rigid or character body. */
  is_dynamic: boolean = false;

  /** Counts in the course's summary. */
  is_summed: boolean = true;
  /** The diagonal of a static solid. */
  meters: float = 0.0;
  /** Of a static solid's shape: its bounds, and what else tells it from others in the layout. */
  size: Vector3 = Vector3.ZERO;
  sample: Vector3 = Vector3.ZERO;
  /** A clause for the developer. */
  why_loose: string = 'solids were added, moved or freed after the level was loaded';

  constructor(shape: Resource | Node | null, placed: Transform3D, blocks: boolean) {
    this.source = shape;
    if (shape !== null) this.source_id = shape.get_instance_id();
    this.transform = placed;
    this.kind = blocks ? _Solid.Kind.FIXED : _Solid.Kind.PASSABLE;
  }
}
