import { useState } from 'preact/hooks';
import { TUNING_FIELDS } from '../../../course/tuning-fields.js';
import type { Playback } from '../../api/types.js';
import { numberFlaw } from '../parts/number-flaw.js';
import { Banner, Card, Choice, Hint } from '../parts/parts.js';

interface TuningFormProps {
  recorded: Playback;
  /** Gets the API's body. Null goes back to the recorded tuning. */
  onJudge(body: object | null): void;
}

export function TuningForm({ recorded, onJudge }: TuningFormProps) {
  const [className, setClassName] = useState('');
  const [flaw, setFlaw] = useState<string | null>(null);
  const { tuning } = recorded.classes.find(({ name }) => name === className) ?? recorded;
  const settle = (body: object | null): void => {
    setFlaw(null);
    onJudge(body);
  };
  const judge = ({ elements }: HTMLFormElement): void => {
    const limits: Record<string, number> = {};
    for (const field of TUNING_FIELDS) {
      const input = elements.namedItem(field.key) as HTMLInputElement;
      if (input.value === '' && !input.validity.badInput && !field.required) continue;
      const found = numberFlaw(input.value, field);
      if (found) {
        input.focus();
        setFlaw(found);
        return;
      }
      limits[field.key] = input.valueAsNumber;
    }
    settle({ tuning: { ...limits, moves: tuning?.moves ?? [] }, class: className });
  };
  const classChoice = recorded.classes.length > 0 && (
    <Choice
      label="Class"
      value={className}
      options={[['', 'no class'], ...recorded.classes.map(({ name }) => name)]}
      onChange={setClassName}
    />
  );
  return (
    <Card title="Another tuning" extra={classChoice}>
      <form
        key={className}
        noValidate
        onReset={() => settle(null)}
        onSubmit={(event) => {
          event.preventDefault();
          judge(event.currentTarget);
        }}
      >
        <div class="tuning">
          {TUNING_FIELDS.map(({ key, label, unit, required, default: usual }) => (
            <label key={key}>
              {unit === 'count' ? label : `${label}, ${unit}`}
              <input
                name={key}
                type="number"
                step="any"
                placeholder={required ? undefined : String(usual)}
                defaultValue={tuning?.[key]?.toString()}
              />
            </label>
          ))}
        </div>
        {flaw && <Banner tone="bad">{flaw}</Banner>}
        <div class="controls">
          <button type="submit" class="primary">
            Judge again
          </button>
          <button type="reset">As recorded</button>
        </div>
      </form>
      <Hint>The recorded games cannot react to other limits: each is judged where it really went.</Hint>
    </Card>
  );
}
