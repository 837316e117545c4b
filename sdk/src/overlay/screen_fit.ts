export namespace _ScreenFit {
  /** The screen's shorter side in the overlay's units. On a phone, a unit is then about one density-independent pixel. */
  export const TOUCH_UNITS: float = 390.0;
  export const DESKTOP_UNITS: float = 720.0;
  /** A small window or a pixel-art viewport gets at least this many pixels to a unit, so that text stays legible. */
  export const LEAST_PIXELS_PER_UNIT: float = 0.75;
  export const MARGIN_UNITS: float = 10.0;
}

/** Where on a viewport the overlay may draw, and how large. */
export class _ScreenFit extends RefCounted {
  /** In the viewport's canvas. */
  area: Rect2;
  canvas_per_unit: float;
  pixels_per_unit: float;

  constructor(canvas: Rect2, safe: Rect2, pixels_per_canvas: float, is_touch: boolean) {
    const units: float = is_touch ? _ScreenFit.TOUCH_UNITS : _ScreenFit.DESKTOP_UNITS;
    const least: float = _ScreenFit.LEAST_PIXELS_PER_UNIT / pixels_per_canvas;
    this.canvas_per_unit = maxf(minf(canvas.size.x, canvas.size.y) / units, least);
    this.pixels_per_unit = this.canvas_per_unit * pixels_per_canvas;
    const usable = canvas.intersects(safe) ? canvas.intersection(safe) : canvas;
    this.area = usable.grow(-_ScreenFit.MARGIN_UNITS * this.canvas_per_unit);
  }

  static of(viewport: Viewport): _ScreenFit {
    const canvas = viewport.get_visible_rect();
    const to_screen = viewport.get_screen_transform();
    let safe = canvas;
    // On a desktop the safe area is about the monitor, not the window.
    if (OS.has_feature('mobile')) {
      const pixels = Rect2(DisplayServer.get_display_safe_area());
      const bottom: float = DisplayServer.window_get_size().y - DisplayServer.virtual_keyboard_get_height();
      const above_keyboard = pixels.grow_side(Side.SIDE_BOTTOM, minf(bottom - pixels.end.y, 0.0));
      safe = gd.ops.mul(to_screen.affine_inverse(), above_keyboard.abs()) as Rect2;
    }
    const is_stretched_image =
      viewport instanceof Window && viewport.content_scale_mode === Window.CONTENT_SCALE_MODE_VIEWPORT;
    const pixels_per_canvas: float = is_stretched_image
      ? 1.0
      : maxf(viewport.get_final_transform().get_scale().y, 0.25);
    return new _ScreenFit(canvas, safe, pixels_per_canvas, DisplayServer.is_touchscreen_available());
  }
}
