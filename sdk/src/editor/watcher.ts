import { _Sketch } from './sketch';
import { _Sketch2D } from './sketch_2d';
import { _Sketch3D } from './sketch_3d';
import { _Warnings } from './warnings';

export namespace _Watcher {
  export const DRAWING_SECONDS: float = 0.1;
  export const WARNING_SECONDS: float = 1.0;
}

/**
 * Keeps its parent's warnings and drawing up to date in the editor. It polls, because they depend on other nodes too:
 * their order, their places and their animations.
 */
@tool
export class _Watcher extends Node {
  private _until_drawing: float = 0.0;
  private _until_warning: float = 0.0;
  private _warnings_hash: int = 0;
  private _sketch_hash: int = 0;
  private _kind_hash: int = 0;
  private _canvas: Node | null = null;

  _process(delta: float): void {
    const node = this.get_parent() as Node;
    this._until_drawing -= delta;
    this._until_warning -= delta;
    if (this._until_drawing <= 0.0 && _Sketch.is_drawn(node)) this.redraw(node);
    if (this._until_warning > 0.0) return;
    this._until_warning = _Watcher.WARNING_SECONDS;
    const warnings_hash: int = hash(_Warnings.of(node));
    if (warnings_hash !== this._warnings_hash) node.update_configuration_warnings();
    this._warnings_hash = warnings_hash;
  }

  private redraw(node: Node): void {
    this._until_drawing = _Watcher.DRAWING_SECONDS;
    if (this._canvas === null) {
      if (node instanceof Node2D) this._canvas = new _Sketch2D();
      else this._canvas = new _Sketch3D();
      // An internal child is not listed, copied or saved.
      node.add_child(this._canvas, false, Node.INTERNAL_MODE_BACK);
    }
    // Each kind of zone has its own properties in the inspector.
    if (hash(node.get('kind')) !== this._kind_hash) node.notify_property_list_changed();
    this._kind_hash = hash(node.get('kind'));
    const sketch = new _Sketch(node);
    const sketch_hash: int = hash([sketch.lines, sketch.label, sketch.color, node.get('global_transform')]);
    if (sketch_hash !== this._sketch_hash) this._canvas.call('present', sketch);
    this._sketch_hash = sketch_hash;
  }
}
