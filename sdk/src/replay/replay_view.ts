import { _GhostStage } from '../ghosts/ghost_stage';
import { _RunFile } from '../runs/run_file';
import { _ReplayScene } from './replay_scene';
import { _RunTimeline } from './run_timeline';

export namespace _ReplayView {
  export const GHOST_ID: int = 0;
}

/** One run's ghost, on a stage of its own. */
export class _ReplayView extends RefCounted {
  stage: _GhostStage = new _GhostStage();
  /** Null while no ghost is shown. */
  file: _RunFile | null = null;
  private timeline: _RunTimeline | null = null;
  /** What the stage was last given, to tell when that changes. */
  private setting: int = 0;
  private opacity: float = -1.0;
  private shown_name: string = '';

  /** With no `own_scene`, the ghost looks as the client's do. */
  dress(around: _ReplayScene, own_scene: PackedScene | null): void {
    const look = around.parts === null ? null : around.parts.look();
    let scene = own_scene;
    let synced: NodePath[] = [];
    if (around.binding !== null) {
      if (scene === null) scene = around.binding.client.ghost_scene;
      synced = around.binding.synced_properties;
    }
    this.stage.lift_meters = around.lift_meters;
    const given: unknown[] = [around.parts, look, around.course, scene, synced];
    if (given.hash() === this.setting) return;
    this.setting = given.hash();
    this.stage.parts = around.parts;
    this.stage.configure(look, around.course, scene, synced);
  }

  /** Stops the ghost's own animations and scripts, or lets them go on. */
  hold(is_held: boolean): void {
    const ghost = this.stage.node_of(_ReplayView.GHOST_ID);
    if (ghost === null || is_held === (ghost.process_mode === Node.PROCESS_MODE_DISABLED)) return;
    ghost.process_mode = is_held ? Node.PROCESS_MODE_DISABLED : Node.PROCESS_MODE_INHERIT;
  }

  show(run_file: _RunFile, data: Dictionary, picked: PackedScene | null): void {
    this.hide();
    this.file = run_file;
    this.timeline = new _RunTimeline(run_file.states);
    this.stage.set_cast([_ReplayView.GHOST_ID]);
    this.stage.set_look(_ReplayView.GHOST_ID, data, picked);
    this.stage.set_racer_info(_ReplayView.GHOST_ID, this.shown_name, false);
  }

  hide(): void {
    if (this.file === null) return;
    this.file = null;
    this.timeline = null;
    this.stage.clear();
  }

  style(ghost_name: string, ghost_opacity: float): void {
    if (ghost_name !== this.shown_name) this.stage.set_racer_info(_ReplayView.GHOST_ID, ghost_name, false);
    if (ghost_opacity !== this.opacity) this.stage.set_opacity(ghost_opacity);
    this.shown_name = ghost_name;
    this.opacity = ghost_opacity;
  }

  draw(sim: float, elapsed: float, is_in_race: boolean): void {
    const timeline = this.timeline;
    const file = this.file;
    if (timeline === null || file === null) return;
    timeline.fades_at_end = is_in_race;
    if (timeline.is_leap(sim)) this.stage.rewind(_ReplayView.GHOST_ID, timeline, file.has_rides);
    this.stage.assume_scale(file.header.pixels_per_meter);
    this.stage.draw_at(sim, elapsed);
  }
}
