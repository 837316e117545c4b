/** One client's figures in the debugger's Monitors tab, under "Ghostline", "Ghostline 2" and so on. */
export class _Monitors extends RefCounted {
  private client: Node;
  private ids: string[] = [];

  constructor(watched: Node) {
    this.client = watched;
    watched.tree_entered.connect(this.add_all);
    watched.tree_exiting.connect(this.remove_all);
  }

  private add_all(): void {
    if (Engine.is_editor_hint()) return;
    let category: string = 'Ghostline';
    let count: int = 1;
    while (Performance.has_custom_monitor(`${category}/Strikes`)) {
      count += 1;
      category = `Ghostline ${count}`;
    }
    this.add(`${category}/Round trip (ms)`, 'round_trip_seconds', 1000.0);
    this.add(`${category}/Clock error (ms)`, 'clock_error_seconds', 1000.0);
    this.add(`${category}/Ghost delay (ms)`, 'ghost_delay_seconds', 1000.0);
    this.add(`${category}/Backlog (ms)`, 'backlog_seconds', 1000.0);
    this.add(`${category}/Sent (kB)`, 'bytes_sent', 0.001);
    this.add(`${category}/Received (kB)`, 'bytes_received', 0.001);
    this.add(`${category}/Strikes`, 'strikes', 1.0);
  }

  private add(id: string, field: string, factor: float): void {
    Performance.add_custom_monitor(id, this.read, [field, factor]);
    this.ids.append(id);
  }

  private remove_all(): void {
    for (const id of this.ids) Performance.remove_custom_monitor(id);
    this.ids.clear();
  }

  private read(field: string, factor: float): float {
    const value: float = (this.client.call('get_stats') as RefCounted).get(field) as float;
    return is_finite(value) ? value * factor : 0.0;
  }
}
