import { AsyncLocalStorage } from 'node:async_hooks';

const PATIENCE_SECONDS = 30;

interface HookCall {
  /** It waits for the server to close, so the server must not wait for it there. */
  isClosing: boolean;
}

/** A studio's hooks that have not finished yet, for `close` to wait for. */
export class RunningHooks {
  private readonly calls = new Map<HookCall, Promise<void>>();
  private readonly current = new AsyncLocalStorage<HookCall>();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** The same hook, followed until its promise settles. It may itself call `close`, and wait for that. */
  follow<Args extends unknown[], Answer>(hook: (...args: Args) => Answer): (...args: Args) => Answer {
    return (...args) => {
      const call: HookCall = { isClosing: false };
      const answer = this.keep(this.current.run(call, hook, ...args), call);
      this.rest();
      return answer;
    };
  }

  /** For a hook that is called too often to be followed through its awaits. */
  keep<Answer>(answer: Answer, call: HookCall = { isClosing: false }): Answer {
    if (!(answer instanceof Promise)) return answer;
    const forget = (): void => {
      this.calls.delete(call);
      this.rest();
    };
    this.calls.set(call, answer.then(forget, forget));
    return answer;
  }

  /** Waits for `closing`, and then for the hooks, those that the closing called among them. */
  async waitAfter(closing: Promise<void>): Promise<void> {
    const caller = this.current.getStore();
    if (caller) caller.isClosing = true;
    await closing;
    const awaited = [...this.calls].filter(([{ isClosing }]) => !(caller && isClosing));
    let timer: NodeJS.Timeout | undefined;
    const isLate = await Promise.race([
      Promise.all(awaited.map(([, done]) => done)).then(() => false),
      new Promise((resolve) => (timer = setTimeout(resolve, 1000 * PATIENCE_SECONDS, true))),
    ]);
    clearTimeout(timer);
    if (isLate) this.onError(new Error(`A hook had not finished ${PATIENCE_SECONDS} s after the server closed.`));
  }

  /** While it is on, the storage slows every promise of the process. */
  private rest(): void {
    if (this.calls.size === 0) this.current.disable();
  }
}
