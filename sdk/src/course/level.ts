/** What this folder reads of a GhostlineCourse. The node imports the folder, so the folder cannot name its class. */
export interface CourseNode extends Node {
  start: Node | null;
  grid: Node | null;
  bot_path: Node | null;
  bots_hop: boolean;
  classes: Dictionary;
  laps: int;
  tuning: Resource | null;
  course_name: string;
  time_limit_seconds: float;
  pixels_per_meter: float;
  check_surfaces: boolean;
}

export namespace _Level {
  export const CLIENTS = '_ghostline_clients';
  export const COURSES = '_ghostline_courses';
  export const GATES = '_ghostline_gates';
  export const RESPAWN_POINTS = '_ghostline_respawn_points';
  export const ZONES = '_ghostline_zones';
  export const MOVERS = '_ghostline_movers';
  /** The metadata that marks ghosts and their stage, which are part of neither the level nor the racer. */
  export const GHOST_KEY: string = '_ghostline_ghost';
}

/** Finds the nodes that make up a course's level, wherever they stand in the tree. */
@tool
export class _Level extends RefCounted {
  /** Whether `node` is `ancestor` or lies under it. */
  static holds(ancestor: Node, node: Node): boolean {
    return ancestor === node || ancestor.is_ancestor_of(node);
  }

  static is_2d(course: CourseNode): boolean {
    return is_instance_valid(course.start) && course.start instanceof Node2D;
  }

  static course_around(node: Node): Node | null {
    let around: Node | null = node.get_parent();
    while (around !== null && !around.is_in_group(_Level.COURSES)) around = around.get_parent();
    return around;
  }

  /** The nodes of a group that share a world with `course` and have no other course nearer, in tree order. */
  static members(course: Node, group: string): Node[] {
    const found: Node[] = [];
    if (!course.is_inside_tree()) return found;
    const courses = course.get_tree().get_nodes_in_group(_Level.COURSES);
    for (const node of course.get_tree().get_nodes_in_group(group)) {
      if (_Level.is_nearest(course, node, courses)) found.append(node);
    }
    return found;
  }

  private static is_nearest(course: Node, node: Node, courses: Node[]): boolean {
    if (!_Level.share_world(course, node, false) && !_Level.share_world(course, node, true)) return false;
    let around: Node | null = node;
    while (around !== null && !_Level.holds(around, course)) {
      for (const other of courses) {
        if (_Level.holds(around, other)) return false;
      }
      around = around.get_parent();
    }
    return true;
  }

  /** Split screens are several viewports on one world. */
  static share_world(a: Node, b: Node, is_2d: boolean): boolean {
    const first = a.get_viewport();
    const second = b.get_viewport();
    if (first === second) return true;
    if (first === null || second === null) return false;
    return is_2d ? first.find_world_2d() === second.find_world_2d() : first.find_world_3d() === second.find_world_3d();
  }

  /** `root` and all under it, in tree order. */
  static subtree(root: Node): Node[] {
    const nodes: Node[] = [root];
    nodes.append_array(root.find_children('*', '', true, false));
    return nodes;
  }

  /** A joint in use listens for its bodies to leave the tree, which spares a search of the whole level. */
  static joints_on(body: Node): Node[] {
    const joints: Node[] = [];
    for (const connection of body.get_signal_connection_list('tree_exiting')) {
      const listener = ((connection as Dictionary).get('callable') as Callable).get_object();
      if (listener instanceof Joint3D || listener instanceof Joint2D) joints.append(listener);
    }
    return joints;
  }

  /** The other body of one of the `joints_on` this one. */
  static other_end(joint: Node, body: Node): Node | null {
    const first: Node | null = joint.get_node_or_null(joint.get('node_a') as NodePath);
    return first === body ? joint.get_node_or_null(joint.get('node_b') as NodePath) : first;
  }

  /** Whether the node itself gives the physics engine something to collide with. */
  static is_body(node: Node): boolean {
    if (node instanceof CSGShape3D) return node.use_collision && !(node.get_parent() instanceof CSGShape3D);
    if (_Level.is_tiled(node)) return true;
    return node instanceof PhysicsBody3D || node instanceof PhysicsBody2D;
  }

  static is_tiled(node: Node): boolean {
    return node instanceof GridMap || node instanceof TileMapLayer;
  }

  static is_animatable(node: Node): boolean {
    return node instanceof AnimatableBody3D || node instanceof AnimatableBody2D;
  }

  static is_character(node: Node): boolean {
    return node instanceof CharacterBody3D || node instanceof CharacterBody2D;
  }

  /** A body that physics or a controller moves. */
  static is_dynamic(node: Node): boolean {
    if (node instanceof PhysicsBody3D) return !(node instanceof StaticBody3D);
    return node instanceof PhysicsBody2D && !(node instanceof StaticBody2D);
  }

  /** The node that an animation's track acts on. */
  static track_target(mixer: AnimationMixer, animation: Animation, track: int): Node | null {
    const root = mixer.get_node_or_null(mixer.root_node);
    if (root === null || !animation.track_is_enabled(track)) return null;
    return gd.as(root.get_node_or_null(animation.track_get_path(track)), Node);
  }

  /** The node that a RemoteTransform moves. */
  static remote_target(node: Node): Node | null {
    if (node instanceof RemoteTransform3D) return gd.as(node.get_node_or_null(node.remote_path), Node);
    if (node instanceof RemoteTransform2D) return gd.as(node.get_node_or_null(node.remote_path), Node);
    return null;
  }

  /** A node's name, unless Godot made it up: such a name differs from run to run. */
  static stable_name(node: Node, fallback: string): string {
    const given = String(node.name);
    return given.is_empty() || given.begins_with('@') ? fallback : given.left(100);
  }
}
