import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { counted, percent } from '../../../engine/text/words.ts';
import type { Forecast } from '../../../games/final-stand/advice/index.ts';
import { effectOf } from '../../../games/final-stand/content/index.ts';
import type { Attack } from '../../../games/final-stand/model/index.ts';
import { Icon } from '../../kit/Icon.tsx';
import type { Likeness } from '../art/outfit.ts';
import { KIND_ICONS } from '../parts/Piles.tsx';
import { TechniquePicture } from '../parts/TechniquePicture.tsx';
import './cards.css';

interface TechniqueProps {
  attack: Attack;
  by: Likeness;
  cost?: number;
  damage?: number;
  /** A word across the corner: "KO", "2 Chi". */
  stamp?: string | false;
  /** Boosts that this card alone is played with. */
  boosts?: readonly string[];
  /** Only for a card that can be played now. */
  forecast?: Forecast | false;
}

function Odds({ lands, against }: Forecast): ReactNode {
  return (
    <>
      <span className="visually-hidden">, lands </span>
      <b className={clsx({ doubtful: against })}>{percent(lands)}</b>
      <span className="visually-hidden"> against</span> <span className="fs-card-guard">{against ?? 'no guard'}</span>
    </>
  );
}

/** The face of a technique's card. */
export function Technique({
  attack,
  by,
  cost = attack.cost,
  damage = attack.damage,
  stamp,
  boosts = [],
  forecast,
}: TechniqueProps): ReactNode {
  const { name, kind, special } = attack;
  return (
    <>
      {boosts.length > 0 && (
        <span className="fs-card-boosts">
          <span className="visually-hidden">With </span>
          {boosts.join(', ')}
          <span className="visually-hidden">: </span>
        </span>
      )}
      <TechniquePicture technique={attack} by={by} />
      <span className="fs-card-name">{name}</span>
      <span className="fs-card-odds">{forecast && <Odds {...forecast} />}</span>
      <span className="fs-card-cost">
        <span aria-hidden="true">
          {cost}
          <Icon path={KIND_ICONS[kind]} size="1em" />
        </span>
        {special && (
          <span className="fs-star" aria-hidden="true">
            ★
          </span>
        )}
        <span className="visually-hidden">
          , {special && 'special, '}costs {counted(cost, `${kind} move`)},
        </span>
      </span>
      <span className="fs-card-damage">
        {damage}
        <small> damage</small>
      </span>
      <span className="fs-card-effect">{effectOf(attack).replace('loses ', '−')}</span>
      {stamp && <span className="fs-stamp">{stamp}</span>}
    </>
  );
}
