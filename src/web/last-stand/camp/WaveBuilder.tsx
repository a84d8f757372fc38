import dice from 'icon:rolling-dices';
import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { checkArmy, costOf, mostOf, whyNotAddEnemy, whyNotSoDear } from '../../../games/last-stand/advice/index.ts';
import { waveFor } from '../../../games/last-stand/bots/index.ts';
import { OWN_ARMY, specimensOf } from '../../../games/last-stand/content/index.ts';
import {
  type Army,
  type Content,
  MAX_NAME,
  type Profile,
  type State,
  statLine,
  type Troop,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Stepper } from '../../kit/controls.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { Choose } from '../../kit/fields.tsx';
import { spendPress } from '../../kit/press.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { ProfileEditor, Purse } from '../units/ProfileEditor.tsx';
import { Portrait, UnitCard } from '../units/UnitCard.tsx';
import './camp.css';

interface WaveBuilderProps {
  view: State;
  content: Content;
  deed: string;
  onDone(army: Army): unknown;
}

const BLANK: Profile = { name: 'Raider', quality: 5, rules: [] };

/** Builds a wave by hand, checking it against the budget and the guidelines as it grows. */
export function WaveBuilder({ view, content, deed, onDone }: WaveBuilderProps): ReactNode {
  const { limits, prices, roster } = view;
  const [draws, setDraws] = useState(0);
  const [drawn, setDrawn] = useState(() => view.army ?? waveFor(view, content));
  const [army, setArmy] = useDraft('wave', drawn);
  const [own, setOwn] = useDraft('own type', BLANK);
  const sources = [
    ...(roster ? [{ name: OWN_ARMY, types: roster }] : []),
    ...content.bestiaries.map((bestiary) => ({
      name: bestiary.name,
      types: specimensOf(bestiary).map(({ troop }) => troop),
    })),
  ];
  const [source, setSource] = useState(army.name);
  const { types = [] } = sources.find(({ name }) => name === source) ?? sources[0] ?? {};
  const { spent, objections, notes } = checkArmy(army, limits, prices);

  const setTroops = (troops: Troop[]): void => setArmy({ ...army, troops: troops.filter(({ count }) => count > 0) });
  const placeOf = (type: Profile): number =>
    army.troops.findIndex((troop) => troop.name === type.name && statLine(troop) === statLine(type));
  const countOf = (type: Profile): number => army.troops[placeOf(type)]?.count ?? 0;
  const add = (type: Profile): void => {
    const troop = { ...type, count: countOf(type) + 1 };
    setTroops(placeOf(type) < 0 ? [...army.troops, troop] : army.troops.with(placeOf(type), troop));
  };
  const isDear = (type: Profile): boolean => whyNotSoDear(type, limits, prices) !== null;
  const whyNotAdd = (type: Profile): string | null =>
    type.name.trim() ? whyNotAddEnemy(view, type, countOf(type)) : 'Give it a name.';
  const picks = (dear: boolean): ReactNode[] =>
    [...types.entries()]
      .filter(([, type]) => isDear(type) === dear)
      .map(([place, type]) => (
        <Button key={place} look="bare" className="ls-pick" whyNot={whyNotAdd(type)} onClick={() => add(type)}>
          <Portrait unit={type} side="horde" />
          <span className="grow">
            <strong>{type.name}</strong>
            <small>{statLine(type)}</small>
          </span>
          <span className="ls-price">{costOf(type, prices)}</span>
        </Button>
      ));
  const replace = (next: Army): void => {
    spendPress();
    setArmy(next);
    if (!same(army, drawn) && army.troops.length > 0)
      offerUndo('Your wave has been cleared away.', () => setArmy(army));
  };
  const draw = (): void => {
    const next = waveFor({ ...view, redraws: view.redraws + draws + 1 }, content);
    replace(next);
    setDraws(draws + 1);
    setDrawn(next);
    setSource(next.name);
  };

  return (
    <div className="ls-columns">
      <div className="panel stack">
        <Field label="Name of the wave">
          <input
            value={army.name}
            maxLength={MAX_NAME}
            onChange={(event) => setArmy({ ...army, name: event.target.value })}
          />
        </Field>
        <Purse spent={spent} of={limits.budget} />
        {[...army.troops.entries()].map(([place, troop]) => (
          <UnitCard
            key={`${troop.name}/${statLine(troop)}`}
            unit={troop}
            side="horde"
            tint={place}
            cost={costOf(troop, prices)}
            aside={
              <Stepper
                label={troop.name}
                unlabelled
                value={troop.count}
                min={0}
                max={mostOf(troop, view)}
                onChange={(count) => {
                  // The next type's button takes the place of one that goes.
                  if (count === 0) spendPress();
                  setTroops(army.troops.with(place, { ...troop, count }));
                }}
              />
            }
          />
        ))}
        <div role="status">
          <p className="problem">{objections.join(' ')}</p>
          <p className="ls-facts">{notes.join(' ')}</p>
        </div>
        <div className="row">
          <Button
            look="primary"
            data-next
            whyNot={objections[0] ?? (!army.name.trim() && 'Give the wave a name.')}
            onClick={() => onDone(army)}
          >
            {deed}
          </Button>
          <Button icon={dice} onClick={draw}>
            Draw another
          </Button>
          <Button onClick={() => replace({ ...army, troops: [] })}>Clear</Button>
        </div>
      </div>
      <div className="stack">
        <Choose
          label="Add from"
          value={source}
          onChange={setSource}
          options={sources.map(({ name }) => ({ value: name, label: name }))}
        />
        <div className="ls-picks">{picks(false)}</div>
        {types.some(isDear) && (
          <details className="ls-fold">
            <summary>Too dear for this wave</summary>
            <div className="ls-picks">{picks(true)}</div>
          </details>
        )}
        <details className="ls-fold">
          <summary>A type of your own</summary>
          <div className="stack">
            <ProfileEditor profile={own} side="horde" prices={prices} purse={limits.maxUnitCost} onChange={setOwn} />
            <Button whyNot={whyNotAdd(own)} onClick={() => add(own)}>
              Add one, for {costOf(own, prices)} points
            </Button>
          </div>
        </details>
      </div>
    </div>
  );
}
