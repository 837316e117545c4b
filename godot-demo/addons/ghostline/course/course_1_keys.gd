# Generated from sdk/src/course/course_1_keys.ts. Edit that file, not this one.
## What a course of version 1 may hold.
@tool
extends RefCounted

const BY_HOLDER: Dictionary = {
	"course": ["format", "version", "name", "tickRate", "laps", "timeLimitSeconds", "pixelsPerMeter", "start", "gates", "zones", "tuning", "body", "geometrySummary", "geometry"],
	"gates": ["center", "forward", "up", "width", "height", "respawn"],
	"zones": ["name", "center", "forward", "up", "size", "kind", "gravityScale", "acceleration", "velocity", "seconds", "exit"],
	"tuning": ["maxHorizontalSpeed", "maxRiseSpeed", "maxFallSpeed", "gravity", "airControl", "airJumps", "impulseTokens", "impulseRefillSeconds"],
	"body": ["radius", "below", "above"],
	"geometrySummary": ["solids", "movers", "originSum", "sizeSum"],
	"geometry": ["shapes", "solids", "movers"],
	"solids": ["shape", "transform", "mover", "kind"],
	"movers": ["name", "seconds", "loops", "poses"],
}

const ZONE_KINDS: Array[String] = ["gravity", "wind", "boost", "teleporter"]
