import { describe, expect, test } from 'vitest';
import { runnerProject, setStage, until } from '../session/stage.js';

const project = (script: string, settings = {}) =>
  runnerProject('', settings).write({
    'tester.gd': new URL('tester.gd', import.meta.url),
    'game.gd': `extends Tester\nfunc play() -> void:\n\tget_window().size = Vector2i(1152, 648)\n${script}`,
  });
const sees = (game, pattern: RegExp) => game.waitFor('seen', (text) => pattern.test(text));
const FAR = { gates: [10, 1500] };

describe.concurrent('the overlay', () => {
  test('tells of the link and of each kind of trouble in words, and leaves markup as text', async (context) => {
    const { play, proxy, seats, server } = await setStage(context);
    const game = play('', { project: project(''), args: FAR });
    await game.waitFor('checkpoint_passed');
    await sees(game, /^(Good|Fair)\|Report$/);
    seats()[0].send({ type: 'missed', gate: 1 });
    await sees(game, /You missed gate 2\. Go back/);
    seats()[0].send({ type: 'correction', number: 1, passed: 1, wait: 0, strikes: 1, reason: '[b]Too fast.[/b]' });
    await sees(game, /Sent back to your checkpoint\. \[b\]Too fast/);
    seats()[0].send({ type: 'disqualified', strikes: 3, reason: 'Three strikes.' });
    await sees(game, /Disqualified\. Three strikes/);
    proxy.blackHole();
    await sees(game, /^Poor/);
    await sees(game, /^Reconnecting….*still count/);
    proxy.restore();
    server.host.kick(server.host.seatsIn('default')[0], 'Come back tomorrow.', server.now());
    await sees(game, /^Offline.*Come back tomorrow/);
  });

  test('sends the last minute with one tap, across a scene reload and while paused', async (context) => {
    const { play, heard } = await setStage(context);
    const script = `
	if not Engine.has_meta("reloaded"):
		Engine.set_meta("reloaded", true)
		await client.checkpoint_passed
		# A sample falls due just when the new scene has no seat yet.
		tree_exiting.connect(func() -> void: overlay._journal.next_sample_at = 0.0)
		get_tree().reload_current_scene.call_deferred()
		return
	await client.joined
	get_tree().paused = true
	await tap("Report")
	var again := overlay.send_report("too soon")
	await sight("Sent")
	var folder := "user://ghostline_reports/"
	var files := Array(DirAccess.get_files_at(folder)).map(func(file): return FileAccess.get_file_as_string(folder + file))
	Probe.finish({again = again, files = files})
`;
    const game = play('', { project: project(script), args: { ...FAR, client: { player_name: 'Ada Lovelace' } } });
    expect(await game.waitFor('done')).toEqual({ again: '', files: [heard.reports[0]] });
    expect(heard.reports).toHaveLength(1);
    expect(heard.reports[0]).not.toContain('Lovelace');
    const { version, note, samples, events, device } = JSON.parse(heard.reports[0]);
    expect({ version, note, os: device.os }).toEqual({ version: 1, note: '', os: expect.any(String) });
    expect(samples.length).toBeGreaterThan(2);
    expect(Object.keys(samples[0])).toEqual(['at', 'round_trip', 'clock_error', 'ghost_delay', 'backlog']);
    expect(samples.at(-1).round_trip).toBeGreaterThan(0);
    expect(events.find(({ name }) => name === 'checkpoint_passed').text).toMatch(/^Passed gate 1 at 1\.\d\d s\.$/);
  });

  test('delivers every report of an outage, fits each in a message, and keeps 20 files', async (context) => {
    const { play, proxy, heard } = await setStage(context);
    const script = `
	DirAccess.make_dir_absolute("user://ghostline_reports")
	for index in 30:
		FileAccess.open("user://ghostline_reports/report-1999-%d.json" % index, FileAccess.WRITE)
	await sight("Poor")
	overlay.send_report("first 🏁 \\u0007\\v\\\\v")
	for index in 500:
		client._logged.emit("corrected", ["語".repeat(1000)])
	var path := ""
	while path == "":
		await frames(10)
		path = overlay.send_report("second")
	Probe.report("saved", [DirAccess.get_files_at(path.get_base_dir()).size(), FileAccess.file_exists(path)])
`;
    const game = play('', { project: project(script), args: FAR });
    await game.waitFor('countdown_started');
    proxy.blackHole();
    expect(await game.waitFor('saved')).toEqual([20, true]);
    proxy.restore();
    proxy.closeDead();
    await until(() => heard.reports.length === 2);
    expect(heard.reports.map((json) => JSON.parse(json).note)).toEqual(['first 🏁   \\v', 'second']);
  });

  test('changes the server, room, name and password, remembers them for the next first join, and resets', async (context) => {
    const [built, chosen] = await Promise.all([setStage(context), setStage(context, { password: 'sésame' })]);
    const files = project(`
	await client.joined
	await frames(20)
	await tap(overlay._view.bar.status.text)
	if args.has("address"):
		await fill("Server", "http://nowhere")
		await tap("Save and join")
		await sight('"http://nowhere" does not start with')
		await fill("Server", args.address)
		await fill("Room", "Зал 7 ")
		await fill("Name", "<b>Bo</b>")
		await fill("Password", "sésame")
		await tap("Save and join")
	else:
		await tap("Reset")
	await client.joined
	Probe.finish()
`);
    const address = chosen.proxy.url.replace('ws://', ' ');
    await built.play('', { project: files, args: { address } }).ended;
    expect(chosen.heard.joined).toMatchObject([{ room: 'Зал 7', name: '<b>Bo</b>' }]);
    await built.play('', { project: files }).ended;
    expect(chosen.heard.joined.map(({ room }) => room)).toEqual(['Зал 7', 'Зал 7']);
    expect(built.heard.joined.map(({ room, name }) => `${room} ${name}`)).toEqual(['default Player', 'default Player']);
  });

  test('leaves the game its clicks and its keyboard focus, and ignores settings that it cannot read', async (context) => {
    const { play } = await setStage(context);
    const script = `
	FileAccess.open("user://ghostline_settings.json", FileAccess.WRITE).store_string('{"version": 1, "room": 7')
	var field := LineEdit.new()
	add_child(field)
	field.grab_focus()
	await client.joined
	client._logged.emit("disqualified", ["Out."])
	click((await sight("Disqualified")).get_global_rect().get_center())
	click(Vector2(576, 500))
	click((await sight("Report")).get_global_rect().get_center())
	var kept := field.has_focus()
	overlay._view.bar.status.tapped.emit()
	click((await sight("default")).get_global_rect().get_center())
	var lent := not field.has_focus()
	await tap("Close")
	Probe.finish([clicks, kept, lent, field.has_focus()])

var clicks := 0

func _unhandled_input(event: InputEvent) -> void:
	clicks += int(event.is_pressed())
`;
    expect(await play('', { project: project(script) }).waitFor('done')).toEqual([2, true, true, true]);
  });

  test('has finger-sized buttons inside the safe area of a phone, either way up', async (context) => {
    const { play } = await setStage(context);
    const script = `
	var Fit := preload("res://addons/ghostline/overlay/screen_fit.gd")
	var found := []
	await frames(2)
	get_tree().process_frame.disconnect(overlay._on_frame)
	for safe: Rect2 in [Rect2(0, 140, 1170, 2290), Rect2(140, 0, 2250, 1110)]:
		var screen := Rect2(Vector2.ZERO, Vector2(1170, 2532) if safe.size.x < safe.size.y else Vector2(2532, 1170))
		for place in 6:
			overlay._view.fit(Fit.new(screen, safe, 1.0, true), place % 3, place >= 3)
			var button := (await sight("Report")).get_global_rect()
			found.append([safe.encloses(button), button.size.y / 3.0])
	get_tree().process_frame.connect(overlay._on_frame)
	Probe.finish(found)
`;
    const found = await play('', { project: project(script) }).waitFor('done');
    expect(found).toEqual(Array(12).fill([true, 48]));
  });
});
