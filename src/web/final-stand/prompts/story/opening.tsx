import { type ReactNode, useState } from 'react';
import { MAX_NAME } from '../../../../games/final-stand/model/bounds.ts';
import type { Doom } from '../../../../games/final-stand/types.ts';
import { Button } from '../../../kit/Button.tsx';
import { useHint, useTable } from '../../handle.ts';
import { Words } from '../../parts/inputs.tsx';
import { type DecisionOf, useAsking } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { OwnWords } from './OwnWords.tsx';
import { suggestion } from './suggestion.ts';

const BLANK: Doom = { title: '', happened: '', coming: '' };

export function DoomPrompt(): ReactNode {
  const table = useTable();
  const { seat, send } = useAsking();
  const [doom, setDoom] = useState(() => {
    const suggested = suggestion(table, seat);
    return suggested.type === 'doom' ? suggested.doom : BLANK;
  });
  return (
    <Prompt title="Name the Doom" note="Here is one to use or rewrite.">
      <Words label="Title" most={MAX_NAME} value={doom.title} onChange={(title) => setDoom({ ...doom, title })} />
      <Words
        label="What has happened"
        rows={3}
        value={doom.happened}
        onChange={(happened) => setDoom({ ...doom, happened })}
      />
      <Words
        label="What will happen, unless it is stopped"
        rows={3}
        value={doom.coming}
        onChange={(coming) => setDoom({ ...doom, coming })}
      />
      <div className="row">
        <Button
          look="primary"
          whyNot={!doom.title.trim() && 'The Doom needs a title.'}
          onClick={() => send({ type: 'doom', doom })}
        >
          Proclaim the Doom
        </Button>
        <Button onClick={() => setDoom(BLANK)}>Start from nothing</Button>
      </div>
    </Prompt>
  );
}

export function TieIn({ decision }: { decision: DecisionOf<'tie-in'> }): ReactNode {
  const hint = useHint('tie-in');
  return (
    <Prompt title="Why is this your fight?">
      {decision.suggestions.map((text) => (
        <Choice key={text} className="fs-line" action={{ type: 'tie-in', text }} hinted={hint?.text === text}>
          {text}
        </Choice>
      ))}
      <OwnWords label="Or your own tie-in" deed="Tie in" action={(text) => ({ type: 'tie-in', text })} />
    </Prompt>
  );
}
