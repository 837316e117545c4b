import { _CourseVersions } from '../course/course_versions';
import { GhostlineRacer } from '../data/ghostline_racer';
import { _Link } from '../link/link';
import { _Events } from '../session/events';
import { _Race } from '../session/race';
import { _Session } from '../session/session';
import { _JoinRequest } from './join_request';
import { _RaceSteps } from './race_steps';
import { _SceneBinding } from './scene_binding';
import { _SplitScreen } from './split_screen';

/** A session and what it does to a scene. All of it outlives a reload, and moves to the new scene's client. */
export class _Stay extends RefCounted {
  request: _JoinRequest;
  session: _Session;
  steps: _RaceSteps;
  split_screen: _SplitScreen;
  is_geometry_wanted: boolean = false;
  private scene: _SceneBinding;
  private tree: SceneTree;

  constructor(wanted: _JoinRequest, binding: _SceneBinding) {
    this.request = wanted;
    this.scene = binding;
    this.tree = binding.client.get_tree();
    this.session = new _Session(new _Link(wanted.endpoint, wanted.hello), wanted.outline);
    this.steps = new _RaceSteps(this.session.race, binding, this.tree);
    this.split_screen = new _SplitScreen(`${wanted.endpoint.url} ${wanted.hello.room}`);
  }

  move_to(binding: _SceneBinding): void {
    binding.placement.learn_from(this.scene.placement);
    this.session.forget_listener();
    binding.slot = this.session.race.slot;
    this.scene = binding;
    this.steps.move_to(binding);
  }

  /** Carries out one of the session's events that is no signal. */
  act_on(event: RefCounted): void {
    if (event instanceof _Events.GhostsMoved) this.move_ghosts(event);
    else if (event instanceof _Events.RosterChanged) this.show_roster();
    else if (event instanceof _Events.RaceReset) this.reset_race();
    else if (event instanceof _Events.SentBack) this.steps.feed.carry_out_correction();
    else if (event instanceof _Events.RaceOver) this.scene.release_movers();
    else if (event instanceof _Events.GeometryWanted) this.is_geometry_wanted = true;
  }

  tell_profile(): void {
    const client = this.scene.client;
    const is_between_races: boolean = this.session.race.phase === _Race.Phase.LOBBY;
    this.session.profile.tell(client.player_data, client.racer_class, this.request.outline, is_between_races);
  }

  /** It stays wanted while the scene has no course. */
  send_geometry(): void {
    this.scene.refresh();
    if (this.scene.course === null) return;
    this.is_geometry_wanted = false;
    const geometry = this.scene.course.geometry(this.scene.racer);
    const is_current: boolean = this.session.link.agreement.has('course-2');
    this.session.send_geometry(is_current ? geometry : _CourseVersions.geometry_for_protocol_2(geometry));
  }

  respawn(): void {
    if (this.session.race.phase === _Race.Phase.RACING) this.steps.feed.respawn();
    else this.scene.send_to(0);
  }

  /** Its client is going, and no more steps may come. */
  withdraw(): void {
    this.flush();
    this.split_screen.withdraw();
  }

  /** Gives the seat up. */
  leave(): void {
    this.flush();
    this.session.leave();
    this.scene.slot = 0;
    this.scene.release_movers();
  }

  private flush(): void {
    if (this.session.race.phase === _Race.Phase.RACING) this.steps.feed.flush();
  }

  private move_ghosts(moved: _Events.GhostsMoved): void {
    const stage = this.scene.stage;
    for (const ghost of moved.ghosts) stage.add_state(ghost.id, ghost.state, moved.arrival_race_time);
  }

  private show_roster(): void {
    const roster = this.session.roster;
    for (const racer of roster.racers(this.session.link.seat_id)) {
      this.scene.stage.set_racer_info(racer.id, racer.name, racer.away, racer.bot);
      if (!racer.is_local) this.scene.stage.set_look(racer.id, racer.data, this.ghost_scene_for(racer));
    }
    this.scene.stage.set_cast(roster.cast);
    this.show_grid();
  }

  private ghost_scene_for(racer: GhostlineRacer): PackedScene | null {
    const pick: Callable = this.scene.client.pick_ghost_scene;
    if (!pick.is_valid()) return null;
    const picked: unknown = pick.call(racer);
    if (picked === null || picked instanceof PackedScene) return picked as PackedScene | null;
    push_warning('Ghostline: pick_ghost_scene must return a PackedScene or null. The ghost uses ghost_scene.');
    return null;
  }

  private show_grid(): void {
    const scene = this.scene;
    const slots = this.session.roster.slots;
    if (scene.course === null || this.session.race.sim > 0.0) return;
    for (const id of slots.keys()) {
      const spot = scene.course.spot_after(0, slots.get(id));
      let pose: Transform3D = scene.course.is_2d() ? Transform3D(Basis.IDENTITY, spot.pose.origin) : spot.pose;
      if (scene.parts !== null && scene.racer instanceof Node3D)
        pose = scene.placement.game_pose(scene.parts, scene.course, spot) as Transform3D;
      scene.stage.set_waiting_pose(id, pose.translated(gd.ops.minus(scene.course.origin.follow())));
    }
  }

  private reset_race(): void {
    this.steps = new _RaceSteps(this.session.race, this.scene, this.tree);
    this.scene.slot = this.session.race.slot;
    this.scene.stage.clear();
    this.show_roster();
  }
}
