# Generated from sdk/src/wire/server_messages.ts. Edit that file, not this one.
## What a server can say.
extends RefCounted

const _Reader := preload("res://addons/ghostline/wire/reader.gd")
const _ServerMessage := preload("res://addons/ghostline/wire/server_message.gd")
const _ServerMessages := preload("res://addons/ghostline/wire/server_messages.gd")
const _State := preload("res://addons/ghostline/motion/state.gd")
const _StateCodec := preload("res://addons/ghostline/wire/state_codec.gd")

@warning_ignore_start("shadowed_global_identifier")
enum Type { WELCOME = 1, PONG = 2, PROBE = 3, BYE = 4, LOBBY = 5, STANDINGS = 6, CAST = 7, GHOSTS = 8, BUNDLE = 9, COUNTDOWN = 16, CHECKPOINT = 17, MISSED = 18, FINISHED = 19, CORRECTION = 20, DISQUALIFIED = 21, RESULTS = 22, NOTICE = 23, GEOMETRY_WANTED = 24, EVENT = 25, REWARD = 80, RETURNED = 40, ALTERNATIVE = 41, MATCH = 32, FRAME = 33, DROPPED = 34, DESYNC = 35, AGREED = 36, ROOM = 48, CUT_OFF = 49, PROVISIONAL = 50, WITHDRAWN = 51, ROOM_LIST = 52, PROFILE = 64, RACER_EVENT = 65, GRID = 66, SPLITS = 67, LEADERBOARD = 96, RUN_PIECE = 97, REQUEST_FAILED = 98, NEW_BEST = 99, INPUTS_WANTED = 112, INPUTS_KEPT = 113, VERIFICATION = 114 }

class __LobbyRacer extends RefCounted:
	var id: int
	var name: String
	var ready: bool
	var bot: bool
	var away: bool
	var watching: bool
	var plays_run: bool = false

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.name = reader.text()
		self.ready = reader.flag()
		self.bot = reader.flag()
		self.away = reader.flag()
		self.watching = reader.flag()
		if reader.has_added_field():
			self.plays_run = reader.flag()

class __Standing extends RefCounted:
	var id: int
	var passed: int
	var outcome: int
	var gap: float = 0.0

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.passed = reader.unsigned()
		self.outcome = reader.choice(0, 3)
		if reader.has_added_field():
			self.gap = reader.unsigned() / 10.0

class __GhostState extends RefCounted:
	var id: int
	var state: _State

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.state = _StateCodec.read(reader)

class __Result extends RefCounted:
	var id: int
	var name: String
	var outcome: int
	var place: int
	var time: float
	var strikes: int
	var stalled: bool
	var rewarded: bool
	var reason: String
	var reward_pending: bool = false

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.name = reader.text()
		self.outcome = reader.choice(0, 3)
		self.place = reader.unsigned()
		self.time = reader.unsigned() / 1000.0
		self.strikes = reader.unsigned()
		self.stalled = reader.flag()
		self.rewarded = reader.flag()
		self.reason = reader.text()
		if reader.has_added_field():
			self.reward_pending = reader.flag()

class __Peer extends RefCounted:
	var id: int
	var name: String

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.name = reader.text()

class __PeerInput extends RefCounted:
	var id: int
	var input: PackedByteArray

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.input = reader.blob()

class __Score extends RefCounted:
	var score: int

	func _init(reader: _Reader) -> void:
		self.score = reader.signed()

class __RoomInfo extends RefCounted:
	var name: String
	var queue: String
	var course: String
	var players: int
	var seats: int
	var min_players: int
	var host_starts: bool
	var has_password: bool
	var is_racing: bool

	func _init(reader: _Reader) -> void:
		self.name = reader.text()
		self.queue = reader.text()
		self.course = reader.text()
		self.players = reader.unsigned()
		self.seats = reader.unsigned()
		self.min_players = reader.unsigned()
		self.host_starts = reader.flag()
		self.has_password = reader.flag()
		self.is_racing = reader.flag()

class __Slot extends RefCounted:
	var id: int
	var slot: int

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.slot = reader.unsigned()

