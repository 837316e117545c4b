# Generated from sdk/src/data/ghostline_server.ts. Edit that file, not this one.
## A server on the local network, as [GhostlineDiscovery] lists it.
extends RefCounted
class_name GhostlineServer

## The server's own text. Show it in a [Label] or [Button], not as BBCode.
var name: String = ""
## Its WebSocket address, for [member GhostlineClient.server_url].
var url: String = ""
## Its ENet address, or "" if it takes only WebSocket.
var enet_url: String = ""
## How many people have a seat there, over all its rooms.
var racers: int = 0
## Whether it speaks this addon's protocol. Joining one that does not will fail.
var compatible: bool = true
