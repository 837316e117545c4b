# Generated from godot-demo/src/pogo/looks.ts. Edit that file, not this one.
## A player's look travels as `player_data`.
extends RefCounted
class_name Looks

## What a player can pick, as the colour of the pogo's suit.
const SUITS: Dictionary = {
	"coral": "#ff6b6b",
	"sky": "#4db5ff",
	"violet": "#b583ff",
	"lime": "#b6e848",
}

const BOT_SUITS: Array[String] = ["#ff7fc4", "#ffd84d", "#35dcd2", "#6f7dff", "#ffffff"]

static func data_for(look: String) -> Dictionary:
	return {
		"look": look,
	}

## Another player wrote the data, so it only chooses from this game's own table.
static func suit_of(data: Dictionary, racer_id: int) -> Color:
	return Color(Looks.SUITS.get(str(data.get("look")), Looks.BOT_SUITS[racer_id % Looks.BOT_SUITS.size()]))

static func dress(pogo: Node, look: String) -> void:
	for part: Node in pogo.find_children("*", "MeshInstance3D"):
		if not (part is MeshInstance3D) or not part.is_in_group("suit"):
			continue
		var suit: StandardMaterial3D = (part.get_active_material(0)).duplicate()
		suit.albedo_color = Color(Looks.SUITS.get(look))
		part.material_override = suit
