import chest from 'icon:open-treasure-chest';
import { type ReactNode, useState } from 'react';
import { capitalised } from '../../../../engine/text/words.ts';
import { REWARD_KINDS } from '../../../../games/final-stand/model/story.ts';
import { describeReward } from '../../../../games/final-stand/narration/rewards.ts';
import { explanationOf } from '../../../../games/final-stand/teller/tables/rewards.ts';
import type { DraftOption, Reward } from '../../../../games/final-stand/types.ts';
import { Button } from '../../../kit/Button.tsx';
import { Stepper } from '../../../kit/controls.tsx';
import { Icon } from '../../../kit/Icon.tsx';
import { useHint, useTable } from '../../handle.ts';
import { Choose, Words } from '../../parts/inputs.tsx';
import { type DecisionOf, useAsking } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';

/** `counted` kinds have an amount. */
const KINDS: Record<Reward['kind'], { label: string; counted?: boolean }> = {
  energy: { label: 'Energy', counted: true },
  action: { label: 'Action', counted: true },
  damage: { label: 'Damage on one technique', counted: true },
  chi: { label: 'Chi', counted: true },
  special: { label: 'One more special' },
  cheaper: { label: 'A cheaper technique' },
  skill: { label: 'One more skill' },
  other: { label: 'Something else' },
};

function Prize({ children }: { children: string }): ReactNode {
  return (
    <>
      <Icon path={chest} size="1.7em" />
      {capitalised(children)}
    </>
  );
}

function OwnReward({ mayPenalise }: { mayPenalise: boolean }): ReactNode {
  const { send } = useAsking();
  const [kind, setKind] = useState<Reward['kind']>('energy');
  const [amount, setAmount] = useState(2);
  const [text, setText] = useState('');
  const { counted } = KINDS[kind];
  return (
    <details className="fs-fold">
      <summary>Make up your own</summary>
      <div className="fs-inline">
        <Choose
          label="It gives"
          value={kind}
          options={REWARD_KINDS.map((value) => ({ value, label: KINDS[value].label }))}
          onChange={setKind}
        />
        {counted && <Stepper label="Amount" value={amount} min={mayPenalise ? -20 : 1} max={20} onChange={setAmount} />}
        <Words label="What it is" most={300} value={text} onChange={setText} />
        <Button onClick={() => send({ type: 'reward', reward: { kind, amount: counted ? amount : 0, text } })}>
          Put it up
        </Button>
      </div>
    </details>
  );
}

export function PutUpReward({ decision: { suggestions, mayPenalise } }: { decision: DecisionOf<'reward'> }): ReactNode {
  const hint = useHint('reward');
  return (
    <Prompt
      title="Put up a reward"
      note={`The best Standing picks first at the end.${mayPenalise ? ' Yours may be a penalty.' : ''}`}
    >
      {suggestions.map((reward) => (
        <Choice
          key={describeReward(reward)}
          className="fs-line"
          action={{ type: 'reward', reward }}
          hinted={hint && describeReward(hint.reward) === describeReward(reward)}
        >
          <Prize>{describeReward(reward)}</Prize>
        </Choice>
      ))}
      <OwnReward mayPenalise={mayPenalise} />
    </Prompt>
  );
}

export function StrikeReward({ decision }: { decision: DecisionOf<'strike-reward'> }): ReactNode {
  const hint = useHint('strike-reward');
  return (
    <Prompt title="Strike a reward out?" note="You won more levels than the players.">
      {decision.options.map(({ index, label }) => (
        <Choice
          key={index}
          className="fs-line"
          action={{ type: 'strike-reward', reward: index }}
          hinted={hint?.reward === index}
        >
          <Prize>{label}</Prize>
        </Choice>
      ))}
      <Choice className="fs-line" action={{ type: 'strike-reward', reward: null }} hinted={hint?.reward === null}>
        Leave them all
      </Choice>
    </Prompt>
  );
}

/** A reward that applies to one technique or skill has that choice beside it. */
function Pickable({
  option: { index, label, choices, reward },
  words,
}: {
  option: DraftOption;
  words: string;
}): ReactNode {
  const { view } = useTable();
  const hint = useHint('take-reward');
  const [chosen, setChoice] = useState<string>();
  const choice = chosen ?? (hint?.reward === index ? hint.choice : undefined) ?? choices[0];
  const options = choices.map((value) => {
    const taught = reward.kind === 'special' && view.story?.catalogue.attacks.find(({ name }) => name === value);
    return { value, label: taught ? `${value} (${taught.cost} ${taught.kind}, ${taught.damage} damage)` : value };
  });
  return (
    <div className="fs-inline">
      <Choice
        className="fs-line fs-wide"
        action={{ type: 'take-reward', reward: index, choice, words: words.trim() || explanationOf(reward) }}
        hinted={hint?.reward === index}
      >
        <Prize>{label}</Prize>
      </Choice>
      {choice !== undefined && <Choose label="Applied to" value={choice} options={options} onChange={setChoice} />}
    </div>
  );
}

export function TakeReward({ decision }: { decision: DecisionOf<'take-reward'> }): ReactNode {
  const [words, setWords] = useState('');
  return (
    <Prompt title="Take your reward" note="It changes your sheet for good.">
      {decision.options.map((option) => (
        <Pickable key={option.index} option={option} words={words} />
      ))}
      <Words label="How you come by it, if you care to say" value={words} onChange={setWords} />
    </Prompt>
  );
}
