# Generated from sdk/src/overlay/card.ts. Edit that file, not this one.
## What a tap on the link's quality opens: the figures, a report with a note, and the settings.
extends PanelContainer

const _Bar := preload("res://addons/ghostline/overlay/bar.gd")
const _Card := preload("res://addons/ghostline/overlay/card.gd")
const _Look := preload("res://addons/ghostline/overlay/look.gd")
const _Report := preload("res://addons/ghostline/overlay/report.gd")
const _SettingsForm := preload("res://addons/ghostline/overlay/settings_form.gd")
const _TapButton := preload("res://addons/ghostline/overlay/tap_button.gd")
const _Words := preload("res://addons/ghostline/overlay/words.gd")

const ONE_COLUMN_WIDTH: float = 440.0

const TWO_COLUMN_WIDTH: float = 740.0

## The panel's padding and the heading.
const FRAME_HEIGHT: float = 80.0

var close: _TapButton
var report: _TapButton
var note: LineEdit = LineEdit.new()
var form: _SettingsForm = _SettingsForm.new()
var heading: Label
var figures: Array[Label] = []
var trouble: Label
var receipt: Label
var columns: BoxContainer

func _init() -> void:
	var page: BoxContainer = _Look.stack(self, true)
	var top: BoxContainer = _Look.stack(page, false)
	heading = _Look.label(top, "", _Look.TEXT)
	heading.add_theme_font_size_override("font_size", 20)
	close = _TapButton.new(top, "Close")
	var scroll: ScrollContainer = ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.size_flags_vertical = Control.SIZE_EXPAND_FILL
	scroll.follow_focus = true
	page.add_child(scroll)
	columns = _Look.stack(scroll, true)
	columns.add_theme_constant_override("separation", 3 * _Look.GAP)
	var link: BoxContainer = _Look.stack(columns, true)
	var figure_row: BoxContainer = _Look.stack(link, false)
	for title: String in ["Round trip", "Clock error", "Ghost delay", "Backlog"]:
		add_figure(figure_row, title)
	trouble = _Look.label(link, "", _Look.FAIR)
	var report_row: BoxContainer = _Look.stack(link, false)
	note.set("placeholder_text", "What happened?")
	note.max_length = _Report.MAX_NOTE_LENGTH
	_SettingsForm.add_field(report_row, note)
	report = _TapButton.new(report_row, "Send report")
	receipt = _Look.label(link, "", _Look.MUTED)
	columns.add_child(form)

func place(room: Vector2) -> void:
	columns.vertical = room.x < room.y or room.x < 1.5 * _Card.ONE_COLUMN_WIDTH
	var width: float = minf(room.x, _Card.ONE_COLUMN_WIDTH if columns.vertical else _Card.TWO_COLUMN_WIDTH)
	size = Vector2(width, minf(room.y, columns.get_combined_minimum_size().y + _Card.FRAME_HEIGHT))
	position = Vector2((room.x - width) / 2.0, 0.0)

func present(quality: _Words.Quality, stats: GhostlineStats, trouble_text: String, receipt_text: String) -> void:
	heading.text = "Link: " + str(_Words.name_of(quality))
	heading.add_theme_color_override("font_color", _Bar.color_of(quality))
	var seconds: Array[float] = [stats.round_trip_seconds, stats.clock_error_seconds, stats.ghost_delay_seconds, stats.backlog_seconds]
	for index in range(seconds.size()):
		figures[index].text = _Words.milliseconds(seconds[index] if quality > _Words.Quality.CONNECTING else INF)
	trouble.text = trouble_text
	trouble.visible = trouble_text != ""
	receipt.text = receipt_text

func add_figure(parent: Node, title: String) -> void:
	var cell: BoxContainer = _Look.stack(parent, true)
	cell.add_theme_constant_override("separation", 0)
	_Look.label(cell, title, _Look.MUTED).add_theme_font_size_override("font_size", 13)
	figures.append(_Look.label(cell, "", _Look.TEXT))