class __RacerSplits extends RefCounted:
	var id: int
	var racer_class: String
	var best_lap: float
	var splits: Array[float] = []

	func _init(reader: _Reader) -> void:
		self.id = reader.unsigned()
		self.racer_class = reader.text()
		self.best_lap = reader.unsigned() / 1000.0
		var splits_count: int = reader.count()
		while reader.has_item(self.splits.size(), splits_count):
			var outer_end: int = reader.enter_item()
			self.splits.append(reader.unsigned() / 1000.0)
			reader.leave_item(outer_end)

class __BoardEntry extends RefCounted:
	var place: int
	var name: String
	var time: float
	var is_own: bool
	var run_id: String
	var verification: String

	func _init(reader: _Reader) -> void:
		self.place = reader.unsigned()
		self.name = reader.text()
		self.time = reader.unsigned() / 1000.0
		self.is_own = reader.flag()
		self.run_id = reader.text()
		self.verification = reader.text()

class __Announcement extends RefCounted:
	var protocol: int
	var server_id: int
	var port: int
	var enet: bool
	var racers: int
	var address: String
	var name: String

	func _init(reader: _Reader) -> void:
		self.protocol = reader.u8()
		self.server_id = reader.u32()
		self.port = reader.u16()
		self.enet = reader.flag()
		self.racers = reader.unsigned()
		self.address = reader.text()
		self.name = reader.text()

## Gives the seat.
class __Welcome extends _ServerMessage:
	var racer_id: int
	var token: PackedByteArray
	var received: int
	var enforced: bool
	var version: int = 2
	var capabilities: Array[String] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.WELCOME
		self.racer_id = reader.unsigned()
		self.token = reader.blob()
		self.received = reader.unsigned()
		self.enforced = reader.flag()
		if reader.has_added_field():
			self.version = reader.u8()
		if reader.has_added_field():
			var capabilities_count: int = reader.count()
			while reader.has_item(self.capabilities.size(), capabilities_count):
				var outer_end: int = reader.enter_item()
				self.capabilities.append(reader.text())
				reader.leave_item(outer_end)

## Answers a `ping`, with the server time at which it left.
class __Pong extends _ServerMessage:
	var id: int
	var time: float
	var received: int
	var held: float = 0.0

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.PONG
		self.id = reader.unsigned()
		self.time = reader.f64()
		self.received = reader.unsigned()
		if reader.has_added_field():
			self.held = reader.unsigned() / 3600.0

## Asks for an `echo`, with the server time.
class __Probe extends _ServerMessage:
	var id: int
	var time: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.PROBE
		self.id = reader.unsigned()
		self.time = reader.f64()

## Ends the connection.
class __Bye extends _ServerMessage:
	var code: int
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.BYE
		self.code = reader.choice(1, 16, 13)
		self.reason = reader.text()

## Who is in the room.
class __Lobby extends _ServerMessage:
	var phase: int
	var racers: Array[__LobbyRacer] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.LOBBY
		self.phase = reader.choice(0, 3)
		var racers_count: int = reader.count()
		while reader.has_item(self.racers.size(), racers_count):
			var outer_end: int = reader.enter_item()
			self.racers.append(_ServerMessages.__LobbyRacer.new(reader))
			reader.leave_item(outer_end)

## Leader first. Its items have no length in front.
class __Standings extends _ServerMessage:
	var standings: Array[__Standing] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.STANDINGS
		var standings_count: int = reader.count()
		while reader.has_item(self.standings.size(), standings_count):
			self.standings.append(_ServerMessages.__Standing.new(reader))

## The racers to show as ghosts.
class __Cast extends _ServerMessage:
	var ids: Array[int] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.CAST
		var ids_count: int = reader.count()
		while reader.has_item(self.ids.size(), ids_count):
			var outer_end: int = reader.enter_item()
			self.ids.append(reader.unsigned())
			reader.leave_item(outer_end)

## Other racers' accepted states.
class __Ghosts extends _ServerMessage:
	var ghosts: Array[__GhostState] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.GHOSTS
		var ghosts_count: int = reader.count()
		while reader.has_item(self.ghosts.size(), ghosts_count):
			self.ghosts.append(_ServerMessages.__GhostState.new(reader))

