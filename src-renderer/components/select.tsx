import './controls.css';
import type { Choice } from './segmented';

interface SelectProps<Value> {
  /** Read out, but not shown: each choice's own label should make sense alone. */
  label: string;
  title?: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of several, where a row of them would not fit. */
export function Select<Value>({ label, title, choices, value, onChange }: SelectProps<Value>) {
  return (
    <select
      class="input select"
      aria-label={label}
      title={title}
      value={Math.max(
        0,
        choices.findIndex((choice) => choice.value === value),
      )}
      onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
    >
      {choices.map((choice, index) => (
        <option key={index} value={index} lang={choice.lang}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}
