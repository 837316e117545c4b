export namespace Palette {
  export const INK: Color = Color('#2a2344');
  export const PAPER: Color = Color('#fff8ec');
  export const MUTED: Color = Color('#bcb3dc');
  export const GOLD: Color = Color('#ffc940');
  export const CORAL: Color = Color('#ff6b6b');
  export const MINT: Color = Color('#6fe3b4');
  export const GHOSTS: string[] = [
    '#4db5ff',
    '#b583ff',
    '#ff7fc4',
    '#ffd84d',
    '#35dcd2',
    '#6f7dff',
    '#ffffff',
    '#b6e848',
  ];
}

/** The colours that scripts need. Those of scenes and of the theme are in look/. */
export class Palette extends RefCounted {
  static of_ghost(racer_id: int): Color {
    return Color(Palette.GHOSTS[racer_id % Palette.GHOSTS.size()]);
  }
}