## Several messages as one.
class __Bundle extends _ServerMessage:
	var messages: Array[PackedByteArray] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.BUNDLE
		var messages_count: int = reader.count()
		while reader.has_item(self.messages.size(), messages_count):
			var outer_end: int = reader.enter_item()
			self.messages.append(reader.rest())
			reader.leave_item(outer_end)

## Numbers a start and gives its server time. `racing` is false for one who watches.
class __Countdown extends _ServerMessage:
	var start: int
	var time: float
	var racing: bool

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.COUNTDOWN
		self.start = reader.unsigned()
		self.time = reader.f64()
		self.racing = reader.flag()

## Confirms a gate.
class __Checkpoint extends _ServerMessage:
	var passed: int
	var time: float
	var sim: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.CHECKPOINT
		self.passed = reader.unsigned()
		self.time = reader.unsigned() / 1000.0
		self.sim = reader.unsigned() / 3600.0

## The racer went past this gate.
class __Missed extends _ServerMessage:
	var gate: int

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.MISSED
		self.gate = reader.unsigned()

## Provisional until `results`.
class __Finished extends _ServerMessage:
	var place: int
	var time: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.FINISHED
		self.place = reader.unsigned()
		self.time = reader.unsigned() / 1000.0

## Sends the racer back to a checkpoint.
class __Correction extends _ServerMessage:
	var number: int
	var passed: int
	var wait: float
	var strikes: int
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.CORRECTION
		self.number = reader.unsigned()
		self.passed = reader.unsigned()
		self.wait = reader.unsigned() / 1000.0
		self.strikes = reader.unsigned()
		self.reason = reader.text()

## The racer is out of the race.
class __Disqualified extends _ServerMessage:
	var strikes: int
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.DISQUALIFIED
		self.strikes = reader.unsigned()
		self.reason = reader.text()

## Ends the race. `place` is 0 for none.
class __Results extends _ServerMessage:
	var results: Array[__Result] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.RESULTS
		var results_count: int = reader.count()
		while reader.has_item(self.results.size(), results_count):
			var outer_end: int = reader.enter_item()
			self.results.append(_ServerMessages.__Result.new(reader))
			reader.leave_item(outer_end)

## A warning for the developer.
class __Notice extends _ServerMessage:
	var text: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.NOTICE
		self.text = reader.text()

## Asks for `geometry`.
class __GeometryWanted extends _ServerMessage:
	func _init(_reader: _Reader) -> void:
		type = _ServerMessages.Type.GEOMETRY_WANTED

## A game-defined event.
class __Event extends _ServerMessage:
	var name: String
	var json: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.EVENT
		self.name = reader.text()
		self.json = reader.text()

## Decides the oldest reward of this racer that `results` left pending.
class __Reward extends _ServerMessage:
	var rewarded: bool

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.REWARD
		self.rewarded = reader.flag()

## The cut at this sim has left the racer with this many gates.
class __Returned extends _ServerMessage:
	var passed: int
	var sim: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.RETURNED
		self.passed = reader.unsigned()
		self.sim = reader.unsigned() / 3600.0

## The next `checkpoint` was taken by this alternative, counted from 1.
class __Alternative extends _ServerMessage:
	var passed: int
	var which: int

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.ALTERNATIVE
		self.passed = reader.unsigned()
		self.which = reader.unsigned()

## Lockstep: the start, with the server time of frame 0.
class __Match extends _ServerMessage:
	var seed: int
	var time: float
	var peers: Array[__Peer] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.MATCH
		self.seed = reader.unsigned()
		self.time = reader.f64()
		var peers_count: int = reader.count()
		while reader.has_item(self.peers.size(), peers_count):
			var outer_end: int = reader.enter_item()
			self.peers.append(_ServerMessages.__Peer.new(reader))
			reader.leave_item(outer_end)

