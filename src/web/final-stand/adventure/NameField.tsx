import { type ReactNode, useState } from 'react';
import { MAX_NAME } from '../../../games/final-stand/model/index.ts';
import type { FieldProps } from '../../kit/fields.tsx';
import { Words } from '../parts/inputs.tsx';

/** A name that steps go by. A blank one or another's is not taken, since the two could never be told apart again. */
export function NameField({
  label,
  value,
  onChange,
  others,
}: FieldProps<string> & { others: readonly string[] }): ReactNode {
  const [typed, setTyped] = useState<{ text: string; taken: string }>();
  const text = typed?.taken === value ? typed.text : value;
  const type = (written: string): void => {
    const name = written.trim();
    const taken = name && !others.includes(name) ? name : value;
    setTyped({ text: written, taken });
    if (taken !== value) onChange(taken);
  };
  return (
    <div className="field">
      <Words label={label} most={MAX_NAME} value={text} onChange={type} />
      {others.includes(text.trim()) && (
        <small className="problem" role="alert">
          That one is taken, so it stays “{value}”.
        </small>
      )}
    </div>
  );
}
