import {
  BASE,
  BOARD_SIZE,
  type Event,
  enemiesOf,
  findUnit,
  type Model,
  nearestFirst,
  type Point,
  RADIUS,
  type State,
  type Unit,
} from '../../../games/last-stand/model/index.ts';
import { type Figure, figureOf, TOKEN_RISE } from '../art/figures/figure.ts';
import { mix } from '../art/shapes.ts';
import type { Standing } from '../board/standing.ts';
import { tintOf } from '../units/UnitCard.tsx';

/** What a figure does with its body. */
export type Gesture =
  | 'arrive'
  | 'stomp'
  | 'march'
  | 'crouch'
  | 'leap'
  | 'teeter'
  | 'tumble'
  | 'strike'
  | 'recoil'
  | 'conjure'
  | 'dodge'
  | 'brace'
  | 'reel'
  | 'cheer';

export function figureOn(view: State, model: Model): Figure {
  return figureOf({ unit: model, side: model.side, tint: tintOf(view, model), boss: model.boss !== undefined });
}

export function standingOn(view: State): Standing[] {
  return view.units.map((unit) => {
    const { height, breadth } = figureOn(view, unit);
    if (unit.token) return { at: unit.at, height: BASE, breadth: RADIUS, rise: TOKEN_RISE };
    return unit.stunned ? { at: unit.at, height: breadth, breadth: height * 0.6 } : { at: unit.at, height, breadth };
  });
}

export function isMelee(event: Event): boolean {
  return event.type === 'overrun' || (event.type === 'attack' && ['charge', 'strike-back'].includes(event.kind));
}

export function isTriumph(event: Event): boolean {
  return event.type === 'cleared' || (event.type === 'ended' && event.end === 'victory');
}

export function wardPlacedIn(event: Event): Unit | undefined {
  return event.type === 'placed' ? event.units.find(({ ward }) => ward) : undefined;
}

/** A figure looks where it is going or at whom it fights, and otherwise at its nearest enemy. */
export function facesLeft(unit: Unit, view: State, event?: Event): boolean {
  if (event?.type === 'moved' && event.unit === unit.id && ['advance', 'rush', 'charge'].includes(event.how)) {
    return unit.at.x < event.from.x;
  }
  const pair = event && (event.type === 'attack' || event.type === 'overrun') ? [event.unit, event.target] : [];
  const other = pair.includes(unit.id) && pair.find((id) => id !== unit.id);
  const [nearest] = nearestFirst(unit, enemiesOf(view, unit));
  const foe = (other && findUnit(view, other)) || nearest;
  return foe !== undefined && foe.at.x < unit.at.x;
}

/** The way that a unit's base goes during an event. It always ends where the unit stands. */
export function routeOf(unit: Unit, event: Event, view: State): Point[] | null {
  if (event.type === 'moved') return event.unit === unit.id ? [event.from, ...event.path] : null;
  if (event.type !== 'attack' && event.type !== 'overrun') return null;
  const target = isMelee(event) && event.unit === unit.id && findUnit(view, event.target);
  return target ? [unit.at, mix(unit.at, target.at, -0.5), mix(unit.at, target.at, 0.2), unit.at] : null;
}

/** `last` is the unit's gesture in the beat before. */
export function gestureOf(unit: Unit, event: Event, last: Gesture | null = null): Gesture | null {
  if (isTriumph(event)) return unit.side === 'heroes' && !unit.ward ? 'cheer' : null;
  if (event.type === 'placed')
    return event.units.some(({ id }) => id === unit.id) ? (unit.boss ? 'stomp' : 'arrive') : null;
  if (event.type === 'attack' && event.target === unit.id) {
    if (event.result === 'miss' || event.result === 'cover') return 'dodge';
    return event.result === 'armored' || event.result === 'resisted' ? 'brace' : 'reel';
  }
  if (!('unit' in event) || event.unit !== unit.id) return null;
  switch (event.type) {
    case 'moved':
      if (event.how === 'fall') return 'tumble';
      if (event.how === 'push') return 'reel';
      return last === 'crouch' ? 'leap' : 'march';
    case 'attack':
    case 'overrun':
      return isMelee(event) ? 'strike' : 'recoil';
    case 'leap':
      return event.made ? 'crouch' : 'teeter';
    case 'spell':
    case 'led':
    case 'habit':
      return 'conjure';
    default:
      return null;
  }
}

/** The way to the nearest edge of the table, as a step of length 1. */
export function wayOut({ x, y }: Point): Point {
  const [across, down] = [x - BOARD_SIZE / 2, y - BOARD_SIZE / 2];
  return Math.abs(across) > Math.abs(down) ? { x: Math.sign(across), y: 0 } : { x: 0, y: down < 0 ? -1 : 1 };
}
