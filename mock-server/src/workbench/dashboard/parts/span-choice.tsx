import { Choice } from './parts.js';

const AGES: Record<string, string> = { '3h': 'Last 3 hours', '24h': 'Last 24 hours', '7d': 'Last 7 days' };
const EVER = 'ever';
const CHOSEN = 'chosen';
const DAY_MS = 86_400_000;

/** As the API takes them: an age, or a date in ISO 8601. */
export interface Span {
  since?: string;
  until?: string;
}

/** A date field has no time zone, and means the browser's. */
function fieldText(iso = ''): string {
  const date = new Date(iso);
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toJSON()?.slice(0, 16) ?? '';
}

export function SpanChoice({ span, onChange }: { span: Span; onChange(span: Span): void }) {
  const { since = '', until } = span;
  const isPreset = !until && (since === '' || since in AGES);
  const choose = (choice: string): void => {
    const start = choice === CHOSEN ? new Date(Date.now() - DAY_MS).toJSON() : choice;
    onChange({ since: choice === EVER ? undefined : start, until: undefined });
  };
  const field = (label: string, key: keyof Span) => (
    <label>
      {label}
      <input
        type="datetime-local"
        max="9999-12-31T23:59"
        defaultValue={fieldText(span[key])}
        onChange={({ currentTarget: { value } }) => {
          // A date that is half typed reads as none.
          if (value || key === 'until') onChange({ ...span, [key]: new Date(value).toJSON() ?? undefined });
        }}
      />
    </label>
  );
  return (
    <>
      <Choice
        label="When"
        value={isPreset ? since || EVER : CHOSEN}
        options={[...Object.entries(AGES), [EVER, 'All time'], [CHOSEN, 'From… until…']]}
        onChange={choose}
      />
      {!isPreset && field('From', 'since')}
      {!isPreset && field('Until', 'until')}
    </>
  );
}
