/** The warnings that Godot gives by default, and untyped declarations. */
const WARNINGS = `assert_always_false assert_always_true confusable_capture_reassignment confusable_identifier
  confusable_local_declaration confusable_local_usage deprecated_keyword empty_file enum_variable_without_default
  incompatible_ternary int_as_enum_without_cast int_as_enum_without_match integer_division missing_tool
  narrowing_conversion redundant_await redundant_static_unload shadowed_global_identifier shadowed_variable
  shadowed_variable_base_class standalone_expression standalone_ternary static_called_on_instance unassigned_variable
  unassigned_variable_op_assign unreachable_code unreachable_pattern untyped_declaration unused_local_constant
  unused_parameter unused_private_class_variable unused_signal unused_variable`.split(/\s+/);

/** Project settings by full path, such as `physics/common/physics_ticks_per_second`. */
export type Settings = Record<string, unknown>;

/** Godot prints warnings only to a debugger, so they are made errors: in generated code, not in a test's own. */
export const STRICT_SETTINGS: Settings = {
  'debug/gdscript/warnings/directory_rules': { 'res://': 0, 'res://addons/ghostline': 1, 'res://scripts': 1 },
  ...Object.fromEntries(WARNINGS.map((name) => [`debug/gdscript/warnings/${name}`, 2])),
};

export function settingsText(settings: Settings): string {
  return Object.entries(settings)
    .map(([path, value]) => `${path.replace(/^(\w+)\//, '[$1]\n')}=${JSON.stringify(value)}\n`)
    .join('');
}

/** The index of global classes that `godot --import` takes 5 s to write. `scripts` holds texts by path. */
export function classCacheText(scripts: Map<string, string>): string {
  const baseOf = (script: string): string => {
    const base = script.match(/^(?:class_name \w+ )?extends (\S+)/m)?.[1] ?? 'RefCounted';
    const path = base.match(/^"res:\/\/(.*)"$/)?.[1];
    return path ? baseOf(scripts.get(path) ?? '') : base;
  };
  const classes = [...scripts].flatMap(([path, script]) => {
    const name = script.match(/^class_name (\w+)/m)?.[1];
    const flags = `"is_abstract": ${/^@abstract\n(extends|class_name)/m.test(script)}, "is_tool": ${/^@tool/m.test(script)}`;
    const place = `"language": &"GDScript", "path": "res://${path}", "icon": ""`;
    return name ? [`{"base": &"${baseOf(script)}", "class": &"${name}", ${flags}, ${place}}`] : [];
  });
  return `list=[${classes.join(',\n')}]\n`;
}
