# Generated from sdk/src/course/course_versions.ts. Edit that file, not this one.
## A course is version 1 unless it uses something newer. A protocol 2 server reads no other version.
@tool
extends RefCounted

const _Course1Keys := preload("res://addons/ghostline/course/course_1_keys.gd")
const _CourseVersions := preload("res://addons/ghostline/course/course_versions.gd")
const _FoldedMoves := preload("res://addons/ghostline/course/folded_moves.gd")

## What a protocol 2 server lets any loose solid add.
const OLD_CARRY_SPEED: float = 10.0

## Sets the `version` of an outline, or of a whole course file.
static func stamp(course: Dictionary) -> void:
	var is_old: bool = JSON.stringify(_CourseVersions.without_newer(course)) == JSON.stringify(course)
	course.set("version", 1 if is_old else 2)

## The outline for a protocol 2 server. Its limits must be wide enough for honest play without what is left out.
static func outline_for_protocol_2(outline: Dictionary) -> Dictionary:
	var old: Dictionary = _CourseVersions.without_newer(outline)
	old.set("version", 1)
	_CourseVersions.widen_for_carry(old, outline)
	_FoldedMoves.widen(old, outline)
	# Such a server would compare the solids of a course with no tuning, and never ask for them.
	if outline.get("tuning") == null:
		old.set("geometrySummary", null)
	return old

## One of the `shapes`, `solids` or `movers` of a geometry.
static func item_for_protocol_2(item: Dictionary, list: String) -> Dictionary:
	return _CourseVersions.with_old_keys(item, list)

static func widen_for_carry(old: Dictionary, outline: Dictionary) -> void:
	if outline.get("tuning") == null:
		return
	var carry: float = (outline.get("tuning")).get("maxCarrySpeed", 0.0)
	var tuning: Dictionary = old.get("tuning")
	for key: String in PackedStringArray(["maxHorizontalSpeed", "maxRiseSpeed", "maxFallSpeed"]):
		tuning.set(key, (tuning.get(key)) + maxf(0.0, carry - _CourseVersions.OLD_CARRY_SPEED))

static func without_newer(course: Dictionary) -> Dictionary:
	var old: Dictionary = _CourseVersions.with_old_keys(course, "course")
	var zones: Array = []
	for zone: Variant in old.get("zones"):
		if _Course1Keys.ZONE_KINDS.has((zone).get("kind")):
			zones.append(zone)
	old.set("zones", zones)
	return old

static func with_old_keys(value: Variant, holder: String) -> Variant:
	if not _Course1Keys.BY_HOLDER.has(holder):
		return value
	if typeof(value) == Variant.Type.TYPE_ARRAY:
		var items: Array = []
		for item: Variant in value:
			items.append(_CourseVersions.with_old_keys(item, holder))
		return items
	if typeof(value) != Variant.Type.TYPE_DICTIONARY:
		return value
	var fields: Dictionary = value
	var kept: Dictionary = {}
	for key: String in _Course1Keys.BY_HOLDER.get(holder):
		if fields.has(key):
			kept.set(key, _CourseVersions.with_old_keys(fields.get(key), key))
	return kept
