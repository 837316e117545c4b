extends Node
## A link with no session. It sends a report before its welcome, and then thrice a message that needs a capability.

const Endpoint := preload("res://addons/ghostline/transport/endpoint.gd")
const Hello := preload("res://addons/ghostline/wire/hello.gd")
const Link := preload("res://addons/ghostline/link/link.gd")
const Messages := preload("res://addons/ghostline/wire/client_messages.gd")


func _ready() -> void:
	Engine.max_fps = 60
	var args := Probe.args()
	var hello := Hello.new()
	hello.outline = args.outline.to_utf8_buffer().compress(FileAccess.COMPRESSION_DEFLATE)
	hello.required.assign(args.required)
	var link := Link.new(Endpoint.new(args.url, "", null), hello)
	link.send(Messages.__Report.new('"early"'))
	for count in 3:
		link.send(Messages.__Bundle.new([]))
	while link.state != Link.State.CLOSED and not link.clock.is_synced():
		await get_tree().process_frame
		link.poll()
	Probe.finish({code = link.error_code, reason = link.error_reason, is_open = link.state == Link.State.OPEN})
