/** Lets whoever launches a game, such as a scenario, choose its server, room and name: `-- --ghostline-room=ROOM`. */
export class _LaunchOptions extends RefCounted {
  static apply_to(client: Node): void {
    const values = _LaunchOptions.given();
    for (const property of values.keys()) client.set(property, values.get(property));
  }

  /** By the client's property. */
  static given(): Dictionary<string, string> {
    const values: Dictionary<string, string> = {};
    const properties: Dictionary<string, string> = {
      '--ghostline-server': 'server_url',
      '--ghostline-room': 'room',
      '--ghostline-name': 'player_name',
    };
    for (const argument of OS.get_cmdline_user_args()) {
      const option: string = argument.get_slice('=', 0);
      if (properties.has(option)) values.set(properties.get(option), argument.substr(option.length() + 1));
    }
    return values;
  }
}
