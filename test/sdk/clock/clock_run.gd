extends Node
## Runs the clock against a made-up server, on links that stall. Messages are stamped when a frame polls them.

const ServerClock = preload("res://addons/ghostline/clock/server_clock.gd")
const FRAME_SECONDS := 1.0 / 60.0
const PROBE_SECONDS := 0.503
const COUNTDOWN_SECONDS := 3.0


func _ready() -> void:
	Probe.finish(JSON.parse_string(FileAccess.get_file_as_string("res://plans.json")).map(run))


func arrival(link: Dictionary, sent: float) -> float:
	var index: int = link.stalls.bsearch_custom([sent, sent], func(a, b): return a[1] < b[1])
	if index < link.stalls.size() and sent >= link.stalls[index][0]:
		return link.stalls[index][1] + link.delay
	return sent + link.delay


## Time here is the server's.
func run(plan: Dictionary) -> Dictionary:
	var clock := ServerClock.new()
	var result := {synced_at = -1.0, samples = [], largest_step_back = 0.0}
	var links := plan
	var inbox := []
	var next_ping := 0.0
	var next_probe := 0.2
	var local_offset := 1234.5
	var before := -INF
	var time := 0.0
	var frame := 0
	while time < plan.seconds:
		time += FRAME_SECONDS
		frame += 1
		if plan.has("sleep") and absf(time - plan.sleep.at) < FRAME_SECONDS / 2.0:
			time += plan.sleep.seconds
			local_offset -= plan.sleep.seconds
		if plan.has("jump") and absf(time - plan.jump.at) < FRAME_SECONDS / 2.0:
			local_offset += plan.jump.seconds
		if plan.has("handover") and time >= plan.handover.at:
			links = plan.handover
		var local: float = local_offset + time * (1.0 + plan.get("drift", 0.0))
		while next_probe <= time:
			inbox.append([arrival(links.down, next_probe), next_probe])
			next_probe += PROBE_SECONDS
		inbox.sort()
		while not inbox.is_empty() and inbox[0][0] <= time:
			var message: Array = inbox.pop_front()
			if message.size() == 2:
				clock.add_probe(message[1], local)
			else:
				clock.add_round_trip(message[2], message[1], local)
		if local >= next_ping:
			next_ping = local + clock.ping_interval_seconds()
			var stamp := arrival(links.up, time)
			inbox.append([arrival(links.down, stamp), stamp, local])

		if result.synced_at < 0.0 and clock.is_synced():
			result.synced_at = time
		clock.racing = result.synced_at >= 0.0 and time > result.synced_at + COUNTDOWN_SECONDS
		var estimate := clock.time_at(local)
		if clock.racing:
			result.largest_step_back = maxf(result.largest_step_back, before - estimate)
			before = estimate
			if frame % 6 == 0:
				result.samples.append({time = time, error = estimate - time, bound = minf(clock.error_bound_seconds(), 1e6)})
	result.round_trip = clock.round_trip_seconds()
	result.synced = clock.is_synced()
	return result
