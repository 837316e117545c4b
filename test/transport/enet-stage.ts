import { expect } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { CLEAN_FINISH, gatesOf, resultOf, runnerProject } from '../sdk/session/stage.js';
import { UdpRelay } from '../support/udp-relay.js';

/** Reports the farthest that each ghost got. Given `field`, it waits for that many racers, however slowly they start. */
export const GHOST_WATCHER = `
var ghosts := {}
var reach := {}

func setup() -> void:
	client.auto_ready = not args.has("field")
	client.lobby_changed.connect(_ready_with_all)
	client.ghost_added.connect(func(id: int, ghost: Node) -> void: ghosts[id] = ghost)
	client.race_ended.connect(func(_results: Array[GhostlineResult]) -> void: Probe.report("reach", reach.values()))

func _ready_with_all(racers: Array[GhostlineRacer]) -> void:
	if racers.size() == int(args.get("field", -1)):
		client.lobby_changed.disconnect(_ready_with_all)
		client.set_ready(true)

func step() -> void:
	reaches(5.0)
	for id: int in ghosts:
		if is_instance_valid(ghosts[id]):
			reach[id] = maxf(reach.get(id, 0.0), ghosts[id].global_position.x)
`;

/** A real server with ENet behind a relay, and a way to start games against it. All of it ends with the test. */
export async function setEnetStage({ onTestFinished }, serverSettings = {}, faults = {}) {
  /** By racer, the sim of each state that reached the referee. */
  const sims = new Map();
  const left = [];
  const observer = {
    raceInput: (_, { kind, racerId, state }) => {
      if (kind === 'state') sims.set(racerId, [...(sims.get(racerId) ?? []), state.sim]);
    },
    left: (_, reason) => void left.push(reason),
  };
  const server = await startServer({ port: 0, enet: true, racers: 1, observers: [observer], ...serverSettings });
  const relay = await UdpRelay.start(server.port, faults);
  const runs = [];
  onTestFinished(async () => {
    await Promise.all(runs.map((run) => run.stop())).finally(() => Promise.all([server.close(), relay.close()]));
  });

  function play(args = {}, script = GHOST_WATCHER, files = {}) {
    const options = { timeoutSeconds: 110, args: { url: relay.url, ...args } };
    runs.push(runnerProject(script).write(files).start('game.tscn', options));
    return runs.at(-1);
  }
  return { server, relay, sims, left, play };
}

/** A steady racer sends at a steady rate, so a lost state would leave twice the usual gap, and a doubled one none. */
export function hasEveryStateOnce(sims, seconds) {
  const gaps = sims.slice(1).map((sim, index) => sim - sims[index]);
  const usual = [...gaps].sort((first, second) => first - second)[gaps.length >> 1];
  return sims[0] === 0 && sims.at(-1) >= seconds && gaps.every((gap) => gap > 0 && gap < 1.5 * usual);
}

export async function expectCleanRace(games, sims) {
  for (const game of games) {
    const result = await resultOf(game);
    expect(result).toMatchObject(CLEAN_FINISH);
    expect(gatesOf(game)).toEqual([0, 1, 2]);
    for (const event of ['joined', 'finished', 'race_ended']) expect(game.all(event), event).toHaveLength(1);
    expect(hasEveryStateOnce(sims.get(result.racer_id), 3), sims.get(result.racer_id).join()).toBe(true);
    const reach = await game.waitFor('reach');
    expect(reach).toHaveLength(games.length - 1);
    expect(Math.min(...reach)).toBeGreaterThan(10);
  }
}
