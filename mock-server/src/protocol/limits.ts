export const PROTOCOL_VERSION = 3;
/** It has no room to grow: its lists run to the end of the message, and any byte that it does not know is a fault. */
export const OLDEST_PROTOCOL_VERSION = 2;
/** Messages from this type up are counted, acknowledged, and sent again after a resume. */
export const FIRST_SEQUENCED_TYPE = 16;

/** Below the 65,535 bytes that Godot's WebSocketPeer takes by default. */
export const MAX_MESSAGE_BYTES = 60_000;
/** A room, a player's name or a player's id, as UTF-8. */
export const MAX_NAME_BYTES = 256;
/** A refusal or a kick in a studio's own words, in characters. */
export const MAX_REASON_LENGTH = 1000;
export const MAX_ROOM_SIZE = 128;
export const MAX_SPECTATORS = 16;
export const MAX_LISTED_ROOMS = 64;
export const MAX_VALUES_BYTES = 96;
export const TOKEN_BYTES = 16;

/** `player_data`, or the data of a game's event, as JSON. */
export const MAX_DATA_BYTES = 1024;
export const MAX_DATA_DEPTH = 8;
export const MAX_EVENT_NAME_BYTES = 64;
export const EVENT_BYTES_PER_SECOND = 2000;
export const EVENT_BYTE_BURST = 8000;
/** A smaller event counts as this much. */
export const LEAST_EVENT_BYTES = 200;
export const MAX_CLASSES = 16;
export const MAX_CLASS_NAME_LENGTH = 32;

/** The course without its geometry, as JSON. */
export const MAX_OUTLINE_BYTES = 512 * 1024;
export const MAX_DEFLATED_GEOMETRY_BYTES = 4 * 1024 * 1024;
export const MAX_GEOMETRY_BYTES = 24 * 1024 * 1024;

/** From opening a connection to its `welcome`, with the wait for a studio's login check. */
export const HANDSHAKE_SECONDS = 20;
/** How long the server keeps the seat of a client that it does not hear. */
export const SEAT_KEPT_SECONDS = 125;
/** One and a half beats. After so long without one, what waited for it goes alone. */
export const BEAT_PATIENCE_SECONDS = 0.2;
export const MAX_MOVE_NAME_BYTES = 32;

export const RUN_VERSION = 1;
export const MAX_RUN_BYTES = 4 * 1024 * 1024;
export const MAX_INFLATED_RUN_BYTES = 16 * 1024 * 1024;
/** The longest race, at the fastest that the addon sends. */
export const MAX_RUN_STATES = 100_000;
export const MAX_RUN_SECONDS = 14_400;
/** The most gates, times the most laps. */
export const MAX_RUN_SPLITS = 100_000;
export const MAX_RUN_MEASURES = 256;
/** Above the limit of each name and of `player_data`, however they are spelt. */
export const MAX_RUN_TEXT_BYTES = 8192;
export const MAX_PAGE_ENTRIES = 50;
/** Requests for leaderboards and runs that a seat may have unanswered. */
export const MAX_OPEN_REQUESTS = 8;

/** Of the file that holds a run's inputs. */
export const INPUTS_VERSION = 1;
export const MAX_INPUT_BYTES = 1024 * 1024;
/** An hour at 120 Hz. */
export const MAX_INPUT_STEPS = 432_000;
export const MAX_RECORDED_ACTIONS = 64;
export const MAX_RECORDED_PROPERTIES = 16;
export const MAX_ANCHORED_BODIES = 8;
/** An action's full strength. A joypad's axis has as many levels. */
export const INPUT_LEVELS = 32_767;