## Lockstep: every peer's input.
class __Frame extends _ServerMessage:
	var frame: int
	var inputs: Array[__PeerInput] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.FRAME
		self.frame = reader.unsigned()
		var inputs_count: int = reader.count()
		while reader.has_item(self.inputs.size(), inputs_count):
			var outer_end: int = reader.enter_item()
			self.inputs.append(_ServerMessages.__PeerInput.new(reader))
			reader.leave_item(outer_end)

## Lockstep: the first frame without this peer.
class __Dropped extends _ServerMessage:
	var id: int
	var frame: int
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.DROPPED
		self.id = reader.unsigned()
		self.frame = reader.unsigned()
		self.reason = reader.text()

## Lockstep: the first frame that differs.
class __Desync extends _ServerMessage:
	var frame: int
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.DESYNC
		self.frame = reader.unsigned()
		self.reason = reader.text()

## Lockstep: the final scores.
class __Agreed extends _ServerMessage:
	var frame: int
	var scores: Array[__Score] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.AGREED
		self.frame = reader.unsigned()
		var scores_count: int = reader.count()
		while reader.has_item(self.scores.size(), scores_count):
			var outer_end: int = reader.enter_item()
			self.scores.append(_ServerMessages.__Score.new(reader))
			reader.leave_item(outer_end)

## The room, with the race under way or else the next. `isNamed` if the host or the playlist chose the course.
class __Room extends _ServerMessage:
	var host_id: int
	var seed: int
	var is_named: bool
	var load_wait: float
	var spectators: Array[int] = []
	var loading: Array[int] = []
	var info: __RoomInfo

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.ROOM
		self.host_id = reader.unsigned()
		self.seed = reader.unsigned()
		self.is_named = reader.flag()
		self.load_wait = reader.unsigned() / 1000.0
		var spectators_count: int = reader.count()
		while reader.has_item(self.spectators.size(), spectators_count):
			var outer_end: int = reader.enter_item()
			self.spectators.append(reader.unsigned())
			reader.leave_item(outer_end)
		var loading_count: int = reader.count()
		while reader.has_item(self.loading.size(), loading_count):
			var outer_end: int = reader.enter_item()
			self.loading.append(reader.unsigned())
			reader.leave_item(outer_end)
		self.info = _ServerMessages.__RoomInfo.new(reader)

## The race closes at this race time.
class __CutOff extends _ServerMessage:
	var time: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.CUT_OFF
		self.time = reader.unsigned() / 1000.0

## The results so far, while the race waits only for racers whose link is down.
class __Provisional extends _ServerMessage:
	var results: Array[__Result] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.PROVISIONAL
		var results_count: int = reader.count()
		while reader.has_item(self.results.size(), results_count):
			var outer_end: int = reader.enter_item()
			self.results.append(_ServerMessages.__Result.new(reader))
			reader.leave_item(outer_end)

## The countdown is off, and another will follow.
class __Withdrawn extends _ServerMessage:
	func _init(_reader: _Reader) -> void:
		type = _ServerMessages.Type.WITHDRAWN

## The public rooms, in place of `welcome` for a `hello` that asks for them.
class __RoomList extends _ServerMessage:
	var rooms: Array[__RoomInfo] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.ROOM_LIST
		var rooms_count: int = reader.count()
		while reader.has_item(self.rooms.size(), rooms_count):
			var outer_end: int = reader.enter_item()
			self.rooms.append(_ServerMessages.__RoomInfo.new(reader))
			reader.leave_item(outer_end)

## A racer's data as JSON, and its class. Both are empty until then.
class __Profile extends _ServerMessage:
	var id: int
	var player_data: String
	var racer_class: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.PROFILE
		self.id = reader.unsigned()
		self.player_data = reader.text()
		self.racer_class = reader.text()

## A `gameEvent` for the room, which its sender gets too.
class __RacerEvent extends _ServerMessage:
	var id: int
	var name: String
	var json: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.RACER_EVENT
		self.id = reader.unsigned()
		self.name = reader.text()
		self.json = reader.text()

## The slots for the `countdown` that follows, from 1. Slot 0 is the start.
class __Grid extends _ServerMessage:
	var slots: Array[__Slot] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.GRID
		var slots_count: int = reader.count()
		while reader.has_item(self.slots.size(), slots_count):
			var outer_end: int = reader.enter_item()
			self.slots.append(_ServerMessages.__Slot.new(reader))
			reader.leave_item(outer_end)

