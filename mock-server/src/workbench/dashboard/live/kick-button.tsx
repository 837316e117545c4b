import { useRef, useState } from 'preact/hooks';
import { useControl } from '../parts/parts.js';

interface KickProps {
  /** The racer's path in the API. */
  path: string;
  name: string;
  room: string;
}

export function KickButton({ path, name, room }: KickProps) {
  const control = useControl();
  const dialog = useRef<HTMLDialogElement>(null);
  const [reason, setReason] = useState('');
  const kick = (): void => {
    dialog.current?.close();
    void control(`${path}/kick`, { reason: reason.trim() || undefined }, `${name} is kicked.`);
  };
  return (
    <>
      <button type="button" class="danger" onClick={() => dialog.current?.showModal()}>
        Kick…
      </button>
      <dialog ref={dialog} class="question" aria-label="Kick">
        <h3>
          Kick <bdi>{name}</bdi> from room <bdi>{room}</bdi>?
        </h3>
        <label>
          Reason, for the game
          <input value={reason} placeholder="optional" onInput={(event) => setReason(event.currentTarget.value)} />
        </label>
        <div class="controls">
          <button type="button" autofocus onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="button" class="danger" onClick={kick}>
            Kick <bdi>{name}</bdi>
          </button>
        </div>
      </dialog>
    </>
  );
}
