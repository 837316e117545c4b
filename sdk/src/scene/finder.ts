import { _Level } from '../course/level';

export namespace _Finder {
  export const CLIENTS: string = _Level.CLIENTS;
  export const REPLAYS: string = '_ghostline_replays';
  export const OVERLAYS: string = '_ghostline_overlays';
}

/** How the addon's nodes find each other when the game has not named them. */
export class _Finder extends RefCounted {
  static course_for(client: Node): Node | null {
    return _Finder.nearest(client, _Level.COURSES);
  }

  /** The group's member that is nearest in the tree, so that each half of a split screen finds its own. */
  static nearest(seeker: Node, group: string): Node | null {
    const members = seeker.get_tree().get_nodes_in_group(group);
    let ancestor: Node | null = seeker;
    while (ancestor !== null) {
      for (const member of members) {
        if (_Level.holds(ancestor, member)) return member;
      }
      ancestor = ancestor.get_parent();
    }
    return null;
  }
}
