/** A server on the local network, as [GhostlineDiscovery] lists it. */
export class GhostlineServer extends RefCounted {
  /** The server's own text. Show it in a [Label] or [Button], not as BBCode. */
  name: string = '';
  /** Its WebSocket address, for [member GhostlineClient.server_url]. */
  url: string = '';
  /** Its ENet address, or "" if it takes only WebSocket. */
  enet_url: string = '';
  /** How many people have a seat there, over all its rooms. */
  racers: int = 0;
  /** Whether it speaks this addon's protocol. Joining one that does not will fail. */
  compatible: boolean = true;
}
