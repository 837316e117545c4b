# Generated from sdk/src/hud/hud_words.ts. Edit that file, not this one.
## The HUD's texts. Each goes through `say`, and docs/hud.md lists them for translators. A player's text never does.
extends RefCounted

@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")
const _HudWords := preload("res://addons/ghostline/hud/hud_words.gd")
const _NameLabel := preload("res://addons/ghostline/ghosts/look/name_label.gd")

static func say(english: String, values: Variant = {}) -> String:
	return str(TranslationServer.translate(english)).format(values)

## A player's text as one short line.
static func plain(text: String) -> String:
	return _NameLabel.text_for(text, false)

## 61.204 is "1:01.20".
static func clock(seconds: float) -> String:
	var hundredths: int = maxi(roundi(seconds * 100.0), 0)
	var whole: int = floori(hundredths / 100.0)
	return "" + str(floori(whole / 60.0)) + ":" + str(str(whole % 60).pad_zeros(2)) + "." + str(str(hundredths % 100).pad_zeros(2))

static func class_title(racer_class: String) -> String:
	return _HudWords.say("Standard") if racer_class == "" else str(TranslationServer.translate(racer_class))

static func status_of(racer: GhostlineRacer) -> String:
	if racer.away:
		return _HudWords.say("away")
	if racer.spectator:
		return _HudWords.say("spectator")
	if racer.loading:
		return _HudWords.say("loading")
	if racer.bot:
		return _HudWords.say("bot")
	return _HudWords.say("ready") if racer.ready else _HudWords.say("not ready")

static func gap_of(standing: GhostlineStanding) -> String:
	var outcome: GhostlineResult.Outcome = standing.outcome
	if outcome == GhostlineResult.Outcome.DNF or outcome == GhostlineResult.Outcome.DISQUALIFIED:
		return _HudWords.say("out")
	if outcome == GhostlineResult.Outcome.FINISHED:
		return _HudWords.say("finished")
	return "" if standing.gap_seconds == 0.0 else "+" + str(str(snappedf(standing.gap_seconds, 0.1)).pad_decimals(1))

static func verdict_of(result: GhostlineResult) -> String:
	if result.outcome == GhostlineResult.Outcome.FINISHED:
		return _HudWords.clock(result.time)
	if result.outcome == GhostlineResult.Outcome.RACING:
		return _HudWords.say("no signal")
	if result.outcome == GhostlineResult.Outcome.DISQUALIFIED:
		return _HudWords.say("disqualified")
	return _HudWords.say("did not finish")
