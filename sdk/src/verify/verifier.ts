import { _Link } from '../link/link';
import { _Finder } from '../scene/finder';
import { _StepTap } from '../scene/step_tap';
import { _GameData } from '../wire/game_data';
import { _Hello } from '../wire/hello';
import { _InputPlayer } from './input_player';
import { _StandIn } from './stand_in';

export namespace _Verifier {
  /** Names the job's file. An argument would reach the game's own parser. */
  export const JOB_VARIABLE: string = 'GHOSTLINE_VERIFY';
  /** How long a game may take to join, or to go on with a race that it has stopped. */
  export const PATIENCE_SECONDS: float = 20.0;
}

/** Starts a game's scene with no server, has a run's inputs played in it, and writes the trace. */
export class _Verifier extends RefCounted {
  /** What `GhostlineClient.get_run_to_verify` returns. */
  setup: Dictionary<string, unknown>;
  private job: Dictionary;
  private player: _InputPlayer;
  private has_joined: boolean = false;

  constructor() {
    this.job = JSON.parse_string(
      FileAccess.get_file_as_string(OS.get_environment(_Verifier.JOB_VARIABLE)),
    ) as Dictionary;
    this.player = new _InputPlayer(this.job);
    this.setup = {
      course_name: this.job.get('courseName'),
      racer_class: this.job.get('racerClass'),
      player_data: _GameData.read(this.job.get('playerData') as string),
    };
    if (!(this.setup.get('player_data') instanceof Dictionary)) this.setup.set('player_data', {});
    Engine.set_meta(_StepTap.VERIFIER, this);
  }

  link_for(hello: _Hello): _Link {
    return new _StandIn(hello);
  }

  /** In a split screen, only the client that made the run races. */
  tap_for(client: Node): _StepTap {
    const is_alone: boolean = client.get_tree().get_node_count_in_group(_Finder.CLIENTS) === 1;
    if (!is_alone && client.name !== this.job.get('client')) return new _StepTap();
    this.has_joined = true;
    return this.player;
  }

  async run(tree: SceneTree): Promise<void> {
    const path: string = this.scene_path();
    // Events would reach menus too, and the run has none.
    tree.root.gui_disable_input = true;
    await tree.process_frame;
    if (!ResourceLoader.exists(path) || tree.change_scene_to_file(path) !== Error.OK)
      this.player.end(`it has no scene at "${path}"`);
    let step: int = 0;
    let idle_steps: int = 0;
    while (!this.player.is_over) {
      await tree.physics_frame;
      idle_steps = this.player.step === step ? idle_steps + 1 : 0;
      step = this.player.step;
      if (idle_steps > _Verifier.PATIENCE_SECONDS * Engine.physics_ticks_per_second) this.give_up(tree, path);
    }
    this.write_trace();
  }

  /** Also due when the game quits by itself, which inputs may make it do. That must not pass for a crash. */
  write_trace(): void {
    if (!Engine.has_meta(_StepTap.VERIFIER)) return;
    Engine.remove_meta(_StepTap.VERIFIER);
    this.player.end('it quit');
    const file = FileAccess.open(this.job.get('tracePath') as string, FileAccess.WRITE);
    if (file !== null) file.store_string(this.player.trace.to_json());
  }

  private give_up(tree: SceneTree, path: string): void {
    const cure: string =
      'Name the scene with --scene, or go to the race when GhostlineClient.get_run_to_verify() is not empty';
    if (!this.has_joined) this.player.end(`no GhostlineClient joined in ${path}. ${cure}`);
    else if (tree.paused) this.player.end('it stayed paused. List recorded_actions, and leave out any that pauses');
    else this.player.end('it left the race');
  }

  /** The run names the scene that it was made in. That counts only if the game turns recording on there. */
  private scene_path(): string {
    const chosen = this.job.get('chosenScene') as string;
    if (chosen !== '') return chosen;
    const recorded = this.job.get('scene') as string;
    const is_inside: boolean = recorded.begins_with('res://') && !recorded.contains('..');
    if (
      is_inside &&
      ResourceLoader.exists(recorded, 'PackedScene') &&
      _Verifier.records(gd.as(ResourceLoader.load(recorded), PackedScene))
    )
      return recorded;
    return ProjectSettings.get_setting('application/run/main_scene', '') as string;
  }

  private static records(scene: PackedScene | null): boolean {
    if (scene === null) return false;
    const state = scene.get_state() as SceneState;
    for (const node of range(state.get_node_count())) {
      for (const property of range(state.get_node_property_count(node))) {
        if (state.get_node_property_name(node, property) === 'record_input')
          return is_same(state.get_node_property_value(node, property), true);
      }
    }
    for (const node of range(state.get_node_count())) {
      if (_Verifier.records(state.get_node_instance(node))) return true;
    }
    return false;
  }
}
