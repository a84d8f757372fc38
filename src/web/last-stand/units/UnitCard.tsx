import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/text/words.ts';
import type { Markers, Profile, Side } from '../../../games/last-stand/model/unit.ts';
import { entryIdOf } from '../../../games/last-stand/reference.ts';
import { Term } from '../../kit/Term.tsx';
import { figureOf } from '../art/figures.ts';
import { Miniature } from '../art/Miniature.tsx';
import { numberOf } from '../play/tints.ts';
import './units.css';

interface PortraitProps {
  unit: Profile & Markers;
  side: Side;
  tint?: number | undefined;
}

export function Portrait({ unit, side, tint }: PortraitProps): ReactNode {
  return (
    <svg className="ls-portrait" viewBox="-62 -62 124 124" aria-hidden="true">
      <Miniature
        side={side}
        figure={figureOf(unit, side)}
        tint={tint}
        wounds={unit.wounds}
        stunned={unit.stunned}
        number={numberOf(unit)}
      />
    </svg>
  );
}

/** "2 wounds", "stunned" */
export function conditionsOf({ wounds, stunned, frozen, hunkered, guarding }: Markers): string[] {
  return [
    wounds ? counted(wounds, 'wound') : '',
    stunned ? 'stunned' : '',
    frozen ? 'frozen' : '',
    hunkered ? 'hunkered' : '',
    guarding ? 'on guard' : '',
  ].filter(Boolean);
}

interface UnitCardProps extends PortraitProps {
  count?: number;
  cost?: number;
  large?: boolean;
  /** Goes at the right. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function UnitCard({ unit, side, tint, count = 1, cost, large, aside, children }: UnitCardProps): ReactNode {
  return (
    <div className={clsx('ls-card', large && 'ls-large')}>
      <Portrait unit={unit} side={side} tint={tint} />
      <div className="grow">
        <p className="ls-name">
          {count > 1 && `${count} × `}
          {unit.name}
          {cost !== undefined && <small> {cost} pts</small>}
        </p>
        <p className="ls-rules">
          <span className="ls-quality">
            <Term rule="Quality">
              <span className="visually-hidden">Quality </span>
              {unit.quality}+
            </Term>
          </span>
          {unit.rules.map((rule) => (
            <span key={rule}>
              <Term rule={entryIdOf(rule)}>{rule}</Term>
            </span>
          ))}
          {conditionsOf(unit).map((condition) => (
            <em key={condition}>{condition}</em>
          ))}
        </p>
        {children}
      </div>
      {aside}
    </div>
  );
}
