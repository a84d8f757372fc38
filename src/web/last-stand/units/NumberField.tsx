import { type ReactNode, useState } from 'react';
import { Field } from '../../kit/controls.tsx';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  fractions?: boolean;
  onChange(value: number): void;
}

/** Half-typed text stays on show while it has the focus, but only a number within bounds is passed on. */
export function NumberField({ label, value, min, max, fractions, onChange }: NumberFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Field label={label}>
      <input
        type="number"
        min={min}
        max={max}
        step={fractions ? 'any' : 1}
        value={typed ?? value}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value !== '' && target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
    </Field>
  );
}
