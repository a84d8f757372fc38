import { type ReactNode, useState } from 'react';
import type { Action } from '../../../../games/final-stand/types.ts';
import { Button } from '../../../kit/Button.tsx';
import { Words } from '../../parts/inputs.tsx';
import { useAsking } from '../asking.ts';

interface OwnWordsProps {
  label: string;
  deed: string;
  action(text: string): Action;
}

/** For writing an answer in place of the ready ones. */
export function OwnWords({ label, deed, action }: OwnWordsProps): ReactNode {
  const { send } = useAsking();
  const [text, setText] = useState('');
  return (
    <div className="fs-inline">
      <Words label={label} value={text} onChange={setText} />
      <Button whyNot={!text.trim() && 'Write a few words first.'} onClick={() => send(action(text.trim()))}>
        {deed}
      </Button>
    </div>
  );
}
