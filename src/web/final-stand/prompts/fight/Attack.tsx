import { clsx } from 'clsx';
import { type Key, type ReactNode, useState } from 'react';
import { must } from '../../../../engine/errors.ts';
import { flairFrom, forecastAttack, isExposed, previewAttack } from '../../../../games/final-stand/advice/index.ts';
import { ABILITY_RULES, TEMPERAMENT_RULES } from '../../../../games/final-stand/content/index.ts';
import {
  type ActionOf,
  type AttackDecision,
  fromLargest,
  KINDS,
  NONE,
  type Piles,
  temperamentOf,
  total,
} from '../../../../games/final-stand/model/index.ts';
import { boostsOf, pilesInWords } from '../../../../games/final-stand/narration/index.ts';
import { Stepper } from '../../../kit/controls.tsx';
import { findFighter, useTable } from '../../playback/handle.ts';
import { useAsking, useUnoffered } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { Technique } from '../Technique.tsx';
import { AbilityChip, AnswerChip, Boosts, Chip, Dial, ImproviseDial } from './Boosts.tsx';

export function Attack({ decision }: { decision: AttackDecision }): ReactNode {
  const { view, unaided } = useTable();
  const { words } = useAsking();
  const [improvise, setImprovise] = useState(0);
  const [charge, setCharge] = useState(0);
  const [flair, setFlair] = useState(0);
  const [chosen, setChosen] = useState<Piles | null>(null);
  const [ability, setAbility] = useState(decision.lastChance);
  const attacker = must(findFighter(view, decision.fighter));
  const { moves } = attacker;
  const foe = must(findFighter(view, decision.foe));
  const exposed = !unaided && !decision.noPass && isExposed(attacker, foe);
  const temperament = temperamentOf(foe);
  const guard = temperament ? `a ${TEMPERAMENT_RULES[temperament].name}’s guard` : 'the likely guard';
  const choose = (thrownAway: Piles): void => {
    setChosen(thrownAway);
    setFlair(total(thrownAway));
  };

  const dialled = decision.hand.map(({ technique }): ActionOf<'attack'> => {
    const thrownAway = chosen ?? flairFrom(attacker, { type: 'attack', technique, ability }, flair);
    return { type: 'attack', technique, improvise, charge, flair: thrownAway, ability, words };
  });
  const suggested = useUnoffered('attack', dialled);

  const card = (action: ActionOf<'attack'>, key: Key, boosts: string[] = []): ReactNode => {
    const { attack, damage, recharge, withAbility } = must(decision.hand[action.technique]);
    const thrownAway = action.flair ?? NONE;
    const preview = previewAttack(view, decision.fighter, action);
    const stamp = preview.legal && preview.lethal ? 'KO' : recharge > 0 && `${recharge} Chi`;
    const tip =
      total(thrownAway) > 0
        ? `Flair throws away ${pilesInWords(thrownAway)}.`
        : recharge > 0 && `Spent. Recharge it for ${recharge} Chi.`;
    return (
      <Choice
        key={key}
        className={clsx('fs-card', { special: attack.special, boosted: boosts.length > 0 })}
        data-kind={attack.kind}
        action={action}
        whyNot={
          !preview.legal &&
          `${preview.why}${withAbility && !ability ? ` ${decision.ability?.name} would pay for it.` : ''}`
        }
        tip={tip}
      >
        <Technique
          attack={attack}
          by={attacker.sheet}
          stamp={stamp}
          boosts={boosts}
          forecast={preview.legal && !unaided && forecastAttack(view, decision.fighter, action)}
          {...(preview.legal ? { cost: preview.cost, damage: preview.damage } : { damage })}
        />
      </Choice>
    );
  };

  const setApartBy = (action: ActionOf<'attack'>): string[] => {
    const boosts = boostsOf(action, decision.ability?.name);
    return boosts.length > 0 ? boosts : ['No boosts'];
  };

  return (
    <Prompt
      who={decision.fighter}
      title={decision.lastChance ? 'One free attack?' : 'Attack!'}
      note={
        exposed
          ? `${foe.sheet.name} holds ${total(foe.moves)} moves. Keep some to defend?`
          : !unaided && `Odds against ${guard}`
      }
    >
      <div className="fs-hand">
        {dialled.map((action) => card(action, action.technique))}
        {suggested.map((action, place) => card(action, `suggested ${place}`, setApartBy(action)))}
      </div>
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
            most={decision.flairMoves}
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
        <AbilityChip offer={decision.ability} value={ability} onChange={setAbility} />
        {decision.maySuckerPunch && (
          <AnswerChip shortcut="a" tip={ABILITY_RULES['Sucker-Punch'].text} action={{ type: 'sucker-punch', words }}>
            Sucker-Punch
          </AnswerChip>
        )}
        <AnswerChip
          shortcut="x"
          whyNot={decision.noPass}
          tip="Hand the attack over, and keep your moves for defence."
          action={{ type: 'pass' }}
        >
          Pass
        </AnswerChip>
      </Boosts>
      {chosen && (
        <div className="fs-mix">
          {KINDS.filter((kind) => moves[kind] > 0).map((kind) => (
            <Stepper
              key={kind}
              label={`${kind} moves`}
              value={chosen[kind]}
              min={0}
              max={Math.min(moves[kind], chosen[kind] + decision.flairMoves - flair)}
              onChange={(count) => choose({ ...chosen, [kind]: count })}
            />
          ))}
        </div>
      )}
    </Prompt>
  );
}
