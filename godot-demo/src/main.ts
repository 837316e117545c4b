import { GhostlineClient } from '../../sdk/src/nodes/ghostline_client';
import { Looks } from './pogo/looks';
import { Cup } from './race/cup';
import { Level } from './race/level';
import { Options } from './race/options';
import { Race } from './race/race';
import { JoinScreen } from './ui/join_screen';
import { RaceView } from './ui/race_view';
import { Widgets } from './ui/widgets';

/** Switches between the join screen and a race, each over its course. */
export class Main extends Node {
  race: Race | null = null;
  /** Null unless the player races one. */
  cup: Cup | null = null;
  private _view: RaceView | null = null;
  private _options: Options = new Options();
  private _level: Level | null = null;
  @onready private _screens: Node = this.get_node('Screens') as Node;

  _ready(): void {
    const problem = this._options.read(OS.get_cmdline_user_args());
    if (this._options.server === '' && this._options.autopilot) this._options.server = JoinScreen.LOCAL_SERVER;
    this._take_run_to_verify();
    if (problem !== '') {
      printerr(problem);
      this.get_tree().quit(2);
    } else if (this._options.server === '') {
      this._ask();
    } else {
      this._join();
    }
  }

  /** `ghostline verify` plays a run with no server, and nobody is there to answer the join screen. */
  private _take_run_to_verify(): void {
    const run = GhostlineClient.get_run_to_verify();
    if (!Options.COURSES.has(run.get('course_name', '') as string)) return;
    this._options.course = run.get('course_name') as string;
    this._options.server = JoinScreen.LOCAL_SERVER;
  }

  private _ask(): void {
    if (this.race !== null) this.race.client.leave();
    this._load_level();
    const screen = new JoinScreen(this._options);
    screen.course_changed.connect(this._load_level);
    screen.look_changed.connect(this._dress);
    screen.submitted.connect(() => this.call_deferred('_join'));
    this._show(screen);
  }

  private _join(): void {
    this.cup = this._options.cup ? new Cup() : null;
    if (this.cup !== null) {
      this._options.course = Options.COURSES[0];
      this.cup.completed.connect(this._on_cup_completed);
    }
    const race = new Race(this._load_level(), this._options);
    const view = new RaceView(race, this.cup);
    view.leave_pressed.connect(() => this.call_deferred('_ask'));
    this._view = view;
    this._show(view);
    this._begin(race);
  }

  private _begin(race: Race): void {
    this.race = race;
    if (this.cup !== null) {
      this.cup.follow(race.client);
      race.client.course_requested.connect((course: string, _race_seed: int) => this.call_deferred('_go_to', course));
    }
    this.add_child(race);
  }

  /** The new level's client takes over the old one's seat. */
  _go_to(course: string): void {
    if (this.race === null || this._view === null || course === this._options.course || !Options.COURSES.has(course))
      return;
    this._options.course = course;
    const race = new Race(this._load_level(), this._options);
    this._view.race = race;
    this._begin(race);
  }

  private _on_cup_completed(): void {
    if (this.race !== null) this.race.quit_if_asked();
  }

  private _dress(): void {
    if (this._level !== null) Looks.dress(this._level.pogo, this._options.look);
  }

  private _show(screen: Control): void {
    Widgets.clear(this._screens);
    this._screens.add_child(screen);
  }

  /** The race, if there is one, goes with its level. */
  private _load_level(): Level {
    if (this.race !== null) {
      this.race.free();
      this.race = null;
    }
    if (this._level !== null) this._level.free();
    const level = this._options.course_scene().instantiate() as Level;
    this._level = level;
    this.add_child(level);
    this._dress();
    return level;
  }
}
