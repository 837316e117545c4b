declare class ENetConnection extends RefCounted {
  static readonly COMPRESS_NONE: int;
  static readonly COMPRESS_RANGE_CODER: int;
  static readonly COMPRESS_FASTLZ: int;
  static readonly COMPRESS_ZLIB: int;
  static readonly COMPRESS_ZSTD: int;
  static readonly EVENT_ERROR: int;
  static readonly EVENT_NONE: int;
  static readonly EVENT_CONNECT: int;
  static readonly EVENT_DISCONNECT: int;
  static readonly EVENT_RECEIVE: int;
  static readonly HOST_TOTAL_SENT_DATA: int;
  static readonly HOST_TOTAL_SENT_PACKETS: int;
  static readonly HOST_TOTAL_RECEIVED_DATA: int;
  static readonly HOST_TOTAL_RECEIVED_PACKETS: int;
  bandwidth_limit(in_bandwidth?: int, out_bandwidth?: int): void;
  broadcast(channel: int, packet: PackedByteArray, flags: int): void;
  channel_limit(limit: int): void;
  compress(mode: int): void;
  connect_to_host(address: string, port: int, channels?: int, data?: int): ENetPacketPeer | null;
  create_host(max_peers?: int, max_channels?: int, in_bandwidth?: int, out_bandwidth?: int): int;
  create_host_bound(
    bind_address: string,
    bind_port: int,
    max_peers?: int,
    max_channels?: int,
    in_bandwidth?: int,
    out_bandwidth?: int,
  ): int;
  destroy(): void;
  dtls_client_setup(hostname: string, client_options?: TLSOptions | null): int;
  dtls_server_setup(server_options: TLSOptions): int;
  flush(): void;
  get_local_port(): int;
  get_max_channels(): int;
  get_peers(): ENetPacketPeer[];
  pop_statistic(statistic: int): float;
  refuse_new_connections(refuse: boolean): void;
  service(timeout?: int): unknown[];
  socket_send(destination_address: string, destination_port: int, packet: PackedByteArray): void;
}
