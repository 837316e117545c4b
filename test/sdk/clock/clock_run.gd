extends Node
## Runs the addon's link against a made-up server, on paths that stall. Time here is the server's.
## In the race, states leave on the beat and ghosts come at one fixed point of the frame, which is the clock's worst case.

const Endpoint = preload("res://addons/ghostline/transport/endpoint.gd")
const Hello = preload("res://addons/ghostline/wire/hello.gd")
const Link = preload("res://addons/ghostline/link/link.gd")
const Messages = preload("res://addons/ghostline/wire/client_messages.gd")
const Reader = preload("res://addons/ghostline/wire/reader.gd")
const ServerMessages = preload("res://addons/ghostline/wire/server_messages.gd")
const Transport = preload("res://addons/ghostline/transport/transport.gd")
const Writer = preload("res://addons/ghostline/wire/writer.gd")
const FRAME_SECONDS := 1.0 / 60.0
const BEAT_FRAMES := 8
const COUNTDOWN_SECONDS := 3.0


## The far end of the link, with the mock server's rules for what waits for a beat.
class Server extends Transport:
	const TICK_SECONDS := 0.037
	const PROBE_SECONDS := 0.4373
	const PROBES_PER_LONE_ONE := 4

	var time := 0.0
	var paths: Dictionary
	var beat_at := INF
	var messages_up := 0
	var _tick_at := 0.0
	var _beating_until := 0.0
	var _probe_at := INF
	var _probes := 0
	var _received := 0
	var _ping := []
	var _going_up := []
	var _going_down := []

	func send(message: PackedByteArray) -> void:
		messages_up += 1
		_going_up.append([_arrival(paths.up, time), message])

	func poll(arrived: Array[PackedByteArray]) -> Status:
		while true:
			var heard_at: float = INF if _going_up.is_empty() else _going_up[0][0]
			var now := minf(heard_at, minf(beat_at, _tick_at))
			if now > time:
				break
			if now == heard_at:
				_hear(_going_up.pop_front()[1], now)
			elif now == beat_at:
				beat_at += BEAT_FRAMES * FRAME_SECONDS
				_beating_until = now + 0.2
				_send_timing(now, _probes % PROBES_PER_LONE_ONE != 0)
			else:
				_tick_at += TICK_SECONDS
				if now >= _beating_until or (now >= _probe_at and _probes % PROBES_PER_LONE_ONE == 0):
					_send_timing(now, true)
		while not _going_down.is_empty() and _going_down[0][0] <= time:
			arrived.append(_going_down.pop_front()[1])
		return Status.OPEN

	func _hear(message: PackedByteArray, now: float) -> void:
		var reader := Reader.new()
		reader.open(message, 1, 3)
		match message[0]:
			Messages.Type.HELLO:
				_probe_at = minf(_probe_at, now)
				# Seat 1, with a token, the count, version 3 and the capability "beat".
				var welcome := Writer.new(ServerMessages.Type.WELCOME, 3)
				welcome.rest("010101".hex_decode())
				welcome.unsigned(_received)
				welcome.rest("010301050462656174".hex_decode())
				_write(welcome, now)
			Messages.Type.BUNDLE:
				for index in reader.count():
					_hear(reader.blob(), now)
			Messages.Type.STATES:
				_received += 1
			Messages.Type.PING:
				_ping = [reader.unsigned(), now]
				if now >= _beating_until:
					_send_timing(now, false)

	func _send_timing(now: float, may_probe: bool) -> void:
		if not _ping.is_empty():
			var pong := _stamp(ServerMessages.Type.PONG, _ping[0], now)
			pong.unsigned(_received)
			pong.unsigned(floori((now - _ping[1]) * 3600.0))
			_write(pong, now)
			_ping = []
		if may_probe and now >= _probe_at:
			_write(_stamp(ServerMessages.Type.PROBE, _probes, now), now)
			_probe_at = now + PROBE_SECONDS
			_probes += 1

	func _stamp(type: int, id: int, now: float) -> Writer:
		var writer := Writer.new(type, 3)
		writer.unsigned(id)
		writer.rest(PackedFloat64Array([now]).to_byte_array())
		return writer

	func _write(writer: Writer, now: float) -> void:
		_going_down.append([_arrival(paths.down, now), writer.bytes])

	func _arrival(path: Dictionary, sent: float) -> float:
		var index: int = path.stalls.bsearch_custom([sent, sent], func(a, b): return a[1] < b[1])
		if index < path.stalls.size() and sent >= path.stalls[index][0]:
			return path.stalls[index][1] + path.delay
		return sent + path.delay


## It has one connection, so a stall is waited out.
class Address extends Endpoint:
	var server: Server

	func dial(_index: int) -> Transport:
		var first := server
		server = null
		return first if first else Transport.new()


class TimedLink extends Link:
	var local := 0.0

	func read_time() -> float:
		return local


func _ready() -> void:
	Probe.finish(JSON.parse_string(FileAccess.get_file_as_string("res://plans.json")).map(run))


func run(plan: Dictionary) -> Dictionary:
	var server := Server.new()
	server.paths = plan
	var address := Address.new("ws://127.0.0.1", "", null)
	address.server = server
	var link := TimedLink.new(address, Hello.new())
	var clock := link.clock
	var result := {synced_at = -1.0, samples = [], largest_step_back = 0.0, beats = 0}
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
			server.paths = plan.handover
		server.time = time
		link.local = local_offset + time * (1.0 + plan.get("drift", 0.0))
		link.poll()
		for message in link.inbox:
			link.echo(message)
		link.inbox.clear()

		if result.synced_at < 0.0 and clock.is_synced():
			result.synced_at = time
		clock.racing = result.synced_at >= 0.0 and time > result.synced_at + COUNTDOWN_SECONDS
		var estimate := clock.time_at(link.local)
		if not clock.racing:
			server.messages_up = 0
			continue
		if frame % BEAT_FRAMES == 0:
			link.send(Messages.__States.new([]))
			result.beats += 1
			server.beat_at = minf(server.beat_at, time + plan.get("beat_phase", 0.0))
		result.largest_step_back = maxf(result.largest_step_back, before - estimate)
		before = estimate
		if frame % 6 == 0:
			result.samples.append({time = time, error = estimate - time, bound = minf(clock.error_bound_seconds(), 1e6)})
	result.round_trip = clock.round_trip_seconds()
	result.synced = clock.is_synced()
	result.messages_up = server.messages_up
	return result
