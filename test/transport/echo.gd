extends Node
## Sends numbered messages through the SDK's ENet transport, and reports what comes back until the server closes.

const EnetTransport := preload("res://addons/ghostline/transport/enet_transport.gd")

var args := Probe.args()
var transport := EnetTransport.new("127.0.0.1", args.url.get_slice(":", 2).to_int())
var sent := 0
var echoes: Array[String] = []
var ghosts: Array[int] = []


func _ready() -> void:
	Engine.max_fps = 120


func _process(_delta: float) -> void:
	var arrived: Array[PackedByteArray] = []
	var status := transport.poll(arrived)
	for message in arrived:
		if message.size() == 2:
			ghosts.append(message.decode_u16(0))
		else:
			echoes.append(message.hex_encode().md5_text())
	if status == transport.Status.CLOSED:
		Probe.finish({echoes = echoes, ghosts = ghosts, code = transport.error_code})
	elif status == transport.Status.OPEN:
		for size: float in args.sizes.slice(sent, sent + int(args.per_frame)):
			transport.send(numbered(sent, int(size)))
			sent += 1


func numbered(number: int, size: int) -> PackedByteArray:
	var message := PackedByteArray()
	for index in size:
		message.append((number + index * 7) % 251)
	return message