## Goes with the results that follow. `bestLap` is 0 for none.
class __Splits extends _ServerMessage:
	var racers: Array[__RacerSplits] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.SPLITS
		var racers_count: int = reader.count()
		while reader.has_item(self.racers.size(), racers_count):
			var outer_end: int = reader.enter_item()
			self.racers.append(_ServerMessages.__RacerSplits.new(reader))
			reader.leave_item(outer_end)

## Answers the oldest open request. `own` holds the player's entry, if it has one.
class __Leaderboard extends _ServerMessage:
	var course: String
	var revision: int
	var racer_class: String
	var enforced: bool
	var total: int
	var entries: Array[__BoardEntry] = []
	var own: Array[__BoardEntry] = []

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.LEADERBOARD
		self.course = reader.text()
		self.revision = reader.unsigned()
		self.racer_class = reader.text()
		self.enforced = reader.flag()
		self.total = reader.unsigned()
		var entries_count: int = reader.count()
		while reader.has_item(self.entries.size(), entries_count):
			var outer_end: int = reader.enter_item()
			self.entries.append(_ServerMessages.__BoardEntry.new(reader))
			reader.leave_item(outer_end)
		var own_count: int = reader.count()
		while reader.has_item(self.own.size(), own_count):
			var outer_end: int = reader.enter_item()
			self.own.append(_ServerMessages.__BoardEntry.new(reader))
			reader.leave_item(outer_end)

## A piece of the run's file that the oldest open request asks for.
class __RunPiece extends _ServerMessage:
	var last: bool
	var chunk: PackedByteArray

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.RUN_PIECE
		self.last = reader.flag()
		self.chunk = reader.blob()

## Ends the oldest open request.
class __RequestFailed extends _ServerMessage:
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.REQUEST_FAILED
		self.reason = reader.text()

## This racer's time is its best, and with `place` 1 the record. An earlier time is 0 for none.
class __NewBest extends _ServerMessage:
	var time: float
	var place: int
	var previous_best: float
	var previous_record: float

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.NEW_BEST
		self.time = reader.unsigned() / 1000.0
		self.place = reader.unsigned()
		self.previous_best = reader.unsigned() / 1000.0
		self.previous_record = reader.unsigned() / 1000.0

## Asks for `inputs`, at the finish.
class __InputsWanted extends _ServerMessage:
	var ticket: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.INPUTS_WANTED
		self.ticket = reader.text()

## The game may forget those inputs.
class __InputsKept extends _ServerMessage:
	var ticket: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.INPUTS_KEPT
		self.ticket = reader.text()

## How this racer's last run stands with the verifier.
class __Verification extends _ServerMessage:
	var status: String
	var reason: String

	func _init(reader: _Reader) -> void:
		type = _ServerMessages.Type.VERIFICATION
		self.status = reader.text()
		self.reason = reader.text()

