export namespace Palette {
  export const INK: Color = Color('#2a2344');
  export const PAPER: Color = Color('#fff8ec');
  export const GOLD: Color = Color('#ffc940');
}

/** The colours that scripts need. Those of scenes and of the theme are in look/. */
export class Palette extends RefCounted {}
