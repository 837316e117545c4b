import { TUNING_FIELDS } from '../../course/tuning-fields.js';
import { Card, Hint } from './parts.js';

type Tuning = Record<string, number | object[]>;

interface TuningFormProps {
  recorded: Tuning | null;
  /** Null goes back to the recorded tuning. */
  onJudge(tuning: Tuning | null): void;
}

export function TuningForm({ recorded, onJudge }: TuningFormProps) {
  const judge = (form: HTMLFormElement): void => {
    const filled = [...new FormData(form)].filter(([, value]) => value !== '');
    const limits = Object.fromEntries(filled.map(([key, value]) => [key, Number(value)]));
    onJudge({ ...limits, moves: recorded?.moves ?? [] });
  };
  return (
    <Card title="Another tuning">
      <form
        class="tuning"
        onReset={() => onJudge(null)}
        onSubmit={(event) => {
          event.preventDefault();
          judge(event.currentTarget);
        }}
      >
        {TUNING_FIELDS.map(({ key, label, unit }) => (
          <label key={key}>
            {unit === 'count' ? label : `${label}, ${unit}`}
            <input name={key} type="number" min="0" step="any" defaultValue={recorded?.[key]?.toString()} />
          </label>
        ))}
        <button type="submit" class="primary">
          Judge again
        </button>
        <button type="reset">As recorded</button>
      </form>
      <Hint>The recorded games cannot react to other limits: each is judged where it really went.</Hint>
    </Card>
  );
}
