import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runnerProject, setStage } from '../session/stage.js';

const HANDS = readFileSync(new URL('hands.gd', import.meta.url), 'utf8').replace(/^extends.*\n/, '');

const EVENING = `
var hud := GhostlineHud.new()

func setup() -> void:
	var german := Translation.new()
	german.locale = "de"
	for pair: Array in [["Ready", "Bereit"], ["Gate {gate}", "Tor {gate}"], ["Go!", "Los!"]]:
		german.add_message(pair[0], pair[1])
	TranslationServer.add_translation(german)
	TranslationServer.set_locale("de")
	Input.emulate_mouse_from_touch = false
	get_window().size = Vector2i(800, 600)
	client.auto_ready = false
	client.host_starts = true
	hud.theme = Theme.new()
	hud.theme.set_color("font_color", "Label", Color.ORANGE)
	hud.respawn_action = "ui_cancel"
	add_child(hud)
	if args.is_host:
		host()
	else:
		guest()

func host() -> void:
	await until(func(): return button("Remove") != null)
	Probe.report("lobby", {texts = texts(hud), is_themed = shown(hud, "Label")[0].get_theme_color("font_color") == Color.ORANGE})
	await touch(button("Remove"), 1)
	Probe.report("asked", texts(hud))
	await touch(button("Sure?"), 0)
	await until(func(): return button("Bereit").has_focus() and button("Sure?") == null and button("Remove") == null)
	await tap(InputEventJoypadButton.new(), {button_index = JOY_BUTTON_A})
	await until(func(): return button("Not ready") != null)
	await tap(InputEventJoypadButton.new(), {button_index = JOY_BUTTON_DPAD_RIGHT})
	await tap(InputEventKey.new(), {keycode = KEY_ENTER})
	await until(func(): return "1" in texts(hud) and "0:00.00" in texts(hud))
	await until(func(): return "Los!" in texts(hud))
	await until(func(): return "Tor 1" in texts(hud) and racer.position.x > 13)
	Probe.report("racing", {texts = texts(hud), has_focus = get_viewport().gui_get_focus_owner() != null})
	await touch(button("Respawn"), 1)
	Probe.report("respawned", racer.position.x)
	await until(func(): return button("Next race") != null)
	Probe.report("results", texts(hud))
	await until(func(): return button("Next race").has_focus())
	await tap(InputEventKey.new(), {keycode = KEY_SPACE})
	await until(func(): return button("Not ready") != null)
	Probe.finish()

func guest() -> void:
	await until(func(): return button("Try again") != null)
	Probe.finish(texts(hud))

func button(text: String) -> Button:
	return button_in(hud, text)
${HANDS}`;

test('a host removes a racer, starts, respawns and goes on, by touch, gamepad and keys, in the theme and language of the game', async (context) => {
  const { play } = await setStage(context, { racers: undefined });
  const project = runnerProject(EVENING);
  const host = play('', { project, args: { is_host: true, gates: [10, 30, 40], client: { player_name: 'Ready' } } });
  await host.waitFor('joined');
  const guest = play('', {
    project,
    args: { is_host: false, gates: [10, 30, 40], client: { player_name: '[b]Bo\n{gate}' } },
  });

  const lobby = await host.waitFor('lobby');
  expect(lobby.is_themed).toBe(true);
  expect(lobby.texts).toEqual([
    'Lobby',
    'Ready',
    'host',
    'not ready',
    '[b]Bo{gate}',
    expect.any(String),
    expect.any(String),
  ]);
  expect(await host.waitFor('asked')).toContain('[b]Bo{gate}');
  expect(await guest.waitFor('done')).toEqual(['Cannot race', (await guest.waitFor('failed')).message]);
  expect(await host.waitFor('racing')).toEqual({
    has_focus: false,
    texts: expect.arrayContaining(['Gate 2/3', 'Ready']),
  });
  expect(await host.waitFor('respawned')).toBeLessThan(13);
  expect((await host.waitFor('results')).slice(0, 4)).toEqual([
    'Results',
    '1',
    'Ready',
    expect.stringMatching(/^0:0\d\.\d\d$/),
  ]);
  await host.waitFor('done');
}, 120_000);

const ODD_NAMES = [
  'W'.repeat(250),
  '[b]Zoë[/b]',
  'two\nlines',
  'محمد الأمين',
  '\u202eevil',
  `Z${'\u0337\u0346'.repeat(40)}`,
  '',
  'Leave',
];
const NAMES = ['You', ...ODD_NAMES, ...Array.from({ length: 11 }, (_, at) => `Racer ${at + 10}`)];
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 390, height: 844, touch: true },
  { width: 844, height: 390, touch: true, font_size: 30 },
  { width: 320, height: 180 },
  { width: 720, height: 1600, touch: true, locale: 'ar' },
];

