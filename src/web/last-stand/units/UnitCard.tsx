import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/text/words.ts';
import type { Markers, Model, Profile, Side, State } from '../../../games/last-stand/model/index.ts';
import { entryIdOf } from '../../../games/last-stand/reference/index.ts';
import { Term } from '../../kit/Term.tsx';
import { usePicture } from '../../pictures/usePicture.ts';
import { figureOf } from '../art/figures/figure.ts';
import { Miniature } from '../art/Miniature.tsx';
import './units.css';

interface PortraitProps {
  unit: Profile & Markers & Pick<Model, 'boss'>;
  side: Side;
  tint?: number | undefined;
  boss?: boolean | undefined;
}

/** The least that a portrait takes in above the feet, so that a small figure looks small. */
const HEADROOM = 122;
/** The near half of a base, seen from the side. */
const FOOTROOM = 26;

/** A model as it would stand on a shelf. `--portrait` is its size. */
export function Portrait({ unit, side, tint, boss = unit.boss !== undefined }: PortraitProps): ReactNode {
  const figure = figureOf({ unit, side, tint, boss });
  const { wounds, stunned, frozen, hunkered, guarding } = unit;
  const bulk = usePicture(unit.token) ? 0 : Math.max(figure.height + figure.overhead, figure.breadth * 2 - FOOTROOM);
  const frame = Math.max(HEADROOM, bulk) + FOOTROOM;
  return (
    <svg className="ls-portrait" viewBox={`${-frame / 2} ${FOOTROOM - frame} ${frame} ${frame}`} aria-hidden="true">
      <Miniature figure={figure} number={numberOf(unit)} {...{ wounds, stunned, frozen, hunkered, guarding }} />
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

export function UnitCard({
  unit,
  side,
  tint,
  boss,
  count = 1,
  cost,
  large,
  aside,
  children,
}: UnitCardProps): ReactNode {
  return (
    <div className={clsx('ls-card', large && 'ls-large')}>
      <Portrait unit={unit} side={side} tint={tint} boss={boss} />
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

/** A hero wears its player's colour, and an enemy that of its type. */
export function tintOf(view: Pick<State, 'players' | 'army'>, model: Model): number {
  const place =
    model.side === 'heroes'
      ? view.players.findIndex(({ seat }) => seat === model.seat)
      : view.army?.troops.findIndex(({ name }) => name === model.name || `${name} ${numberOf(model)}` === model.name);
  return Math.max(0, place ?? 0);
}

/** The 2 of "Ghoul 2", or nothing. */
export function numberOf({ name }: Pick<Model, 'name'>): string {
  return / (\d{1,3})$/.exec(name)?.[1] ?? '';
}
