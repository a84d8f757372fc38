import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { must } from '../../../../engine/errors.ts';
import { fromLargest, total } from '../../../../games/final-stand/characters/piles.ts';
import { ABILITY_TEXT } from '../../../../games/final-stand/content/abilities.ts';
import { flairFrom, previewAttack } from '../../../../games/final-stand/fight/previews.ts';
import { KINDS } from '../../../../games/final-stand/model/sheet.ts';
import { pilesInWords } from '../../../../games/final-stand/narration/words.ts';
import type { ActionOf, AttackDecision, Card, Piles } from '../../../../games/final-stand/types.ts';
import { Stepper } from '../../../kit/controls.tsx';
import { findFighter, useHint, useTable } from '../../handle.ts';
import { useAsking, useUsual } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { AbilityChip, Boosts, Chip, Dial, ImproviseDial } from './Boosts.tsx';
import { Technique } from './Technique.tsx';

/** With no more than this in hand, an attack may leave nothing to defend with. */
const FEW_MOVES = 3;

export function Attack({ decision }: { decision: AttackDecision }): ReactNode {
  const { view } = useTable();
  const { send, words } = useAsking();
  const hint = useHint('attack');
  const usual = useUsual('attack');
  const [improvise, setImprovise] = useState(0);
  const [charge, setCharge] = useState(0);
  const [flair, setFlair] = useState(0);
  const [chosen, setChosen] = useState<Piles | null>(null);
  const [ability, setAbility] = useState(decision.lastChance);
  const { moves } = must(findFighter(view, decision.fighter));
  const foe = must(findFighter(view, decision.foe));
  const exposed = !decision.noPass && total(moves) <= FEW_MOVES && total(foe.moves) > FEW_MOVES;
  const mostFlair = Math.max(0, Math.min(decision.flair ?? total(moves), total(moves) - 1));
  const saving = ability && decision.ability?.name === 'Experienced Technique' ? 1 : 0;
  const choose = (thrownAway: Piles): void => {
    setChosen(thrownAway);
    setFlair(total(thrownAway));
  };

  const card = ({ technique, attack, damage, recharge, withAbility }: Card): ReactNode => {
    const thrownAway = chosen ?? flairFrom(moves, { kind: attack.kind, cost: attack.cost - saving }, flair);
    const action: ActionOf<'attack'> = {
      type: 'attack',
      technique,
      improvise,
      charge,
      flair: thrownAway,
      ability,
      words,
    };
    const preview = previewAttack(view, decision.fighter, action);
    const stamp = preview.legal && preview.lethal ? 'KO' : recharge > 0 && `${recharge} Chi`;
    const tip =
      total(thrownAway) > 0
        ? `Flair throws away ${pilesInWords(thrownAway)}.`
        : recharge > 0 && `Spent. Recharge it for ${recharge} Chi.`;
    return (
      <Choice
        key={technique}
        className={clsx('fs-card', { special: attack.special })}
        data-kind={attack.kind}
        action={action}
        hinted={hint?.technique === technique}
        usual={usual?.technique === technique}
        whyNot={
          !preview.legal &&
          `${preview.why}${withAbility && !ability ? ` ${decision.ability?.name} would pay for it.` : ''}`
        }
        tip={tip}
      >
        <Technique
          attack={attack}
          stamp={stamp}
          {...(preview.legal ? { cost: preview.cost, damage: preview.damage } : { damage })}
        />
      </Choice>
    );
  };

  return (
    <Prompt
      who={decision.fighter}
      title={decision.lastChance ? 'One free attack?' : 'Attack!'}
      note={exposed && `${foe.sheet.name} holds ${total(foe.moves)} moves. Keep some to defend?`}
    >
      <div className="fs-hand">{decision.hand.map(card)}</div>
      <Boosts powerUp={decision.powerUp}>
        <ImproviseDial value={improvise} most={decision.improvise} onChange={setImprovise} />
        <Dial
          name="Charge"
          value={charge}
          most={decision.charge}
          reading={`+${charge} for ${charge} energy`}
          none="There is no energy to spare for a Charge."
          onChange={setCharge}
        />
        {decision.flair !== 0 && (
          <Dial
            name="Flair"
            value={flair}
            most={mostFlair}
            reading={`up to +${flair} Standing`}
            none="There are no moves to spare for Flair."
            onChange={(count) => {
              setFlair(count);
              setChosen(null);
            }}
          />
        )}
        {(flair > 0 || chosen) && (
          <Chip
            shortcut="d"
            aria-pressed={chosen !== null}
            tip="Flair takes from your largest pile unless you choose."
            onPress={() => setChosen(chosen ? null : fromLargest(moves, flair))}
          >
            Choose the moves
          </Chip>
        )}
        <AbilityChip offer={decision.ability} on={ability} onChange={setAbility} />
        {decision.maySuckerPunch && (
          <Chip
            shortcut="a"
            tip={ABILITY_TEXT['Sucker-Punch'].text}
            onPress={() => send({ type: 'sucker-punch', words })}
          >
            Sucker-Punch
          </Chip>
        )}
        <Chip
          shortcut="x"
          whyNot={decision.noPass}
          tip="Hand the attack over, and keep your moves for defence."
          onPress={() => send({ type: 'pass' })}
        >
          Pass
        </Chip>
      </Boosts>
      {chosen && (
        <div className="fs-mix">
          {KINDS.filter((kind) => moves[kind] > 0).map((kind) => (
            <Stepper
              key={kind}
              label={`${kind} moves`}
              value={chosen[kind]}
              min={0}
              max={Math.min(moves[kind], chosen[kind] + mostFlair - flair)}
              onChange={(count) => choose({ ...chosen, [kind]: count })}
            />
          ))}
        </div>
      )}
    </Prompt>
  );
}
