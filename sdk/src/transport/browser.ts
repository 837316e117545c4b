/** What a web export can learn of the browser that runs it. */
export class _Browser extends RefCounted {
  /** Such as "https:". It is read once, as a page cannot change it. */
  static page_protocol: string = '';

  static is_here(): boolean {
    return OS.has_feature('web');
  }

  static is_secure_page(): boolean {
    if (!_Browser.is_here()) return false;
    if (_Browser.page_protocol === '') {
      const location = JavaScriptBridge.get_interface('location');
      if (location !== null) _Browser.page_protocol = str(location.get('protocol'));
    }
    return _Browser.page_protocol === 'https:';
  }
}
