import type { ReactNode } from 'react';
import { Field } from '../../kit/controls.tsx';

interface ChooseProps<T> {
  label: string;
  hint?: ReactNode;
  value: T;
  options: readonly { value: T; label: string }[];
  onChange(value: T): void;
}

/** A drop-down list whose values keep their type. */
export function Choose<T>({ label, hint, value, options, onChange }: ChooseProps<T>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <select
        value={Math.max(
          0,
          options.findIndex((option) => option.value === value),
        )}
        onChange={(event) => {
          const option = options[event.target.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {[...options.entries()].map(([place, option]) => (
          <option key={place} value={place}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
