import type { ReactNode } from 'react';
import { must } from '../../../../engine/errors.ts';
import { personOf, withOwnVillain } from '../../../../games/final-stand/content/index.ts';
import { type Action, type Event, MAX_NAME, partyOf } from '../../../../games/final-stand/model/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { offerUndo } from '../../../kit/toast.tsx';
import { Words } from '../../parts/inputs.tsx';
import { ifOfType, useHint, useTable } from '../../playback/handle.ts';
import { BLANK_DOOM, DoomFields, whyNotDoom } from '../../setup/DoomFields.tsx';
import { type DecisionOf, useSuggestion } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { useAnswer } from './answer.ts';

export function DoomPrompt(): ReactNode {
  const suggested = ifOfType('doom', useSuggestion());
  const [doom, setDoom, send] = useAnswer('doom', 'doom', suggested?.doom ?? BLANK_DOOM);
  const drawn = doom.thread && suggested?.drawn;
  const asWritten = suggested?.cue !== undefined && { cue: suggested.cue, volume: suggested.volume };
  const clear = (): void => {
    setDoom(BLANK_DOOM);
    offerUndo('The Doom is cleared.', () => setDoom(doom));
  };
  return (
    <Prompt
      title="Name the Doom"
      note={asWritten ? 'As the adventure has it. You may rewrite it.' : 'Here is one to use or rewrite.'}
    >
      <DoomFields value={doom} onChange={setDoom} />
      <div className="row">
        <Button
          look="primary"
          whyNot={whyNotDoom(doom)}
          onClick={() => send({ type: 'doom', doom: withOwnVillain(doom), drawn, ...asWritten })}
        >
          Proclaim the Doom
        </Button>
        <Button onClick={clear}>Start from nothing</Button>
      </div>
    </Prompt>
  );
}

export function TieIn({ decision }: { decision: DecisionOf<'tie-in'> }): ReactNode {
  const hint = useHint('tie-in');
  const { view } = useTable();
  const party = partyOf(view).map(({ sheet }) => sheet.name);
  const guess = (text: string): string => `Left blank, it is ${personOf(must(view.story), { text }, party)}`;
  const [name, setName] = useAnswer('person', 'doom', '');
  return (
    <Prompt title="Why is this your fight?" note="Whoever it is about will come into the story.">
      {decision.suggestions.map((text, place) => (
        <Choice
          key={text}
          className="fs-line"
          action={{ type: 'tie-in', text, name: decision.names[place] }}
          hinted={hint?.text === text}
        >
          {text}
        </Choice>
      ))}
      <OwnWords
        label="Or your own tie-in"
        deed="Tie in"
        since="doom"
        action={(text) => ({ type: 'tie-in', text, name })}
      >
        {(text) => (
          <Words
            label="Who is it about?"
            most={MAX_NAME}
            placeholder={text.trim() ? guess(text.trim()) : 'Somebody who could knock at your door'}
            value={name}
            onChange={setName}
          />
        )}
      </OwnWords>
    </Prompt>
  );
}

interface OwnWordsProps {
  label: string;
  deed: string;
  /** The event that raised the question. */
  since: Event['type'];
  action(text: string): Action;
  /** More to fill in, for the words so far. */
  children?(text: string): ReactNode;
}

/** For writing an answer in place of the ready ones. */
export function OwnWords({ label, deed, since, action, children }: OwnWordsProps): ReactNode {
  const [text, setText, send] = useAnswer(label, since, '');
  return (
    <form className="fs-inline" onSubmit={(event) => event.preventDefault()}>
      <Words label={label} value={text} onChange={setText} />
      {children?.(text)}
      <Button
        type="submit"
        whyNot={!text.trim() && 'Write a few words first.'}
        onClick={() => send(action(text.trim()))}
      >
        {deed}
      </Button>
    </form>
  );
}
