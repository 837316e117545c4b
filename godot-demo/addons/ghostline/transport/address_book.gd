# Generated from sdk/src/transport/address_book.ts. Edit that file, not this one.
## The addresses of one host, looked up on Godot's resolver thread. They change when a phone changes its network.
extends RefCounted

const _AddressBook := preload("res://addons/ghostline/transport/address_book.gd")
const _Browser := preload("res://addons/ghostline/transport/browser.gd")

## Godot would give the answer to a query that is erased early to the next query, whatever that asks for.
static var abandoned: Array[int] = []
## In the resolver's order. Empty while none is known.
var addresses: Array[String] = []
var host: String
var query: int = -1

func _init(host_name: String) -> void:
	host = host_name.to_lower()
	if host.is_valid_ip_address() or _Browser.is_here():
		addresses.append(host)

func is_waiting() -> bool:
	return query >= 0

## Asks again even for an IPv4 address, since iOS and macOS turn that into the one that works through NAT64.
func look_up() -> void:
	if query >= 0 or _Browser.is_here():
		return
	_AddressBook.erase_answered()
	# Godot keeps an answer for good, under the name as it was spelled. Asking in capitals leaves the known addresses
	# in use, which matters in an outage, when the resolver is slow to come back.
	var spelling: String = host if addresses.is_empty() else host.to_upper()
	if not addresses.is_empty():
		IP.clear_cache(spelling)
	query = IP.resolve_hostname_queue_item(spelling, IP.TYPE_ANY)

## Returns whether there are new addresses to dial.
func poll() -> bool:
	if query < 0 or IP.get_resolve_item_status(query) == IP.RESOLVER_STATUS_WAITING:
		return false
	var found: Array[String] = take_answer()
	if not found.any(is_new):
		return false
	if addresses.is_empty() or host.is_valid_ip_address():
		addresses = found
		return true
	# WebSocketPeer reads the answer under the usual spelling, so that one has to be fetched too.
	IP.clear_cache(host)
	addresses.clear()
	look_up()
	return false

func cancel() -> void:
	if query >= 0:
		_AddressBook.abandoned.append(query)
	query = -1

## Indexes into `addresses`. IPv4 and IPv6 take turns, as it is mostly one of the two that is broken.
func in_turns(starts_with_ipv4: bool) -> Array[int]:
	var leads_with_ipv6: bool = not starts_with_ipv4 and not addresses.is_empty() and addresses[0].contains(":")
	var order: Array[int] = []
	var others: Array[int] = []
	for index in range(addresses.size()):
		if addresses[index].contains(":") == leads_with_ipv6:
			order.append(index)
		else:
			others.append(index)
	for turn in range(others.size()):
		order.insert(mini(2 * turn + 1, order.size()), others[turn])
	return order

func take_answer() -> Array[String]:
	var found: Array[String] = []
	if IP.get_resolve_item_status(query) == IP.RESOLVER_STATUS_DONE:
		found.assign(IP.get_resolve_item_addresses(query))
	IP.erase_resolve_item(query)
	query = -1
	# An IPv6 address only comes back in another spelling.
	if host.contains(":"):
		found.clear()
	elif host.is_valid_ip_address() and not found.has(host):
		found.push_front(host)
	return found

func is_new(address: String) -> bool:
	return not addresses.has(address)

static func erase_answered() -> void:
	for index in range(_AddressBook.abandoned.size() - 1, -1, -1):
		var old_query: int = _AddressBook.abandoned[index]
		if IP.get_resolve_item_status(old_query) == IP.RESOLVER_STATUS_WAITING:
			continue
		IP.erase_resolve_item(old_query)
		_AddressBook.abandoned.remove_at(index)
