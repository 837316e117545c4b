# Generated from godot-demo/src/ui/widgets.ts. Edit that file, not this one.
## Builds the controls that the screens share. Text only ever goes into a Label, which reads no markup.
extends RefCounted
class_name Widgets

## `style` is a type variation in look/theme.tres.
static func label(parent: Node, text: String, style: String = "") -> Label:
	var made: Label = Label.new()
	made.text = text
	made.theme_type_variation = style
	made.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	parent.add_child(made)
	return made

static func paragraph(parent: Node, text: String, style: String = "") -> Label:
	var made: Label = Widgets.label(parent, text, style)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return made

static func button(parent: Node, text: String, on_press: Callable, style: String = "") -> Button:
	var made: Button = Button.new()
	made.text = text
	made.theme_type_variation = style
	made.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	made.pressed.connect(on_press)
	parent.add_child(made)
	return made

static func row(parent: Node) -> HBoxContainer:
	var made: HBoxContainer = HBoxContainer.new()
	parent.add_child(made)
	return made

static func column(parent: Node) -> VBoxContainer:
	var made: VBoxContainer = VBoxContainer.new()
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	parent.add_child(made)
	return made

## A column on a panel.
static func card(parent: Node, width: float) -> VBoxContainer:
	var panel: PanelContainer = PanelContainer.new()
	panel.custom_minimum_size = Vector2(width, 0.0)
	panel.size_flags_vertical = Control.SIZE_SHRINK_BEGIN
	parent.add_child(panel)
	return Widgets.column(panel)

## Makes a control cover its parent and let clicks through.
static func cover(control: Control) -> void:
	control.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, Control.PRESET_MODE_MINSIZE)
	control.mouse_filter = Control.MOUSE_FILTER_IGNORE

static func clear(parent: Node) -> void:
	for child: Node in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