## Reads the fields of a message. Returns null for a type that this version lacks.
static func read(type: int, reader: _Reader) -> _ServerMessage:
	match type:
		_ServerMessages.Type.WELCOME:
			return _ServerMessages.__Welcome.new(reader)
		_ServerMessages.Type.PONG:
			return _ServerMessages.__Pong.new(reader)
		_ServerMessages.Type.PROBE:
			return _ServerMessages.__Probe.new(reader)
		_ServerMessages.Type.BYE:
			return _ServerMessages.__Bye.new(reader)
		_ServerMessages.Type.LOBBY:
			return _ServerMessages.__Lobby.new(reader)
		_ServerMessages.Type.STANDINGS:
			return _ServerMessages.__Standings.new(reader)
		_ServerMessages.Type.CAST:
			return _ServerMessages.__Cast.new(reader)
		_ServerMessages.Type.GHOSTS:
			return _ServerMessages.__Ghosts.new(reader)
		_ServerMessages.Type.BUNDLE:
			return null if not reader.can_grow else _ServerMessages.__Bundle.new(reader)
		_ServerMessages.Type.COUNTDOWN:
			return _ServerMessages.__Countdown.new(reader)
		_ServerMessages.Type.CHECKPOINT:
			return _ServerMessages.__Checkpoint.new(reader)
		_ServerMessages.Type.MISSED:
			return _ServerMessages.__Missed.new(reader)
		_ServerMessages.Type.FINISHED:
			return _ServerMessages.__Finished.new(reader)
		_ServerMessages.Type.CORRECTION:
			return _ServerMessages.__Correction.new(reader)
		_ServerMessages.Type.DISQUALIFIED:
			return _ServerMessages.__Disqualified.new(reader)
		_ServerMessages.Type.RESULTS:
			return _ServerMessages.__Results.new(reader)
		_ServerMessages.Type.NOTICE:
			return _ServerMessages.__Notice.new(reader)
		_ServerMessages.Type.GEOMETRY_WANTED:
			return _ServerMessages.__GeometryWanted.new(reader)
		_ServerMessages.Type.EVENT:
			return _ServerMessages.__Event.new(reader)
		_ServerMessages.Type.REWARD:
			return null if not reader.can_grow else _ServerMessages.__Reward.new(reader)
		_ServerMessages.Type.RETURNED:
			return null if not reader.can_grow else _ServerMessages.__Returned.new(reader)
		_ServerMessages.Type.ALTERNATIVE:
			return null if not reader.can_grow else _ServerMessages.__Alternative.new(reader)
		_ServerMessages.Type.MATCH:
			return _ServerMessages.__Match.new(reader)
		_ServerMessages.Type.FRAME:
			return _ServerMessages.__Frame.new(reader)
		_ServerMessages.Type.DROPPED:
			return _ServerMessages.__Dropped.new(reader)
		_ServerMessages.Type.DESYNC:
			return _ServerMessages.__Desync.new(reader)
		_ServerMessages.Type.AGREED:
			return _ServerMessages.__Agreed.new(reader)
		_ServerMessages.Type.ROOM:
			return null if not reader.can_grow else _ServerMessages.__Room.new(reader)
		_ServerMessages.Type.CUT_OFF:
			return null if not reader.can_grow else _ServerMessages.__CutOff.new(reader)
		_ServerMessages.Type.PROVISIONAL:
			return null if not reader.can_grow else _ServerMessages.__Provisional.new(reader)
		_ServerMessages.Type.WITHDRAWN:
			return null if not reader.can_grow else _ServerMessages.__Withdrawn.new(reader)
		_ServerMessages.Type.ROOM_LIST:
			return null if not reader.can_grow else _ServerMessages.__RoomList.new(reader)
		_ServerMessages.Type.PROFILE:
			return null if not reader.can_grow else _ServerMessages.__Profile.new(reader)
		_ServerMessages.Type.RACER_EVENT:
			return null if not reader.can_grow else _ServerMessages.__RacerEvent.new(reader)
		_ServerMessages.Type.GRID:
			return null if not reader.can_grow else _ServerMessages.__Grid.new(reader)
		_ServerMessages.Type.SPLITS:
			return null if not reader.can_grow else _ServerMessages.__Splits.new(reader)
		_ServerMessages.Type.LEADERBOARD:
			return null if not reader.can_grow else _ServerMessages.__Leaderboard.new(reader)
		_ServerMessages.Type.RUN_PIECE:
			return null if not reader.can_grow else _ServerMessages.__RunPiece.new(reader)
		_ServerMessages.Type.REQUEST_FAILED:
			return null if not reader.can_grow else _ServerMessages.__RequestFailed.new(reader)
		_ServerMessages.Type.NEW_BEST:
			return null if not reader.can_grow else _ServerMessages.__NewBest.new(reader)
		_ServerMessages.Type.INPUTS_WANTED:
			return null if not reader.can_grow else _ServerMessages.__InputsWanted.new(reader)
		_ServerMessages.Type.INPUTS_KEPT:
			return null if not reader.can_grow else _ServerMessages.__InputsKept.new(reader)
		_ServerMessages.Type.VERIFICATION:
			return null if not reader.can_grow else _ServerMessages.__Verification.new(reader)
	return null
