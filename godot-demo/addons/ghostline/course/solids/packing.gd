# Generated from sdk/src/course/solids/packing.ts. Edit that file, not this one.
## Writes a geometry as JSON a piece at a time, to the very text of `JSON.stringify`.
@tool
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _Job := preload("res://addons/ghostline/work/job.gd")
const _Packing := preload("res://addons/ghostline/course/solids/packing.gd")

const ITEMS_A_STEP: int = 64

enum Form {
	WIRE,
	WIRE_OF_PROTOCOL_2,
	## Numbers have fewer digits there.
	FILE,
}

var text: PackedByteArray = PackedByteArray()
var _form: _Packing.Form
var _job: _Job
## What goes before the next value.
var _separator: String = ""

func _init(geometry: Dictionary, form: _Packing.Form, job: _Job) -> void:
	_form = form
	_job = job
	put_all("{", geometry.keys(), put_list.bind(geometry), "}")

func put_list(key: String, geometry: Dictionary) -> void:
	put_all("\"" + str(key) + "\":[", geometry.get(key), put_item.bind(key), "]")

func put_item(item: Dictionary, list: String) -> void:
	var is_old: bool = _form == _Packing.Form.WIRE_OF_PROTOCOL_2
	var fields: Dictionary = _CourseVersions.item_for_protocol_2(item, list) if is_old else item
	if fields.has("points") or fields.has("poses"):
		put_all("{", fields.keys(), put_field.bind(fields), "}")
	else:
		put(json_of(fields), ",")

func put_field(key: String, fields: Dictionary) -> void:
	var value: Variant = fields.get(key)
	if typeof(value) < Variant.Type.TYPE_ARRAY:
		put("\"" + str(key) + "\":" + str(json_of(value)), ",")
	else:
		put_all("\"" + str(key) + "\":[", range(0, len(value), _Packing.ITEMS_A_STEP), put_slice.bind(value), "]")

## `values` is an array, packed or not.
func put_slice(first: int, values: Variant) -> void:
	var slice: Callable = Callable.create(values, "slice")
	put(json_of(slice.call(first, first + _Packing.ITEMS_A_STEP)).substr(1).left(-1), ",")

func put_all(opening: String, items: Array, put_one: Callable, closing: String) -> void:
	put(opening, "")
	_job.each(items, put_one)
	_job.add(close.bind(closing))

func close(closing: String) -> void:
	_separator = ""
	put(closing, ",")

func put(piece: String, next_separator: String) -> void:
	text.append_array((_separator + piece).to_utf8_buffer())
	_separator = next_separator

func json_of(value: Variant) -> String:
	return JSON.stringify(value, "", false, _form != _Packing.Form.FILE)
