/** The nodes' way to their editor parts, which are loaded on demand so that a game never pays for them. */
@tool
export class _Editing extends RefCounted {
  /** Keeps the node's warnings and its drawing in the viewport up to date. */
  static attach(node: Node): void {
    node.add_child(_Editing.part('watcher').call('new') as Node, false, Node.INTERNAL_MODE_BACK);
  }

  static warnings(node: Node): PackedStringArray {
    if (!node.is_inside_tree()) return PackedStringArray();
    return _Editing.part('warnings').call('of', node) as PackedStringArray;
  }

  private static part(file: string): Resource {
    return ResourceLoader.load(`res://addons/ghostline/editor/${file}.gd`) as Resource;
  }
}
