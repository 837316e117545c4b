# Generated from sdk/src/overlay/bar.ts. Edit that file, not this one.
## What is always on screen: the link's quality, the report button, and a notice when there is one.
extends VBoxContainer

const _Bar := preload("res://addons/ghostline/overlay/bar.gd")
const _Look := preload("res://addons/ghostline/overlay/look.gd")
const _TapButton := preload("res://addons/ghostline/overlay/tap_button.gd")
const _Words := preload("res://addons/ghostline/overlay/words.gd")

const WIDTH: float = 400.0

const SIGNAL_BARS: int = 3

const MAX_NOTICE_LINES: int = 6

var row: BoxContainer = _Look.stack(self, false)
var status: _TapButton = _TapButton.new(row, "")
var report: _TapButton = _TapButton.new(row, "Report")
var notice_panel: PanelContainer = PanelContainer.new()
var notice: Label = _Look.label(notice_panel, "", _Look.TEXT)
var quality: _Words.Quality = _Words.Quality.OFFLINE

func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	status.theme_type_variation = "Chip"
	report.theme_type_variation = "Chip"
	# Wide enough for every usual text, so that the buttons stay under the finger.
	status.custom_minimum_size = Vector2(92.0, _Look.TOUCH_SIZE)
	report.custom_minimum_size = Vector2(80.0, _Look.TOUCH_SIZE)
	# An empty icon keeps the text clear of the signal bars.
	status.icon = ImageTexture.create_from_image(Image.create_empty(20, 1, false, Image.FORMAT_RGBA8))
	status.draw.connect(draw_signal_bars)
	notice.max_lines_visible = _Bar.MAX_NOTICE_LINES
	notice_panel.mouse_filter = Control.MOUSE_FILTER_IGNORE
	notice_panel.add_theme_stylebox_override("panel", _Look.outlined(Color(_Look.SURFACE, 0.9), _Look.FAIR))
	notice_panel.hide()
	add_child(notice_panel)

static func color_of(shown: _Words.Quality) -> Color:
	if shown == _Words.Quality.GOOD:
		return _Look.GOOD
	if shown == _Words.Quality.FAIR:
		return _Look.FAIR
	return _Look.MUTED if shown <= _Words.Quality.CONNECTING else _Look.POOR

## `column` is 0 for left, 1 for centre and 2 for right.
func place(room: Vector2, column: int, is_low: bool) -> void:
	var width: float = minf(room.x, _Bar.WIDTH)
	position = Vector2(((room.x - width) * column) / 2.0, 0.0)
	size = Vector2(width, room.y)
	alignment = BoxContainer.ALIGNMENT_END if is_low else BoxContainer.ALIGNMENT_BEGIN
	row.set("alignment", column)
	if row.get_index() != int(is_low):
		move_child(row, int(is_low))

func present(new_quality: _Words.Quality, notice_text: String) -> void:
	quality = new_quality
	status.text = _Words.name_of(new_quality)
	notice.text = notice_text
	notice_panel.visible = notice_text != ""

func draw_signal_bars() -> void:
	var color: Color = _Bar.color_of(quality)
	for index in range(_Bar.SIGNAL_BARS):
		var height: float = 6.0 + 5.0 * index
		var is_lit: bool = index <= quality - _Words.Quality.POOR
		var shape: Rect2 = Rect2(12.0 + 6.0 * index, status.size.y / 2.0 + 8.0 - height, 4.0, height)
		status.draw_rect(shape, Color(color, 1.0 if is_lit else 0.35))
