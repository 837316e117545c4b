/** Builds the controls that the screens share. Text only ever goes into a Label, which reads no markup. */
export class Widgets extends RefCounted {
  /** `style` is a type variation in look/theme.tres. */
  static label(parent: Node, text: string, style: string = ''): Label {
    const made = new Label();
    made.text = text;
    made.theme_type_variation = style;
    made.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED;
    parent.add_child(made);
    return made;
  }

  static paragraph(parent: Node, text: string, style: string = ''): Label {
    const made = Widgets.label(parent, text, style);
    made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART;
    return made;
  }

  static button(parent: Node, text: string, on_press: () => void, style: string = ''): Button {
    const made = new Button();
    made.text = text;
    made.theme_type_variation = style;
    made.size_flags_horizontal = Control.SIZE_EXPAND_FILL;
    made.pressed.connect(on_press);
    parent.add_child(made);
    return made;
  }

  static row(parent: Node): HBoxContainer {
    const made = new HBoxContainer();
    parent.add_child(made);
    return made;
  }

  static column(parent: Node): VBoxContainer {
    const made = new VBoxContainer();
    made.mouse_filter = Control.MOUSE_FILTER_IGNORE;
    parent.add_child(made);
    return made;
  }

  /** A column on a panel. */
  static card(parent: Node, width: float): VBoxContainer {
    const panel = new PanelContainer();
    panel.custom_minimum_size = Vector2(width, 0.0);
    panel.size_flags_vertical = Control.SIZE_SHRINK_BEGIN;
    parent.add_child(panel);
    return Widgets.column(panel);
  }

  /** Makes a control cover its parent and let clicks through. */
  static cover(control: Control): void {
    control.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT, Control.PRESET_MODE_MINSIZE);
    control.mouse_filter = Control.MOUSE_FILTER_IGNORE;
  }

  static clear(parent: Node): void {
    for (const child of parent.get_children()) {
      parent.remove_child(child);
      child.queue_free();
    }
  }
}
