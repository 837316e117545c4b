import { _SceneBinding } from '../scene/scene_binding';
import { _Protocol } from '../wire/protocol';

export namespace _Listed {
  /** The engine's own actions that Godot's templates move with. The others work menus and text fields. */
  export const STEERING_UI_ACTIONS: string[] = ['ui_left', 'ui_right', 'ui_up', 'ui_down', 'ui_accept', 'ui_select'];
}

/** What a game lists as its input. Nothing else is recorded, and a recording can set nothing else. */
export class _Listed extends RefCounted {
  static actions(client: ClientNode): string[] {
    const names: string[] = [];
    for (const action of InputMap.get_actions()) {
      const title: string = str(action);
      const is_usual: boolean = !title.begins_with('ui_') || _Listed.STEERING_UI_ACTIONS.has(title);
      if (client.recorded_actions.is_empty() ? is_usual : client.recorded_actions.has(title)) names.append(title);
    }
    return names;
  }

  /** What is wrong with the client's lists, or "". */
  static problem(client: ClientNode): string {
    for (const title of client.recorded_actions) {
      if (!InputMap.has_action(title)) return `recorded_actions names "${title}", which is not in the input map`;
    }
    if (_Listed.actions(client).size() > _Protocol.MAX_RECORDED_ACTIONS)
      return `at most ${_Protocol.MAX_RECORDED_ACTIONS} actions can be recorded. List those that move the racer in recorded_actions`;
    if (client.recorded_properties.size() > _Protocol.MAX_RECORDED_PROPERTIES)
      return `recorded_properties may hold ${_Protocol.MAX_RECORDED_PROPERTIES} at most`;
    return '';
  }

  /** The node that has a listed property, or null. */
  static owner_of(scene: _SceneBinding, path: NodePath): Node | null {
    if (scene.racer === null || scene.parts === null || path.get_subname_count() === 0) return null;
    const names: string = path.get_name_count() === 0 ? '.' : str(path.get_concatenated_names());
    return scene.parts.node_at(NodePath(path.is_absolute() ? `/${names}` : names), path.get_concatenated_subnames());
  }

  static property_of(path: NodePath): NodePath {
    return NodePath(str(path.get_concatenated_subnames()));
  }

  /** Empty for a type that cannot be recorded. */
  static numbers_of(value: unknown): PackedFloat32Array {
    const type: int = gd.typeof(value);
    if (type === Variant.Type.TYPE_BOOL || type === Variant.Type.TYPE_INT || type === Variant.Type.TYPE_FLOAT)
      return PackedFloat32Array([float(value as float)]);
    const numbers = PackedFloat32Array();
    for (const index of range(_Listed.width_of(type))) numbers.append((value as float[])[index]);
    return numbers;
  }

  /** A value of the same type as `present`, so that a recording cannot choose the type. */
  static value_like(present: unknown, numbers: PackedFloat32Array): unknown {
    const type: int = gd.typeof(present);
    if (numbers.is_empty() || numbers.size() !== _Listed.numbers_of(present).size()) return present;
    if (type === Variant.Type.TYPE_VECTOR2) return Vector2(numbers[0], numbers[1]);
    if (type === Variant.Type.TYPE_VECTOR3) return Vector3(numbers[0], numbers[1], numbers[2]);
    if (type === Variant.Type.TYPE_QUATERNION)
      return Quaternion(numbers[0], numbers[1], numbers[2], numbers[3]).normalized();
    return type_convert(numbers[0], type);
  }

  private static width_of(type: int): int {
    if (type === Variant.Type.TYPE_VECTOR2) return 2;
    if (type === Variant.Type.TYPE_VECTOR3) return 3;
    return type === Variant.Type.TYPE_QUATERNION ? 4 : 0;
  }
}
