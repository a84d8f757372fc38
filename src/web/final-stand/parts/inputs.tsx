import type { ReactNode } from 'react';
import { MAX_WORDS } from '../../../games/final-stand/model/bounds.ts';
import { Field } from '../../kit/controls.tsx';

interface InputProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

/** A person's own text. With `rows`, it is a paragraph. */
export function Words(props: InputProps<string> & { rows?: number; placeholder?: string | undefined; most?: number }): ReactNode {
  const { label, value, onChange, rows, placeholder, most = MAX_WORDS } = props;
  const Input = rows ? 'textarea' : 'input';
  return (
    <Field label={label}>
      <Input className="fs-words" rows={rows} maxLength={most} placeholder={placeholder} value={value} onChange={(event) => onChange(event.target.value)} />
    </Field>
  );
}

/** One of too many options to show at once. */
export function Choose<T extends string>(props: InputProps<T> & { options: readonly { value: T; label: string }[] }): ReactNode {
  const { label, value, onChange, options } = props;
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(options[event.target.selectedIndex]?.value ?? value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}
