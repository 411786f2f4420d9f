import './controls.css';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface Choice<Value> {
  value: Value;
  label: string;
  /** The label's language, if it is not the page's. */
  lang?: string;
  /** Shown above the label, which turns the control into a row of swatches. */
  picture?: ComponentChildren;
}

interface SegmentedProps<Value> {
  /** Names the group for screen readers; a `Field` around it shows the name. */
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few, as native radio buttons. */
export function Segmented<Value>({ label, choices, value, onChange }: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div class={choices[0].picture ? 'swatches' : 'segmented'} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.label}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          {choice.picture && <span class="swatch">{choice.picture}</span>}
          {choice.label}
        </label>
      ))}
    </div>
  );
}
