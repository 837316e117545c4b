import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../protocol/limits.js';
import type { Dial } from './dial.js';

/** Letter for letter as Godot's `uri_encode` does it, since a proxy picks the server by the text as it is sent. */
function encodeAsGodot(room: string): string {
  const escaped = (byte: number) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return room.replace(/[^\w.~-]+/g, (others) => Array.from(Buffer.from(others), escaped).join(''));
}

export function dialWebSocket(serverUrl: string, room: string): Dial {
  const url = new URL(serverUrl);
  url.search = `${url.search}${url.search && '&'}room=${encodeAsGodot(room)}`;
  return (listener) => {
    const socket = new WebSocket(url, { maxPayload: MAX_MESSAGE_BYTES, perMessageDeflate: false });
    const waiting: Uint8Array[] = [];
    socket.on('open', () => {
      for (const bytes of waiting.splice(0)) socket.send(bytes);
    });
    socket.on('message', (data) => listener.receive(data as Buffer));
    // A close follows every error.
    socket.on('error', () => {});
    socket.on('close', () => listener.closed());
    return {
      send(bytes) {
        if (socket.readyState === WebSocket.OPEN) socket.send(bytes);
        else if (socket.readyState === WebSocket.CONNECTING) waiting.push(bytes);
      },
      close() {
        socket.close();
        // A dead link never answers the close, and would keep the process for half a minute.
        setTimeout(() => socket.terminate(), 1000).unref();
      },
    };
  };
}