/** What a server would say of a room of twenty, whose host is racer 1 and comes 13th. */
function crowdedRoom(now) {
  const racers = NAMES.map((name, at) => ({
    id: at + 1,
    name,
    ready: at > 2,
    bot: at > 12,
    away: at === 3,
    watching: false,
  }));
  const order = [...racers.slice(1, 13), racers[0], ...racers.slice(13)];
  const info = { name: 'Friday [i]night', queue: '', course: 'course', players: 13, seats: 20, minPlayers: 1 };
  const results = (last) =>
    order.map(({ id, name }, at) => {
      const end =
        at < 18 ? { outcome: 'finished', place: at + 1, time: 61.2 + at } : { outcome: last, place: 0, time: 0 };
      const reason = 'The finish fell inside an outage longer than the stall credit, which cost time.';
      return { id, name, ...end, strikes: 0, stalled: false, rewarded: false, reason };
    });
  return {
    lobby: [
      { type: 'profile', id: 19, playerData: '', racerClass: 'heavy' },
      { type: 'lobby', phase: 'lobby', racers },
      {
        type: 'room',
        hostId: 1,
        seed: 1,
        isNamed: false,
        loadWait: 0,
        spectators: [5],
        loading: [6],
        info: { ...info, hostStarts: true, hasPassword: false, isRacing: false },
      },
    ],
    race: [
      { type: 'countdown', start: 1, time: now, racing: true },
      ...[1, 2].map((passed) => ({ type: 'checkpoint', passed, time: 4.5 * passed, sim: 0 })),
      { type: 'cutOff', time: 900 },
      {
        type: 'standings',
        standings: order.map(({ id }, at) => ({ id, passed: 2, outcome: 'racing', gap: 0.8 * at })),
      },
    ],
    provisional: [
      { type: 'finished', place: 13, time: 73.2 },
      { type: 'provisional', results: results('racing') },
    ],
    results: [
      {
        type: 'splits',
        racers: racers.map(({ id }) => ({ id, racerClass: id === 19 ? 'heavy' : '', bestLap: 29.5, splits: [] })),
      },
      { type: 'results', results: results('dnf') },
    ],
  };
}

// To look at the screens, name a folder in HUD_PICTURES.
test('every screen of a crowded room fits every window, and its pages list everyone', async (context) => {
  const { server, proxy, seats } = await setStage(context);
  const script = readFileSync(new URL('crowd.gd', import.meta.url), 'utf8').replace(/^extends.*\n/, '');
  const project = runnerProject(script + HANDS);
  const folder = process.env.HUD_PICTURES;
  const options = { args: { url: proxy.url, windows: WINDOWS, folder }, timeoutSeconds: 220 };
  const game = await project[folder ? 'startWithGraphics' : 'start']('game.tscn', options);
  const expected = {
    lobby: [
      ...NAMES.slice(9),
      'Friday [i]night',
      '[b]Zoë[/b]',
      'twolines',
      'evil',
      'Leave',
      'spectator',
      'loading',
      'away',
    ],
    race: ['You', '13', '+9.6', 'Gate 2', '0:09.00', 'Lap 1/2   Gate 1/3', expect.stringMatching(/^The race ends in/)],
    provisional: [...NAMES.slice(9), 'no signal'],
    results: [...NAMES.slice(9), 'heavy', 'Standard', '0:29.50', '1:13.20', 'did not finish'],
  };
  for (const [screen, texts] of Object.entries(expected)) {
    await game.waitFor('wants', (wanted) => wanted === screen);
    for (const message of crowdedRoom(server.now())[screen]) seats()[0].send(message);
    const fitting = { outside: [], texts: expect.arrayContaining(texts) };
    expect.soft(await game.waitFor(screen), screen).toEqual(WINDOWS.map(() => fitting));
  }
  await game.stop();
}, 240_000);

test('the manual lists every text that a translator needs', () => {
  const folder = new URL('../../../sdk/src/hud/', import.meta.url);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const said = new Set([...source.join('').matchAll(/say\(\s*'([^']+)'/g)].map(([, text]) => text));
  const page = readFileSync(new URL('../../../docs/hud.md', import.meta.url), 'utf8');
  expect(new Set(/```text\n(.*)\n```/s.exec(page)[1].split('\n'))).toEqual(said);
});
