import { useState } from 'preact/hooks';

interface NumberInputProps {
  label: string;
  value: number | undefined;
  least: number;
  most: number;
  /** Otherwise an empty box gives undefined. */
  isRequired: boolean;
  onChange: (value: number | undefined) => void;
}

/** It passes on only whole numbers within its limits, and shows the last such once it is left. */
export function NumberInput({ label, value, least, most, isRequired, onChange }: NumberInputProps) {
  const [typed, setTyped] = useState<string>();
  function type(text: string) {
    setTyped(text);
    if (text !== '') onChange(Math.max(least, Math.min(Math.round(Number(text)), most)));
    else if (!isRequired) onChange(undefined);
  }
  return (
    <input
      class="input question-number"
      type="number"
      aria-label={label}
      min={least}
      max={most}
      value={typed ?? value ?? ''}
      onInput={(event) => type(event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}
