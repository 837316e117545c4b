export const PROTOCOL_VERSION = 2;

/** Below the 65,535 bytes that Godot's WebSocketPeer takes by default. */
export const MAX_MESSAGE_BYTES = 60_000;
/** A room, a player's name or a player's id, as UTF-8. */
export const MAX_NAME_BYTES = 256;
/** A refusal or a kick in a studio's own words, in characters. */
export const MAX_REASON_LENGTH = 1000;
export const MAX_ROOM_SIZE = 128;
export const MAX_VALUES_BYTES = 96;
export const TOKEN_BYTES = 16;

/** The course without its geometry, as JSON. */
export const MAX_OUTLINE_BYTES = 512 * 1024;
export const MAX_DEFLATED_GEOMETRY_BYTES = 4 * 1024 * 1024;
export const MAX_GEOMETRY_BYTES = 24 * 1024 * 1024;
