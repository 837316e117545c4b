import { _Link } from '../link/link';
import { _ClientMessages } from '../wire/client_messages';

export namespace _Readiness {
  export enum Word {
    UNSAID = -1,
    NOT_READY = 0,
    READY = 1,
  }
}

/** Keeps the server told of whether this player is ready for the next race. */
export class _Readiness extends RefCounted {
  private link: _Link;
  /** The game's last `set_ready` for the coming race. */
  private chosen: int = _Readiness.Word.UNSAID;
  private sent: int = _Readiness.Word.NOT_READY;

  constructor(seat: _Link) {
    this.link = seat;
  }

  choose(is_ready: boolean): void {
    this.chosen = int(is_ready);
  }

  /** The results clear it on the server, but a `ready` may have crossed them on the wire. So say it either way. */
  forget(): void {
    this.chosen = _Readiness.Word.UNSAID;
    this.sent = _Readiness.Word.UNSAID;
  }

  /** Whether `tell` is about to say ready. */
  is_due(by_default: boolean): boolean {
    const word: int = this.word_for(by_default);
    return word === _Readiness.Word.READY && word !== this.sent && this.link.clock.is_synced();
  }

  /** Due after each poll. A client is not ready before its clock is. */
  tell(by_default: boolean): void {
    const word: int = this.word_for(by_default);
    if (word === this.sent || !this.link.clock.is_synced()) return;
    this.sent = word;
    this.link.send(new _ClientMessages.Ready(word === _Readiness.Word.READY));
  }

  private word_for(by_default: boolean): int {
    return this.chosen === _Readiness.Word.UNSAID ? int(by_default) : this.chosen;
  }
}
