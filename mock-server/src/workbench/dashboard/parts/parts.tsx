import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { colorOf, type Status, type Tone } from '../format.js';
import { type Polled, request } from '../requests.js';

export const Announce = createContext<(status: Status) => void>(() => {});

/** Sends a control, and tells the user how it went. Resolves to null if it was refused. */
export function useControl(): <Answer>(path: string, body: object, done: string) => Promise<Answer | null> {
  const announce = useContext(Announce);
  return async <Answer,>(path: string, body: object, done: string) => {
    try {
      const answer = await request<Answer>(path, body);
      announce({ text: done, tone: 'good' });
      return answer;
    } catch (error) {
      announce({ text: (error as Error).message, tone: 'bad' });
      return null;
    }
  };
}

interface CardProps {
  title: string;
  /** Beside the title. */
  extra?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, extra, children }: CardProps) {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {extra}
      </header>
      {children}
    </section>
  );
}

export const Badge = ({ text, tone }: Status) => <span class={`badge ${tone}`}>{text}</span>;

export function Banner({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <p class={`banner ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </p>
  );
}

/** Coloured unless it is 0. */
export function Count({ value, tone, suffix = '' }: { value: number; tone: Tone; suffix?: string }) {
  return <span class={value > 0 ? tone : undefined}>{`${value}${suffix}`}</span>;
}

/** Isolated, so that a right-to-left name cannot reorder its neighbours. */
export function Name({ id, name, aside }: { id?: number; name: string; aside?: string }) {
  return (
    <span class="name">
      {id !== undefined && <i class="swatch" style={{ background: colorOf(id) }} />}
      <span>
        <bdi>{name || '(no name)'}</bdi>
        {aside && <small dir="auto">{aside}</small>}
      </span>
    </span>
  );
}

/** Says that a page shows one tester, and links to it with all. */
export function OnlyOne({ name, everyone }: { name: string; everyone: string }) {
  return (
    <span class="hint">
      Only <Name name={name} />. <a href={everyone}>Show everyone</a>
    </span>
  );
}

export const Hint = ({ children }: { children: ComponentChildren }) => <p class="hint">{children}</p>;

export function Waiting({ error }: Pick<Polled<unknown>, 'error'>) {
  return error ? <Banner tone="bad">{error}</Banner> : <Hint>Loading…</Hint>;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: (string | [value: string, text: string])[];
  onChange(value: string): void;
}

export function Choice({ label, value, options, onChange }: ChoiceProps) {
  return (
    <label>
      {label}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => {
          const [key, text] = typeof option === 'string' ? [option, option] : option;
          return (
            <option key={key} value={key}>
              {text}
            </option>
          );
        })}
      </select>
    </label>
  );
}
