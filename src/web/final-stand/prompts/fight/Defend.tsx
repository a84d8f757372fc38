import { clsx } from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { must } from '../../../../engine/errors.ts';
import { counted, percent } from '../../../../engine/text/words.ts';
import { isSamePlay, previewDefence } from '../../../../games/final-stand/advice/index.ts';
import { ABILITY_RULES, defenceLabel, effectOf, guardOf } from '../../../../games/final-stand/content/index.ts';
import {
  type ActionOf,
  type DefendDecision,
  type Incoming,
  type ReadyDefence,
  total,
} from '../../../../games/final-stand/model/index.ts';
import { boostsOf, signed } from '../../../../games/final-stand/narration/index.ts';
import { Stepper } from '../../../kit/controls.tsx';
import { PileIcons } from '../../parts/Piles.tsx';
import { TechniquePicture } from '../../parts/TechniquePicture.tsx';
import { findFighter, useTable } from '../../playback/handle.ts';
import { type DecisionOf, useAsking, useUnoffered } from '../asking.ts';
import { Choice, Prompt } from '../Prompt.tsx';
import { AbilityChip, Boosts, Chip, ImproviseDial } from './Boosts.tsx';

type Threatened = DecisionOf<'defend' | 'brace'>;

function threatOf({ attack, damage, lethal, modifier }: Incoming): string {
  const harms = [
    `${damage} damage`,
    attack && effectOf(attack).replace('foe loses', 'you lose'),
    modifier < 0 && `${signed(modifier)} to each die`,
  ];
  return harms.filter(Boolean).join(', ') + (lethal ? '. It would knock you out!' : '');
}

/** The choices that fit in one row, on a wide screen and on a phone. */
const ROOM = { wide: 8, narrow: 5 };

/** The ready defences, most wanted first: the surest, then the most chance for each move risked. */
function ranked(ready: readonly ReadyDefence[]): ReadyDefence[] {
  const surest = ready.toSorted((a, b) => b.chance - a.chance).slice(0, 1);
  const thrifty = ready.toSorted((a, b) => b.chance / total(b.stake) - a.chance / total(a.stake));
  return [...new Set([...surest, ...thrifty])];
}

/** Every way of letting the blow land: as it is, softened by an ability, or outlasted with Chi. */
function useTakings(decision: Threatened): ActionOf<'take'>[] {
  const { words } = useAsking();
  const { ability, toSurvive } = decision;
  const offered: ActionOf<'take'>[] = [{ type: 'take', words }];
  if (ability && (decision.type === 'brace' || decision.abilityOn === 'take'))
    offered.push({ type: 'take', ability: true, words });
  if (toSurvive) offered.push({ type: 'take', powerUp: toSurvive, words });
  return [...offered, ...useUnoffered('take', offered)];
}

function Takings({ decision, actions }: { decision: Threatened; actions: readonly ActionOf<'take'>[] }): ReactNode {
  const { incoming, ability: offer } = decision;
  const { sheet } = must(findFighter(useTable().view, decision.fighter));
  return actions.map((action) => {
    const { ability, powerUp } = action;
    const softener = ability ? offer : null;
    const [name, figure, note] = powerUp
      ? [`Power Up, ${softener?.name ?? 'take it'}`, `${powerUp} Chi`, incoming.lethal ? 'stay up' : 'heal first']
      : softener
        ? [softener.name, signed(-incoming.softened), `${counted(softener.uses, 'use')} left`]
        : ['Take it', incoming.lethal ? 'KO' : signed(-incoming.damage), incoming.lethal ? 'go down' : 'stake nothing'];
    return (
      <Choice
        key={name + figure}
        className="fs-option"
        action={action}
        tip={softener && ABILITY_RULES[softener.name].text}
      >
        <TechniquePicture technique={null} by={sheet} />
        <strong>{name}</strong>
        <b>{figure}</b>
        <small>{note}</small>
      </Choice>
    );
  });
}

export function Brace({ decision }: { decision: DecisionOf<'brace'> }): ReactNode {
  const takings = useTakings(decision);
  return (
    <Prompt who={decision.fighter} title="Brace yourself" note={threatOf(decision.incoming)}>
      <div className="fs-options">
        <Takings decision={decision} actions={takings} />
      </div>
      <Boosts powerUp={decision.powerUp} />
    </Prompt>
  );
}

