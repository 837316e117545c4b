extends Runner
## Looks at each screen that the test calls up, in each of `args.windows`. With `args.folder`, it saves pictures there.

var hud := GhostlineHud.new()


func setup() -> void:
	client.auto_ready = false
	speed = 0.0
	course.laps = 2
	hud.respawn_action = "ui_cancel"
	hud.leave_pressed.connect(client.leave)
	add_child(hud)
	TranslationServer.add_translation(_arabic())
	await client.lobby_changed
	for screen: Array in [["lobby", "host"], ["race", "+9.6"], ["provisional", "Results so far"], ["results", "Results"]]:
		Probe.report("wants", screen[0])
		await until(func(): return screen[1] in texts(hud))
		var seen := []
		for window: Dictionary in args.windows:
			seen.append(await _look(screen[0], window))
		Probe.report(screen[0], seen)


func _look(screen: String, window: Dictionary) -> Dictionary:
	get_window().size = Vector2i(window.width, window.height)
	Input.emulate_touch_from_mouse = window.get("touch", false)
	TranslationServer.set_locale(window.get("locale", "en"))
	hud.theme = Theme.new()
	hud.theme.default_font_size = window.get("font_size", 16)
	await frames(4)
	if args.has("folder"):
		await RenderingServer.frame_post_draw
		get_viewport().get_texture().get_image().save_png("%s/%s-%d.png" % [args.folder, screen, window.width])
	var seen := {outside = [], texts = []}
	var more := button_in(hud, "Page")
	for _page in int(more.text.get_slice("/", 1)) if more else 1:
		seen.texts += texts(hud)
		for control: Control in shown(hud, "Label") + shown(hud, "Button") + shown(hud, "PanelContainer"):
			if not get_viewport().get_visible_rect().grow(0.5).encloses(control.get_global_rect()):
				seen.outside.append("%s %s" % [control.get("text"), control.get_global_rect()])
		if more:
			await touch(more, 1)
	return seen


func _arabic() -> Translation:
	var arabic := Translation.new()
	arabic.locale = "ar"
	arabic.add_message("Leave", "مغادرة")
	return arabic
