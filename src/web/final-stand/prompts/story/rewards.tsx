import { type ReactNode, useEffect, useRef, useState } from 'react';
import { explanationOf } from '../../../../games/final-stand/content/index.ts';
import {
  COUNTED_REWARDS,
  type DraftOption,
  MAX_REWARD,
  REWARD_KINDS,
  type Reward,
} from '../../../../games/final-stand/model/index.ts';
import { describeReward } from '../../../../games/final-stand/narration/index.ts';
import { Button } from '../../../kit/Button.tsx';
import { Stepper } from '../../../kit/controls.tsx';
import { Choose } from '../../../kit/fields.tsx';
import { spendPress } from '../../../kit/press.tsx';
import { labelled, Words } from '../../parts/inputs.tsx';
import { Prize } from '../../parts/Prize.tsx';
import { summaryOf } from '../../parts/techniques.ts';
import { findFighter, focusNext, ifOfType, useHint, useTable } from '../../playback/handle.ts';
import { type DecisionOf, useAsking, useSuggestion } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { useAnswer } from './answer.ts';

const REWARD_NAMES: Record<Reward['kind'], string> = {
  energy: 'Energy',
  action: 'Action',
  damage: 'Damage on one technique',
  chi: 'Chi',
  special: 'One more special',
  cheaper: 'A cheaper technique',
  skill: 'One more skill',
  other: 'Something else',
};

export const USUAL_REWARD: Reward = { kind: 'energy', amount: 2, text: '' };

interface RewardFieldsProps {
  value: Reward;
  mayPenalise: boolean;
  onChange(changed: Partial<Reward>): void;
}

export function RewardFields({
  value: { kind, amount, text },
  mayPenalise,
  onChange: change,
}: RewardFieldsProps): ReactNode {
  const counted = COUNTED_REWARDS.includes(kind);
  return (
    <>
      <Choose
        label="It gives"
        value={kind}
        options={labelled(REWARD_KINDS, REWARD_NAMES)}
        onChange={(chosen) =>
          change({ kind: chosen, amount: COUNTED_REWARDS.includes(chosen) ? amount || USUAL_REWARD.amount : 0 })
        }
      />
      {counted && (
        <Stepper
          label="Amount"
          value={amount}
          min={mayPenalise ? -MAX_REWARD : 1}
          max={MAX_REWARD}
          onChange={(figure) => change({ amount: figure })}
        />
      )}
      <Words label="What it is" most={300} value={text} onChange={(written) => change({ text: written })} />
    </>
  );
}

function OwnReward({ mayPenalise }: { mayPenalise: boolean }): ReactNode {
  const [own, setOwn, send] = useAnswer('reward', 'session-began', USUAL_REWARD);
  const [open] = useState(own !== USUAL_REWARD);
  return (
    <details className="fs-fold" open={open}>
      <summary>Make up your own</summary>
      <div className="fs-inline">
        <RewardFields value={own} mayPenalise={mayPenalise} onChange={(changed) => setOwn({ ...own, ...changed })} />
        <Button onClick={() => send({ type: 'reward', reward: own })}>Put it up</Button>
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
      <div className="fs-prizes">
        {suggestions.map((reward) => (
          <Choice
            key={describeReward(reward)}
            className="fs-line"
            action={{ type: 'reward', reward }}
            hinted={hint && describeReward(hint.reward) === describeReward(reward)}
          >
            <Prize of={reward} />
          </Choice>
        ))}
      </div>
      <OwnReward mayPenalise={mayPenalise} />
    </Prompt>
  );
}

export function StrikeReward({ decision }: { decision: DecisionOf<'strike-reward'> }): ReactNode {
  const hint = useHint('strike-reward');
  return (
    <Prompt title="Strike a reward out?" note="You won more levels than the players.">
      <div className="fs-prizes">
        {decision.options.map(({ index, reward }) => (
          <Choice
            key={index}
            className="fs-line"
            action={{ type: 'strike-reward', reward: index }}
            hinted={hint?.reward === index}
          >
            <Prize of={reward} />
          </Choice>
        ))}
      </div>
      <Choice className="fs-line" action={{ type: 'strike-reward', reward: null }} hinted={hint?.reward === null}>
        Leave them all
      </Choice>
    </Prompt>
  );
}

interface TakingProps {
  option: DraftOption;
  /** What it is applied to at first. */
  usual: string | undefined;
  /** Left out if there is no other reward. */
  onBack: (() => void) | undefined;
}

/** One reward, with what it is applied to and the player's account of it, before it is taken. */
function Taking({ option: { index, choices, reward }, usual, onBack }: TakingProps): ReactNode {
  const { view } = useTable();
  const { seat } = useAsking();
  const [taking, setTaking, send] = useAnswer(`taking ${describeReward(reward)}`, 'draft-began', {
    choice: usual,
    words: explanationOf(reward) ?? '',
  });
  const choice = choices.find((each) => each === taking.choice) ?? choices[0];
  const source = reward.kind === 'special' ? view.story?.catalogue : findFighter(view, seat)?.sheet;
  const summary = (name: string): string | undefined => {
    const technique = source && [...source.attacks, ...source.defences].find((each) => each.name === name);
    return technique && summaryOf(technique);
  };
  const options = choices.map((value) => ({ value, label: summary(value) ? `${value} (${summary(value)})` : value }));
  return (
    <>
      <div className="fs-taking">
        <Prize of={reward} />
        {choice !== undefined && (
          <Choose
            label="Applied to"
            hint={summary(choice) && `${reward.kind === 'special' ? choice : 'Until now'}: ${summary(choice)}`}
            value={choice}
            options={options}
            onChange={(chosen) => setTaking({ ...taking, choice: chosen })}
          />
        )}
      </div>
      <Words
        label="How you come by it"
        rows={2}
        value={taking.words}
        onChange={(words) => setTaking({ ...taking, words })}
      />
      <div className="row">
        <Button
          look="primary"
          data-default
          onClick={() => send({ type: 'take-reward', reward: index, choice, words: taking.words.trim() || undefined })}
        >
          Take it
        </Button>
        {onBack && <Button onClick={onBack}>Choose another</Button>}
      </div>
    </>
  );
}

/** A reward is first picked, and then taken. */
export function TakeReward({ decision: { options } }: { decision: DecisionOf<'take-reward'> }): ReactNode {
  const suggested = ifOfType('take-reward', useSuggestion());
  const hint = useHint('take-reward');
  const usual = hint ?? suggested;
  const [picked, setPicked] = useState<DraftOption>();
  const option = options.length === 1 ? options[0] : picked;
  const pick = (next: DraftOption | undefined): void => {
    spendPress();
    setPicked(next);
  };
  const step = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step has its own button to focus
  useEffect(() => focusNext(step.current?.querySelector('[data-default]')), [picked]);
  return (
    <Prompt title="Take your reward" note="It changes your sheet for good.">
      <div ref={step} className={option ? 'stack' : 'fs-prizes'}>
        {option ? (
          <Taking
            option={option}
            usual={usual?.reward === option.index ? usual.choice : undefined}
            onBack={picked && (() => pick(undefined))}
          />
        ) : (
          options.map((each) => (
            <Choice
              key={each.index}
              className="fs-line"
              usual={usual?.reward === each.index}
              action={{ type: 'take-reward', reward: each.index }}
              hinted={hint?.reward === each.index}
              onClick={() => pick(each)}
            >
              <Prize of={each.reward} />
            </Choice>
          ))
        )}
      </div>
    </Prompt>
  );
}
