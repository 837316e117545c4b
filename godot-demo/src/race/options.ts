import { Looks } from '../pogo/looks';

export namespace Options {
  export const COURSES: string[] = ['skyway', 'moonwalk'];
  export const USAGE: string =
    '--server=URL --room=ROOM --queue=QUEUE --players=N --cup --time-trial --name=NAME --course=COURSE --look=LOOK --autopilot --seed=N --quit-after-race';
}

/** What to join and how to play, from the command line or the join screen. */
export class Options extends RefCounted {
  /** Empty when the player is to be asked. */
  server: string = '';
  room: string = 'demo';
  /** For quick match, in place of the room. */
  queue: string = '';
  /** How many a room that this game opens waits for. */
  players: int = 1;
  cup: boolean = false;
  time_trial: boolean = false;
  player_name: string = 'Hopper';
  course: string = 'skyway';
  look: string = 'coral';
  autopilot: boolean = false;
  autopilot_seed: int = 1;
  quit_after_race: boolean = false;

  /** Returns what is wrong with the arguments, or nothing. */
  read(user_arguments: PackedStringArray): string {
    for (const argument of user_arguments) {
      // The client reads these itself.
      if (argument.begins_with('--ghostline-')) continue;
      const key = argument.get_slice('=', 0);
      const value = argument.substr(key.length() + 1);
      if (argument === '--autopilot') this.autopilot = true;
      else if (argument === '--cup') this.cup = true;
      else if (argument === '--time-trial') this.time_trial = true;
      else if (argument === '--quit-after-race') this.quit_after_race = true;
      else if (key === '--server' && value !== '') this.server = value;
      else if (key === '--room' && value !== '') this.room = value;
      else if (key === '--queue' && value !== '') this.queue = value;
      else if (key === '--players' && value.is_valid_int() && value.to_int() > 0) this.players = value.to_int();
      else if (key === '--name' && value !== '') this.player_name = value;
      else if (key === '--course' && value !== '') this.course = value;
      else if (key === '--look' && Looks.SUITS.has(value)) this.look = value;
      else if (key === '--seed' && value.is_valid_int()) this.autopilot_seed = value.to_int();
      else return `The demo cannot read "${argument}". It takes ${Options.USAGE}`;
    }
    if (this.time_trial && (this.cup || this.queue !== ''))
      return 'A time trial is raced alone. Leave --cup and --queue out.';
    if (Options.COURSES.has(this.course)) return '';
    return `There is no course "${this.course}". Choose ${' or '.join(PackedStringArray(Options.COURSES))}.`;
  }

  course_scene(): PackedScene {
    return load(`res://courses/${this.course}.tscn`) as PackedScene;
  }
}