interface GuardProps {
  label: string;
  fighter: string;
  action: ActionOf<'defend'>;
  /** Boosts that this defence alone is made with. */
  boosts?: readonly string[];
  /** There is no room for it on a phone. */
  spare?: boolean;
}

function Guard({ label, fighter, action, boosts = [], spare }: GuardProps): ReactNode {
  const { view, unaided } = useTable();
  const { sheet } = must(findFighter(view, fighter));
  const preview = previewDefence(view, fighter, action);
  // Of a mix, the picture shows the last, which is the special if there is one.
  const pictured = sheet.defences.findLast((_, index) => action.dice[index]) ?? null;
  const style = { '--chance': `${preview.legal && !unaided ? preview.chance * 100 : 0}%` } as CSSProperties;
  return (
    <Choice
      className={clsx('fs-option odds', { spare })}
      style={style}
      action={action}
      whyNot={!preview.legal && preview.why}
    >
      <TechniquePicture technique={pictured} by={sheet} />
      <strong>{[label, ...boosts].join(', ')}</strong>
      {!unaided && <b>{preview.legal ? percent(preview.chance) : '–'}</b>}
      {preview.legal && (
        <small>
          risks <PileIcons of={preview.stake} />
          {preview.chi > 0 && ` ${preview.chi} Chi`}
        </small>
      )}
    </Choice>
  );
}

export function Defend({ decision }: { decision: DefendDecision }): ReactNode {
  const { words, usual, hint } = useAsking();
  const { fighter, incoming, ready, options } = decision;
  const [improvise, setImprovise] = useState(0);
  const [ability, setAbility] = useState(false);
  const [mix, setMix] = useState<number[] | null>(null);
  const takings = useTakings(decision);
  const dialled = (dice: number[]): ActionOf<'defend'> => ({ type: 'defend', dice, improvise, ability, words });
  const suggested = useUnoffered('defend', mix ? [dialled(mix)] : ready.map(({ dice }) => dialled(dice)));
  const marked = ready.filter(({ dice }) =>
    [usual, hint].some((action) => action && isSamePlay(action, dialled(dice))),
  );
  const ranking = [...new Set([...marked, ...ranked(ready)])];
  const fits = (defence: ReadyDefence, room: number): boolean =>
    marked.includes(defence) || takings.length + suggested.length + ranking.indexOf(defence) < room;
  return (
    <Prompt who={fighter} title={`${incoming.attack?.name} incoming`} note={threatOf(incoming)}>
      <div className="fs-options fs-defences">
        <Takings decision={decision} actions={takings} />
        {mix ? (
          <Guard label="Your mix" fighter={fighter} action={dialled(mix)} />
        ) : (
          ready
            .filter((each) => fits(each, ROOM.wide))
            .map((each) => (
              <Guard
                key={each.label}
                label={each.label}
                fighter={fighter}
                action={dialled(each.dice)}
                spare={!fits(each, ROOM.narrow)}
              />
            ))
        )}
        {[...suggested.entries()].map(([place, action]) => (
          <Guard
            key={place}
            label={defenceLabel(
              options.map(({ defence }) => defence),
              action.dice,
            )}
            fighter={fighter}
            action={action}
            boosts={boostsOf(action, decision.ability?.name)}
          />
        ))}
      </div>
      {mix && (
        <div className="fs-mix">
          {options.map(({ index, defence, need, most, disabled }) => (
            <div key={index}>
              <Stepper
                label={defence.name}
                value={mix[index] ?? 0}
                min={0}
                max={most}
                onChange={(count) => setMix(mix.with(index, count))}
              />
              <small className="muted">{disabled ?? guardOf({ ...defence, need })}</small>
            </div>
          ))}
        </div>
      )}
      <Boosts powerUp={decision.powerUp}>
        {ready.length > 0 && (
          <>
            <Chip
              shortcut="d"
              aria-pressed={mix !== null}
              onPress={() => setMix(mix ? null : options.map(({ index }) => ready[0]?.dice[index] ?? 0))}
            >
              Mix your own
            </Chip>
            <ImproviseDial value={improvise} most={decision.improvise} onChange={setImprovise} />
          </>
        )}
        <AbilityChip
          offer={decision.abilityOn === 'defend' ? decision.ability : null}
          value={ability}
          onChange={setAbility}
        />
      </Boosts>
    </Prompt>
  );
}
