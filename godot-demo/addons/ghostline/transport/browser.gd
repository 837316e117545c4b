# Generated from sdk/src/transport/browser.ts. Edit that file, not this one.
## What a web export can learn of the browser that runs it.
extends RefCounted

const _Browser := preload("res://addons/ghostline/transport/browser.gd")

## Such as "https:". It is read once, as a page cannot change it.
static var page_protocol: String = ""

static func is_here() -> bool:
	return OS.has_feature("web")

static func is_secure_page() -> bool:
	if not _Browser.is_here():
		return false
	if _Browser.page_protocol == "":
		var location: JavaScriptObject = JavaScriptBridge.get_interface("location")
		if location != null:
			_Browser.page_protocol = str(location.get("protocol"))
	return _Browser.page_protocol == "https:"
