# Generated from sdk/src/wire/server_message.ts. Edit that file, not this one.
## Each class of `_ServerMessages` extends it. By itself it stands for a message of a later version.
extends RefCounted

## A `_ServerMessages.Type`, or 0 for a message to skip.
var type: int = 0
