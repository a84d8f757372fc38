import { clsx } from 'clsx';
import { memo, type ReactNode, useId, useRef } from 'react';
import { heightAt, sideChoosing } from '../../../games/last-stand/advice/index.ts';
import {
  BASE,
  type LastStand,
  MIN_HEIGHT,
  type Model,
  type Point,
  pathLength,
  RADIUS,
  type State,
  sideSchema,
  type Unit,
} from '../../../games/last-stand/model/index.ts';
import { prefersStillness } from '../../kit/preferences.ts';
import type { Beat } from '../../screens.ts';
import { Miniature, Mould } from '../art/Miniature.tsx';
import { numberOf } from '../units/UnitCard.tsx';
import { keyframesOf } from './gestures.ts';
import { facesLeft, figureOn, type Gesture, gestureOf, routeOf } from './staging.ts';
import { useOnChange } from './useOnChange.ts';

/** The share of a melee's beat that the lunge takes. */
const LUNGE = 0.4;

const THRONG = 60;

const StillMiniature = memo(Miniature);

/** Everyone on the table, from back to front, each playing its part in the beat. */
export const Models = memo(function Models({ view, beat }: { view: State; beat: Beat<LastStand> | null }): ReactNode {
  const id = useId();
  const turn = beat ? null : sideChoosing(view);
  const troupe = view.units.map((unit) => ({ unit, figure: figureOn(view, unit) }));
  const throng = view.units.length > THRONG;
  const figures = [...new Set(troupe.map(({ figure }) => figure))];
  const mouldOf = (figure: (typeof figures)[number]): string => `${id}${figure.serial}`;
  return (
    <g className={clsx('ls-models', throng && 'ls-throng')}>
      {figures.map((figure) => (
        <Mould key={figure.serial} figure={figure} id={mouldOf(figure)} cast={throng && figure.side === 'horde'} />
      ))}
      {troupe
        .sort((a, b) => a.unit.at.y - b.unit.at.y)
        .map(({ unit, figure }) => {
          const { wounds, stunned, frozen, hunkered, guarding } = unit;
          return (
            <Actor key={unit.id} unit={unit} done={unit.activated && unit.side === turn} beat={beat} view={view}>
              <StillMiniature
                figure={figure}
                mould={mouldOf(figure)}
                facesLeft={facesLeft(unit, view, beat?.event)}
                raised={raisedBy(view, unit.at)}
                number={numberOf(unit)}
                {...{ wounds, stunned, frozen, hunkered, guarding }}
              />
            </Actor>
          );
        })}
      <Rims units={view.units.filter((unit) => !(beat && routeOf(unit, beat.event, view)))} />
    </g>
  );
});

/** The near rim of each base, over all the figures, so that no giant hides where a model stands. */
function Rims({ units }: { units: readonly Unit[] }): ReactNode {
  const rimOf = ({ at }: Unit): string => `M${at.x - RADIUS} ${at.y}a${RADIUS} ${RADIUS} 0 0 0 ${BASE} 0`;
  return sideSchema.options.map((side) => (
    <path
      key={side}
      className={`ls-rims ls-rims-${side}`}
      d={units
        .filter((unit) => unit.side === side)
        .map(rimOf)
        .join('')}
    />
  ));
}

/** The height of the deck at a spot, in inches, or 0. */
function raisedBy({ terrain }: State, at: Point): number {
  const height = heightAt(terrain, at);
  return height < MIN_HEIGHT ? 0 : height;
}

interface ActorProps {
  unit: Unit;
  done: boolean;
  beat: Beat<LastStand> | null;
  view: State;
  children: ReactNode;
}

/** Carries a model to its spot, and plays its part in each beat. */
function Actor({ unit, done, beat, view, children }: ActorProps): ReactNode {
  const element = useRef<SVGGElement>(null);
  const playing = useRef<(Animation | undefined)[]>([]);
  const lastGesture = useRef<Gesture | null>(null);
  const place = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;
  useOnChange(beat?.key, () => {
    for (const animation of playing.current.splice(0)) animation?.cancel();
    if (!beat) return;
    const [route, gesture] = [routeOf(unit, beat.event, view), gestureOf(unit, beat.event, lastGesture.current)];
    lastGesture.current = gesture;
    if (!(route || gesture) || prefersStillness()) return;
    if (gesture)
      playing.current.push(element.current?.querySelector('.ls-figure')?.animate(keyframesOf(gesture), beat.ms));
    if (!route) return;
    const [from = unit.at, ...path] = route;
    const length = pathLength(from, path) || 1;
    const frames = route.map((point, legs) => ({
      transform: place(point),
      offset: pathLength(from, path.slice(0, legs)) / length,
    }));
    const duration = beat.ms * (gesture === 'strike' ? LUNGE : 1);
    playing.current.push(element.current?.animate(frames, { duration, easing: 'ease-in-out' }));
  });
  return (
    <g
      ref={element}
      className={clsx(done && 'ls-done')}
      data-unit={unit.name}
      data-side={unit.side}
      style={{ transform: place(unit.at) }}
    >
      {children}
    </g>
  );
}

interface GhostProps {
  model: Model;
  at: Point;
  view: State;
  className?: string;
  facesLeft?: boolean;
  stunned?: boolean;
}

/** A model where it would be, or where it just was. */
export function Ghost({ model, at, view, className = 'ls-ghost', ...stance }: GhostProps): ReactNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g className={className}>
        <Miniature figure={figureOn(view, model)} raised={raisedBy(view, at)} {...stance} />
      </g>
    </g>
  );
}
