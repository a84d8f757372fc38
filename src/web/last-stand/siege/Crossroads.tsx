import { type CSSProperties, type ReactNode, useState } from 'react';
import { counted } from '../../../engine/text/words.ts';
import { oddsAgainst, troopsOf } from '../../../games/last-stand/advice/index.ts';
import { ASSAULTS } from '../../../games/last-stand/content/index.ts';
import {
  type Assault,
  modelsOf,
  type Player,
  type State,
  sizeOf,
  type Terrain,
} from '../../../games/last-stand/model/index.ts';
import { Segmented } from '../../kit/controls.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Ground, WHOLE_BOARD } from '../art/Ground.tsx';
import { takingOn } from '../play/describe.ts';
import { Figures } from '../units/Datasheet.tsx';
import { Portrait, UnitCard } from '../units/UnitCard.tsx';
import { Briefing } from './Briefing.tsx';
import { type Asking, Heading, Take } from './choosing.tsx';
import { EMBLEMS } from './emblems.ts';
import './siege.css';

/** More than this would hide each other on a card. */
const MOST_ON_PARADE = 12;

interface CrossroadsProps extends Asking {
  view: State;
  choices: readonly Assault[];
  /** Whose hero the waves are weighed for at first. */
  player: Player;
  /** The players lay out their own ground. */
  atRealTable?: boolean;
}

/** The two waves that could come next, side by side. */
export function Crossroads({ view, choices, player, atRealTable, ...asking }: CrossroadsProps): ReactNode {
  const party = view.players.flatMap(({ heroes }) => heroes);
  const [weighed, setWeighed] = useState<string>();
  const hero = party.find(({ id }) => id === weighed) ?? player.heroes[0];
  return (
    <div className="stack">
      <Heading {...asking} note="The market opens once you have chosen.">
        Choose wave {view.limits.wave}
      </Heading>
      <div className="ls-bills ls-assaults">
        {[...choices.entries()].map(([choice, assault]) => (
          <AssaultBill
            key={choice}
            assault={assault}
            ground={atRealTable ? undefined : (assault.terrain ?? view.terrain)}
          >
            {hero && (
              <div className="ls-matchup">
                {party.length > 1 && <p className="field-label">Odds for {hero.name}</p>}
                <Figures figures={oddsAgainst(hero, troopsOf(assault))} />
              </div>
            )}
            <Take {...asking} action={{ type: 'choose-wave', choice }}>
              {takingOn(assault)}
            </Take>
          </AssaultBill>
        ))}
      </div>
      {hero && (
        <div className="panel ls-customer">
          <UnitCard unit={hero} side="heroes" tint={view.players.findIndex(({ heroes }) => heroes.includes(hero))} />
          {party.length > 1 && (
            <Segmented
              label="Show the odds for"
              value={hero.id}
              onChange={setWeighed}
              options={party.map(({ id, name }) => ({ value: id, label: name }))}
            />
          )}
          <p className="ls-facts">The odds are for one attack in the open, by or on the wave’s average model.</p>
        </div>
      )}
    </div>
  );
}

interface AssaultBillProps {
  assault: Assault;
  ground: Terrain | undefined;
  children: ReactNode;
}

function AssaultBill({ assault, ground, children }: AssaultBillProps): ReactNode {
  const { kind, army, bounty, boss } = assault;
  return (
    <article className="ls-bill" data-kind={kind} aria-label={boss?.name ?? army.name}>
      <header className="ls-ribbon">
        <Icon path={EMBLEMS[kind]} size="1.6em" />
        <h4 className="display grow">{ASSAULTS[kind].name}</h4>
        <span className="ls-price">Bounty {bounty}</span>
      </header>
      <div className="ls-prospect">
        {ground && (
          <svg viewBox={WHOLE_BOARD} role="img" aria-label={`${ground.name}, a ${ground.theme} table`}>
            <Ground terrain={ground} />
          </svg>
        )}
        <Parade assault={assault} />
      </div>
      <div className="ls-bill-text">
        <p>
          <strong className="ls-name">{army.name}</strong>{' '}
          <span className="muted">
            {counted(sizeOf(troopsOf(assault)), 'model')}
            {ground && `, at ${ground.name}`}
          </span>
        </p>
        <p className="ls-facts">{ASSAULTS[kind].text}</p>
        <Briefing assault={assault} />
      </div>
      {children}
    </article>
  );
}

/** The wave drawn up model by model, so that a swarm looks like one. */
function Parade({ assault: { army, boss } }: { assault: Assault }): ReactNode {
  const models = army.troops
    .flatMap((troop, tint) => modelsOf({ troops: [troop] }).map((unit) => ({ unit, tint })))
    .slice(0, MOST_ON_PARADE);
  const abreast = Math.ceil(Math.sqrt(models.length + (boss ? 6 : 1)));
  return (
    <div className="ls-parade" style={{ '--abreast': abreast } as CSSProperties}>
      {boss && (
        <span className="ls-chief">
          <Portrait unit={boss} side="horde" boss />
        </span>
      )}
      {[...models.entries()].map(([place, model]) => (
        <Portrait key={place} side="horde" {...model} />
      ))}
    </div>
  );
}
