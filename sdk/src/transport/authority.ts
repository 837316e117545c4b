export namespace _Authority {
  export enum Place {
    THIS_DEVICE,
    LOCAL_NETWORK,
    INTERNET,
  }
}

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

  /** Where a name or an address is, by its looks. */
  static place_of(name_or_address: string): _Authority.Place {
    const pattern = new RegEx();
    pattern.compile('(?i)^(127(\\.\\d+){3}|0\\.0\\.0\\.0|[0:]*:0*1|(.+\\.)?localhost\\.?)$');
    if (pattern.search(name_or_address) !== null) return _Authority.Place.THIS_DEVICE;
    const ipv4: string = '(10\\.\\d+|192\\.168|169\\.254|172\\.(1[6-9]|2\\d|3[01]))\\.\\d+\\.\\d+';
    pattern.compile(`(?i)^(${ipv4}|f([cd]\\w\\w|e80):.*|.+\\.local\\.?)$`);
    return pattern.search(name_or_address) === null ? _Authority.Place.INTERNET : _Authority.Place.LOCAL_NETWORK;
  }
}
