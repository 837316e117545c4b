# Generated from sdk/src/wire/protocol.ts. Edit that file, not this one.
## The constants of docs/reference/protocol.md.
extends RefCounted

const BEAT_PATIENCE_SECONDS: float = 0.2

const EVENT_BYTES_PER_SECOND: float = 2000.0

const EVENT_BYTE_BURST: int = 8000

const FIRST_SEQUENCED_TYPE: int = 16

const HANDSHAKE_SECONDS: float = 20.0

const INPUTS_VERSION: int = 1

const INPUT_LEVELS: int = 32767

const LEAST_EVENT_BYTES: int = 200

const MAX_ANCHORED_BODIES: int = 8

const MAX_CLASSES: int = 16

const MAX_CLASS_NAME_LENGTH: int = 32

const MAX_DATA_BYTES: int = 1024

const MAX_DATA_DEPTH: int = 8

const MAX_DEFLATED_GEOMETRY_BYTES: int = 4194304

const MAX_EVENT_NAME_BYTES: int = 64

const MAX_GEOMETRY_BYTES: int = 25165824

const MAX_INFLATED_RUN_BYTES: int = 16777216

const MAX_INPUT_BYTES: int = 1048576

const MAX_INPUT_STEPS: int = 432000

const MAX_LISTED_ROOMS: int = 64

const MAX_MESSAGE_BYTES: int = 60000

const MAX_MOVE_NAME_BYTES: int = 32

const MAX_NAME_BYTES: int = 256

const MAX_OPEN_REQUESTS: int = 8

const MAX_OUTLINE_BYTES: int = 524288

const MAX_PAGE_ENTRIES: int = 50

const MAX_REASON_LENGTH: int = 1000

const MAX_RECORDED_ACTIONS: int = 64

const MAX_RECORDED_PROPERTIES: int = 16

const MAX_ROOM_SIZE: int = 128

const MAX_RUN_BYTES: int = 4194304

const MAX_RUN_MEASURES: int = 256

const MAX_RUN_SECONDS: float = 14400.0

const MAX_RUN_SPLITS: int = 100000

const MAX_RUN_STATES: int = 100000

const MAX_RUN_TEXT_BYTES: int = 8192

const MAX_SPECTATORS: int = 16

const MAX_VALUES_BYTES: int = 96

const OLDEST_PROTOCOL_VERSION: int = 2

const PROTOCOL_VERSION: int = 3

const RUN_VERSION: int = 1

const SEAT_KEPT_SECONDS: float = 125.0

const TOKEN_BYTES: int = 16

const MARK_TOLERANCE: float = 0.02

const MARK_PRECISION: float = 0.000001

const MARK_WEIGHT_STEP: float = 0.6180339887

const MARKED_POSES: int = 7

const RUN_HAS_EXTENSION: int = 32

const RUN_FLAGS_END: int = 1024

const RUN_MAX_POSITION_STEPS: int = 1073741824

const RUN_MAX_VELOCITY_STEPS: int = 16777216

const RUN_WAY_DIVISOR: int = 450

const CUT_BITS: int = 3

const GROUNDED: int = 4

const HAS_YAW: int = 8

const HAS_ROTATION: int = 16

const HAS_LAG: int = 32

const HAS_RACER_STATE: int = 64

const RESTING: int = 128

const HAS_MOVER: int = 256

const HAS_VALUES: int = 512

const HAS_CORRECTION: int = 1024

const HAS_EXTENSION: int = 2048

const HAS_MOVE: int = 1

const HAS_BODY: int = 2

const AT_GOAL: int = 4

const TIME_STEPS_PER_SECOND: float = 3600.0

const POSITION_STEPS_PER_METER: float = 256.0

const VELOCITY_STEPS_PER_METER: float = 16.0

const BODY_STEPS_PER_METER: float = 100.0

const MAX_VARINT_BITS: int = 49

const YAW_STEPS: int = 65536

const COMPONENT_ZERO: int = 511

const COMPONENT_SCALE: float = 722.6631303726516

const DISCOVERY_PORT: int = 7479

const DISCOVERY_QUERY: int = 1

const DISCOVERY_REPLY: int = 2

const DISCOVERY_VERSION: int = 1

const DISCOVERY_QUERY_BYTES: int = 256

const DISCOVERY_MAGIC: String = "GHLN"

const RUN_MAGIC: String = "ghostline-run"

const MARKED_KEYS: Array[String] = ["x", "y", "z", "center", "forward", "up", "width", "height", "respawn", "size", "gravityScale", "acceleration", "velocity", "seconds", "exit", "alternatives"]

## Each name, and the end of the sentence "The server does not support…".
const CAPABILITIES: Dictionary = {
	"beat": "sending pings and acknowledgements along with states",
	"course-2": "all the settings of this course, and judges it by wider limits",
	"profiles": "player_data or classes",
	"grid": "a starting grid",
	"events": "send_event",
	"splits": "splits in results",
	"run-bots": "bots that race recorded runs",
	"passwords": "passwords",
	"rooms": "quick match, spectators, hosts or a change of course",
	"runs": "leaderboards or runs",
	"rewards": "announcing a reward that was pending",
	"bodies": "a racer that changes its size, or that the game stops at its own goal",
	"routes": "alternative gates, respawn points, or going back to the game's own flag",
	"inputs": "record_input",
}

enum Kind { RACE = 0, LOCKSTEP = 1 }

enum Purpose { RACE = 0, WATCH = 1, LIST = 2 }

enum ErrorCode { BAD_SETUP = 1, UNREACHABLE = 2, CONNECTION_LOST = 3, VERSION_MISMATCH = 4, ROOM_FULL = 5, SERVER_FULL = 6, COURSE_INVALID = 7, COURSE_MISMATCH = 8, MALFORMED = 9, LIMIT_EXCEEDED = 10, SEAT_LOST = 11, REPLACED = 12, REFUSED = 13, KICKED = 14, SERVER_STOPPING = 15, RECONNECT = 16 }

enum Phase { LOBBY = 0, COUNTDOWN = 1, RACING = 2, RESULTS = 3 }

enum Outcome { RACING = 0, FINISHED = 1, DNF = 2, DISQUALIFIED = 3 }
