import { type ReactNode, useState } from 'react';
import { same } from '../../../engine/json.ts';
import { capitalised, listed } from '../../../engine/text/words.ts';
import {
  costOf,
  costOfAll,
  purseFor,
  STARTING_POINTS,
  whyNotAddSidekick,
  whyNotJoin,
  withBrought,
} from '../../../games/last-stand/advice/index.ts';
import type { Companion } from '../../../games/last-stand/companion/index.ts';
import {
  type Content,
  type Entrant,
  type LastStand,
  type Prices,
  type Profile,
  statLine,
} from '../../../games/last-stand/model/index.ts';
import { Button } from '../../kit/Button.tsx';
import { useDraft } from '../../kit/drafts.tsx';
import { spendPress } from '../../kit/press.tsx';
import { offerUndo } from '../../kit/toast.tsx';
import { Bring } from '../../shelf/Bring.tsx';
import { HERO_FILE, Keep } from '../shelf/Keep.tsx';
import { SpelledOut } from '../units/Datasheet.tsx';
import { ProfileEditor, Purse } from '../units/ProfileEditor.tsx';
import { TokenField } from '../units/Tokens.tsx';
import { Portrait, UnitCard } from '../units/UnitCard.tsx';
import { contentFor } from './Contest.tsx';
import './setup.css';
import type { NewcomerProps } from '../../screens.ts';

interface HeroBuilderProps {
  content: Content;
  initial: Entrant;
  tint?: number;
  deed: string;
  onDone(entrant: Entrant): unknown;
}

const NOVICE: Profile = { name: 'Nameless Hero', quality: 4, rules: [], icon: 'cowled' };
export const SIDEKICK: Profile = { name: 'Squire', quality: 6, rules: [], icon: 'swordwoman' };

/** The first ready-made hero that none of the `others` plays. */
export function readyMade({ heroes }: Content, others: readonly Pick<Entrant, 'heroes'>[] = []): Entrant {
  const taken = others.flatMap((other) => other.heroes.map(({ name }) => name));
  return { heroes: [heroes.find(({ name }) => !taken.includes(name)) ?? NOVICE] };
}

function whyNotPlay(entrant: Entrant, prices: Prices): string | null {
  const whyNot = entrant.heroes.some(({ name }) => !name.trim())
    ? 'every model needs a name'
    : whyNotJoin(entrant, prices);
  return whyNot && `${capitalised(whyNot)}.`;
}

/** Spends a player's points on one hero or several models. */
export function HeroBuilder({ content, initial, tint, deed, onDone }: HeroBuilderProps): ReactNode {
  const { prices } = content;
  const [entrant, setEntrant] = useDraft('hero', initial);
  const [chosen, setChosen] = useState(0);
  const { heroes, points } = entrant;
  const editing = Math.min(chosen, heroes.length - 1);
  const hero = heroes[editing] ?? NOVICE;
  const spent = costOfAll(heroes, prices);
  const whyNot = whyNotPlay(entrant, prices);
  const replace = (changed: Entrant, loss: string): void => {
    setEntrant(changed);
    const lost = heroes.filter(
      (model) => ![...changed.heroes, ...content.heroes, NOVICE].some((other) => same(other, model)),
    );
    if (lost.length > 0) offerUndo(`${listed(lost.map(({ name }) => name))}: ${loss}.`, () => setEntrant(entrant));
  };
  const edit = (model: Profile): void => setEntrant({ ...entrant, heroes: heroes.with(editing, model) });
  const bring = (brought: Entrant): void => replace(withBrought(entrant, brought, editing), 'replaced');

  return (
    <>
      <div className="ls-builder">
        <div className="panel stack ls-sheet">
          {[...heroes.entries()].map(([place, model]) => (
            <UnitCard
              key={place}
              unit={model}
              side="heroes"
              tint={tint}
              cost={costOf(model, prices)}
              large={heroes.length === 1}
              aside={
                heroes.length > 1 && (
                  <>
                    <Button
                      small
                      aria-label={`Edit ${model.name}`}
                      aria-pressed={place === editing}
                      onClick={() => setChosen(place)}
                    >
                      Edit
                    </Button>
                    <Button
                      small
                      aria-label={`Dismiss ${model.name}`}
                      onClick={() => {
                        spendPress();
                        replace({ points, heroes: heroes.toSpliced(place, 1) }, 'dismissed');
                      }}
                    >
                      ✕
                    </Button>
                  </>
                )
              }
            />
          ))}
          <div className="ls-margin">
            <SpelledOut rules={hero.rules} />
          </div>
        </div>
        <div className="stack">
          <fieldset>
            <legend className="field-label">Start from</legend>
            <div className="ls-picks">
              {[...content.heroes, NOVICE].map((ready) => (
                <Button
                  key={ready.name}
                  look="bare"
                  className="ls-pick ls-small"
                  aria-pressed={same(hero, ready)}
                  onClick={() => bring({ heroes: [ready] })}
                >
                  <Portrait unit={ready} side="heroes" tint={tint} />
                  <span>
                    <strong>{ready === NOVICE ? 'A blank sheet' : ready.name}</strong>
                    <small>{statLine(ready)}</small>
                  </span>
                </Button>
              ))}
            </div>
          </fieldset>
          {points !== undefined ? (
            <TokenField value={hero} onChange={edit} />
          ) : (
            <ProfileEditor
              profile={hero}
              side="heroes"
              prices={prices}
              purse={purseFor(entrant, editing, prices)}
              onChange={edit}
            />
          )}
          <div className="row">
            <Button
              small
              whyNot={whyNotAddSidekick(entrant)}
              onClick={() => {
                spendPress();
                setEntrant({ heroes: [...heroes, SIDEKICK] });
                setChosen(heroes.length);
              }}
            >
              Add a sidekick
            </Button>
            <Bring small {...HERO_FILE} onBring={bring} />
            <Keep file={HERO_FILE} value={entrant} whyNot={whyNot} />
          </div>
        </div>
      </div>
      <div className="row ls-deeds">
        {points === undefined ? (
          <Purse spent={spent} of={STARTING_POINTS} />
        ) : (
          <p>A veteran comes as saved, with {points} points in hand.</p>
        )}
        <Button look="primary" whyNot={whyNot} onClick={() => onDone(entrant)}>
          {deed}
        </Button>
      </div>
    </>
  );
}

/** A guest's builder, which opens on a hero that nobody plays yet. */
export function Newcomer({ content, view, onChoose }: NewcomerProps<LastStand | Companion>): ReactNode {
  const offered = contentFor(content, view.siege !== undefined);
  const initial = readyMade(offered, view.players);
  return <HeroBuilder content={offered} initial={initial} deed="Join with this hero" onDone={onChoose} />;
}
