# Generated from sdk/src/wire/protocol.ts. Edit that file, not this one.
## The constants of docs/protocol.md.
extends RefCounted

const VERSION: int = 2

const MAX_MESSAGE_BYTES: int = 60000

## A room, a player's name or a player's id, as UTF-8.
const MAX_NAME_BYTES: int = 256

## Messages from this type up are counted, acknowledged, and sent again after a resume.
const FIRST_SEQUENCED_TYPE: int = 16

## The error codes that the client acts on or raises itself. `GhostlineClient.Failure` names them all.
const BAD_SETUP: int = 1

const UNREACHABLE: int = 2

const CONNECTION_LOST: int = 3

const MALFORMED: int = 9

const LIMIT_EXCEEDED: int = 10

const RECONNECT: int = 16

const COURSE_INVALID: int = 7

enum Kind { RACE, LOCKSTEP }
