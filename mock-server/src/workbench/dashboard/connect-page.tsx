import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { RoomSummary, ServerView } from '../api/types.js';
import { Card, Choice, Hint, useControl } from './parts/parts.js';
import { token } from './requests.js';
import { queryText } from './route.js';

function QrCode({ caption, text }: { caption: string; text: string }) {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <figure class="qr">
      <svg role="img" aria-label={`QR code: ${caption}`} viewBox={`0 0 ${size} ${size}`}>
        <path d={squares.join('')} />
      </svg>
      <figcaption>
        {caption}
        <code>{text}</code>
      </figcaption>
    </figure>
  );
}

function Phones({ phoneAddresses }: ServerView) {
  const [chosen, setAddress] = useState('');
  // Addresses come and go while the page is open, as when the machine joins a hotspot.
  const address = phoneAddresses.includes(chosen) ? chosen : phoneAddresses[0];
  if (!address) {
    return (
      <Hint>
        Phones cannot reach this server. Start it with <code>--host 0.0.0.0</code> on a machine that is on their
        network, and its address shows here as a QR code.
      </Hint>
    );
  }
  return (
    <>
      {phoneAddresses.length > 1 && (
        <Choice label="Address" value={address} options={phoneAddresses} onChange={setAddress} />
      )}
      <QrCode caption="The server's address, for the game" text={`ws://${address}`} />
      <details>
        <summary>Open this dashboard on a phone</summary>
        <QrCode
          caption="Whoever has this link controls the server"
          text={`http://${address}/${queryText({ token })}`}
        />
      </details>
    </>
  );
}

export function ConnectPage({ server, isEmpty }: { server: ServerView; isEmpty: boolean }) {
  const control = useControl();
  const raceBots = async (): Promise<void> => {
    const room = await control<RoomSummary>('bot-race', {}, 'The bots are on their way to the start.');
    if (room) location.assign(`#/live/${room.id}`);
  };
  return (
    <>
      <div class="welcome">
        <h1>{isEmpty ? 'Nobody is racing yet' : 'Bring more racers'}</h1>
        <p>A room opens when its first player joins, and shows under Live.</p>
      </div>
      <div class="tiles">
        <Card title="See it at once">
          <p>Race four honest bots and a cheat. Cut a link, watch it resume, and see the cheat struck out.</p>
          <button type="button" class="primary" onClick={raceBots}>
            Race bots alone
          </button>
        </Card>
        <Card title="Join from your game">
          <p>
            Set <code>server_url</code> on its GhostlineClient to <code>{server.url}</code> and run it. Or run the demo:
          </p>
          <pre>{`godot --path godot-demo -- \\\n  --server=${server.url}`}</pre>
        </Card>
        <Card title="Join from a phone">
          <Phones {...server} />
        </Card>
      </div>
    </>
  );
}
