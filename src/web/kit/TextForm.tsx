import { type ReactNode, useState } from 'react';
import { Button } from './Button.tsx';
import { Field } from './controls.tsx';

interface TextFormProps {
  label: string;
  deed: string;
  initial: string;
  maxLength: number;
  primary?: boolean;
  onSubmit(text: string): unknown;
}

/** One line of text and the button that sends it. */
export function TextForm({ label, deed, initial, maxLength, primary, onSubmit }: TextFormProps): ReactNode {
  const [text, setText] = useState(initial);
  return (
    <form
      className="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(text.trim());
      }}
    >
      <Field label={label}>
        <input value={text} maxLength={maxLength} required onChange={(event) => setText(event.target.value)} />
      </Field>
      <Button type="submit" look={primary ? 'primary' : 'normal'}>
        {deed}
      </Button>
    </form>
  );
}
