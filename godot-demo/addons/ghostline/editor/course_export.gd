# Generated from sdk/src/editor/course_export.ts. Edit that file, not this one.
## Runs a scene offline until its course stands, writes the course file, and quits: with 0, or with 2 and a cause.
extends RefCounted

const _CourseExport := preload("res://addons/ghostline/editor/course_export.gd")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _Level := preload("res://addons/ghostline/course/level.gd")
const _Problems := preload("res://addons/ghostline/course/problems.gd")
const _Racers := preload("res://addons/ghostline/course/solids/racers.gd")

const USAGE := "godot --headless --path GAME --script addons/ghostline/export_course.gd -- SCENE OUT.json"

## Long enough for deferred calls, CSG and tile maps to have built their parts.
const SETTLING_FRAMES: int = 3

## How long a scene may take to add its course.
const MAX_WAIT_FRAMES: int = 300

func run(tree: SceneTree, args: PackedStringArray) -> void:
	var problem: String = await export_scene(tree, args)
	if not problem.is_empty():
		printerr("Ghostline: " + str(problem))
	tree.quit(0 if problem.is_empty() else 2)

func export_scene(tree: SceneTree, args: PackedStringArray) -> String:
	if args.size() != 2:
		return "name a scene and the file to write: " + str(_CourseExport.USAGE)
	var path: String = args.get(0) if args.get(0).begins_with("uid://") else ProjectSettings.localize_path(args.get(0))
	if not ResourceLoader.exists(path):
		return "there is no scene at " + str(path) + ". Give its path inside the project."
	var scene: Resource = ResourceLoader.load(path)
	if not (scene is PackedScene) or not scene.can_instantiate():
		return "" + str(path) + " does not load as a scene. If the project is a fresh copy, run Godot on it once with --import."
	# Clients see this, and stay offline.
	Engine.set_meta("ghostline_offline", true)
	await tree.process_frame
	tree.change_scene_to_packed(scene)
	for _frame in range(_CourseExport.MAX_WAIT_FRAMES):
		var found: GhostlineCourse = _CourseExport.course_in(tree)
		if found != null and _Problems.of_course(found).is_empty():
			break
		await tree.process_frame
	for _frame in range(_CourseExport.SETTLING_FRAMES):
		await tree.process_frame
	var course: GhostlineCourse = _CourseExport.course_in(tree)
	if course == null:
		return _CourseExport.why_no_course(tree, path)
	if not _Problems.of_course(course).is_empty():
		return "" + str(path) + ": " + str(_Problems.of_course(course))
	return _CourseExport.write(course, args.get(1))

## The only course, or the one that the scene's client races.
static func course_in(tree: SceneTree) -> GhostlineCourse:
	var courses: Array = tree.get_nodes_in_group(_Level.COURSES)
	if courses.size() == 1:
		return courses[0]
	for node: Node in tree.get_nodes_in_group(_Level.CLIENTS):
		if is_instance_valid(node.get("course")):
			return node.get("course")
	return null

static func why_no_course(tree: SceneTree, path: String) -> String:
	if not tree.has_group(_Level.COURSES):
		return "" + str(path) + " has no GhostlineCourse. Export the scene that holds it."
	return "" + str(path) + " has several courses. Set \"course\" on its GhostlineClient, or export a scene with one."

static func write(course: GhostlineCourse, out: String) -> String:
	var racers: Array = _Racers.of_clients(course.get_tree())
	var racer: Node = null if racers.is_empty() else racers[0]
	var json: Dictionary = course._model.outline(racer)
	var has_geometry: bool = json.get("geometrySummary") != null
	var whole: Dictionary = json.duplicate()
	if has_geometry:
		whole.set("geometry", course._model.geometry(racer))
	_CourseVersions.stamp(whole)
	json.set("version", whole.get("version"))
	var geometry: String = JSON.stringify(whole.get("geometry"), "", false)
	# The outline is laid out for people; the geometry would fill too many lines.
	var text: String = "" + str(JSON.stringify(json, "  ", false).trim_suffix("\n}")) + ",\n  \"geometry\": " + str(geometry) + "\n}\n"
	var target: String = ProjectSettings.globalize_path(out) if out.is_absolute_path() else ProjectSettings.globalize_path("res://").path_join(out)
	var partial: String = "" + str(target) + ".partial"
	DirAccess.make_dir_recursive_absolute(target.get_base_dir())
	var file: FileAccess = FileAccess.open(partial, FileAccess.WRITE)
	if file == null:
		return "cannot write " + str(target) + ": " + str(error_string(FileAccess.get_open_error())) + "."
	var is_stored: bool = file.store_string(text)
	file.close()
	if not is_stored or DirAccess.dir_exists_absolute(target) or DirAccess.rename_absolute(partial, target) != Error.OK:
		DirAccess.remove_absolute(partial)
		return "cannot write " + str(target) + ". Name a file, on a disk with room for it."
	print("Wrote " + str(target))
	return ""
