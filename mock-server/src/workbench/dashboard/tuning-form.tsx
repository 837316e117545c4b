import { Card, Hint } from './parts.js';

const LIMITS = {
  maxHorizontalSpeed: 'Horizontal speed, m/s',
  maxRiseSpeed: 'Rise speed, m/s',
  maxFallSpeed: 'Fall speed, m/s',
  gravity: 'Gravity, m/s²',
  airControl: 'Air control, m/s²',
  airJumps: 'Air jumps',
  impulseTokens: 'Impulse tokens',
  impulseRefillSeconds: 'Impulse refill, s',
};

type Tuning = Record<string, number>;

interface TuningFormProps {
  recorded: Tuning | null;
  /** Null goes back to the recorded tuning. */
  onJudge(tuning: Tuning | null): void;
}

export function TuningForm({ recorded, onJudge }: TuningFormProps) {
  const judge = (form: HTMLFormElement): void => {
    const filled = [...new FormData(form)].filter(([, value]) => value !== '');
    onJudge(Object.fromEntries(filled.map(([key, value]) => [key, Number(value)])));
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
        {Object.entries(LIMITS).map(([key, label]) => (
          <label key={key}>
            {label}
            <input name={key} type="number" min="0" step="any" defaultValue={recorded?.[key]} />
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
