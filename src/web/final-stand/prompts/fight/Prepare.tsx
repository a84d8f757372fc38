import rollingDices from 'icon:rolling-dices';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { must } from '../../../../engine/errors.ts';
import { same } from '../../../../engine/json.ts';
import { listed } from '../../../../engine/text/words.ts';
import { previewRoll } from '../../../../games/final-stand/advice/index.ts';
import {
  type ActionOf,
  KINDS,
  type Piles,
  type PrepareDecision,
  total,
} from '../../../../games/final-stand/model/index.ts';
import { boostsOf } from '../../../../games/final-stand/narration/index.ts';
import { Icon } from '../../../kit/Icon.tsx';
import { PileIcons, Splitter } from '../../parts/Piles.tsx';
import { findFighter, useTable } from '../../playback/handle.ts';
import { useAsking, useMarks, useUnoffered } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { AbilityChip, AnswerChip, Boosts, Chip, Dial } from './Boosts.tsx';
import { Intro } from './opening.tsx';

interface SuggestedRollProps {
  decision: PrepareDecision;
  action: ActionOf<'roll'>;
  /** The player has set nothing up. Once they have, only a hint stays beside their own roll. */
  untouched: boolean;
}

/** The roll that the computer would make, with its dice already placed. */
function SuggestedRoll({ decision: { fighter, ability }, action, untouched }: SuggestedRollProps): ReactNode {
  const preview = previewRoll(useTable().view, fighter, action);
  const { hinted, usual } = useMarks(action);
  if (!preview.legal || !(untouched || hinted)) return null;
  const { burn } = action;
  const riders = boostsOf({ ...action, burn: 0 }, ability?.name);
  return (
    <Choice className={clsx('fs-option', { 'fs-go': usual && untouched })} action={action}>
      <b>{burn ? 'Burn and roll' : 'Roll these'}</b>
      <span>
        <PileIcons of={preview.dice} />
      </span>
      <small>{[...(burn ? [`+${burn} dice for ${burn} energy`] : []), ...riders].join(', ')}</small>
    </Choice>
  );
}

/** Everything chosen before a round rides on the one click that rolls it. */
export function Prepare({ decision }: { decision: PrepareDecision }): ReactNode {
  const { view } = useTable();
  const { words } = useAsking();
  const [burn, setBurn] = useState<0 | 2 | 4>(0);
  const [ability, setAbility] = useState(false);
  const [realign, setRealign] = useState<Piles>();
  const [placed, setPlaced] = useState<Piles>();
  const fighter = must(findFighter(view, decision.fighter));

  const changed = realign && !same(realign, fighter.split);
  const unplaced: ActionOf<'roll'> = { type: 'roll', burn, ability, realign: changed ? realign : undefined, words };
  const usual = previewRoll(view, fighter.id, unplaced);
  const free = usual.legal && usual.free > 0 ? usual.place : undefined;
  const place = free && placed && total(placed) === total(free) ? placed : free;
  const action = { ...unplaced, place };
  const preview = previewRoll(view, fighter.id, action);
  const untouched = burn === 0 && !ability && !realign && !placed;
  const suggested = useUnoffered('roll', [action]);
  const leads = useMarks(action).usual || !untouched;

  return (
    <Prompt
      who={fighter.id}
      title={`Round ${fighter.rounds + 1}`}
      note={`Dice score on ${listed(KINDS.map((kind) => `${decision.targets[kind]}+ for a ${kind}`))}.`}
    >
      {view.fight?.party.length === 1 && fighter.rounds === 0 && <Intro />}
      <div className="fs-options">
        <Choice
          className={clsx('fs-option', { 'fs-go': leads })}
          action={action}
          whyNot={!preview.legal && preview.why}
        >
          <b>
            <Icon path={rollingDices} /> Roll
          </b>
          {preview.legal && (
            <span>
              <PileIcons of={preview.dice} />
            </span>
          )}
        </Choice>
        {[...suggested.entries()].map(([place, roll]) => (
          <SuggestedRoll key={place} decision={decision} action={roll} untouched={untouched} />
        ))}
        {realign && <Splitter label="New split" value={realign} onChange={setRealign} />}
        {place && (
          <Splitter label={decision.free > 0 ? 'Your dice' : 'Extra dice'} value={place} onChange={setPlaced} />
        )}
      </div>
      <Boosts powerUp={decision.powerUp}>
        <Dial
          name="Burn"
          step={2}
          value={burn}
          most={Math.max(...decision.burns)}
          reading={`+${burn} dice for ${burn} energy`}
          none="There is no energy to spare for a Burn."
          onChange={(amount) => setBurn(decision.burns.find((each) => each === amount) ?? 0)}
        />
        {decision.mayRealign && (
          <Chip
            shortcut="r"
            rule="Realign"
            aria-pressed={realign !== undefined}
            onPress={() => setRealign(realign ? undefined : fighter.split)}
          >
            Realign <small>{decision.realignPrice} Chi</small>
          </Chip>
        )}
        <AbilityChip offer={decision.ability} value={ability} onChange={setAbility} />
        {decision.maySitOut && (
          <AnswerChip shortcut="x" tip="Let the next fighter face the boss." action={{ type: 'sit-out' }}>
            Pass the turn
          </AnswerChip>
        )}
        {decision.mayConcede && (
          <AnswerChip tip="Give up the duel." action={{ type: 'concede' }}>
            Concede
          </AnswerChip>
        )}
      </Boosts>
    </Prompt>
  );
}
