/** Declared as a class, since tstogd reads an interface's own fields with the slower `get`. */
declare class ClientProperties {
  server_url: string;
  room: string;
  queue: string;
  password: string;
  spectator: boolean;
  loads_courses: boolean;
  min_players: int;
  host_starts: boolean;
  player_name: string;
  player_id: string;
  credentials: string;
  tls_options: TLSOptions | null;
  player_data: Dictionary;
  racer_class: string;
  pick_ghost_scene: Callable;
  racer: Node | null;
  model: Node | null;
  course: Node | null;
  ghost_scene: PackedScene | null;
  ghost_opacity: float;
  synced_properties: NodePath[];
  record_input: boolean;
  recorded_actions: string[];
  recorded_properties: NodePath[];
  racer_state: int;
  current_move: string;
  grounded: unknown;
  auto_join: boolean;
  auto_rejoin: boolean;
  auto_ready: boolean;
  auto_place: boolean;
}

/** What `scene/` reads of a GhostlineClient. The node imports that folder, so the folder cannot name its class. */
interface ClientNode extends Node, ClientProperties {}
