import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { colorOf, type Status } from './format.js';
import { type Polled, request } from './requests.js';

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

/** Isolated, so that a right-to-left name cannot reorder its neighbours. */
export function Name({ id, name }: { id?: number; name: string }) {
  return (
    <span class="name">
      {id !== undefined && <i class="swatch" style={{ background: colorOf(id) }} />}
      <bdi title={name}>{name || '(no name)'}</bdi>
    </span>
  );
}

export function Table({ columns, children }: { columns: string[]; children: ComponentChildren }) {
  return (
    <div class="scroll">
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export const Hint = ({ children }: { children: ComponentChildren }) => <p class="hint">{children}</p>;

export function Waiting({ error }: Pick<Polled<unknown>, 'error'>) {
  return error ? (
    <p class="banner bad" role="alert">
      {error}
    </p>
  ) : (
    <Hint>Loading…</Hint>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  /** What the empty value is called, if it is offered. */
  none?: string;
  options: string[];
  onChange(value: string): void;
}

export function Choice({ label, value, none, options, onChange }: ChoiceProps) {
  return (
    <label>
      {label}
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
