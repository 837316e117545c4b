/** The host and port of a URL. */
export class _Authority extends RefCounted {
  /** A name, or an address without its brackets. */
  host: string;
  port: int;

  constructor(url: string, default_port: int) {
    let authority: string = url.get_slice('/', 2).get_slice('?', 0).get_slice('#', 0);
    const colon_at: int = authority.rfind(':');
    this.port = default_port;
    if (colon_at > authority.rfind(']')) {
      this.port = authority.substr(colon_at + 1).to_int();
      authority = authority.left(colon_at);
    }
    this.host = authority.trim_prefix('[').trim_suffix(']');
  }
}
