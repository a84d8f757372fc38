import {
  BOARD_SIZE,
  type Edge,
  type Event,
  findUnit,
  heroesOf,
  type LastStand,
  type Point,
  pathLength,
  type State,
} from '../../../games/last-stand/model/index.ts';
import type { Sound } from '../../kit/sound.ts';
import type { TableHandle } from '../../screens.ts';
import { shifted } from '../art/shapes.ts';
import { onTable } from '../board/camera.ts';
import type { Subject } from '../board/useCamera.ts';
import { isTriumph, wardPlacedIn } from './staging.ts';
import type { Planner } from './usePlanner.ts';

const MS: Partial<Record<Event['type'], number>> = {
  turn: 350,
  edge: 520,
  placed: 260,
  attack: 750,
  spell: 600,
  overrun: 450,
  intimidation: 500,
  wounded: 600,
  rescue: 650,
  killed: 650,
  freeze: 450,
  danger: 450,
  waited: 250,
  recovered: 380,
  led: 650,
  push: 450,
  leap: 500,
  fell: 650,
  entrance: 3200,
  habit: 1400,
  reinforcements: 1200,
  ward: 1400,
  morale: 1200,
  cleared: 1100,
  ended: 700,
};

const BOSS_MS = 1200;
const WARD_MS = 1600;
const ROUT_MS = 1600;
const FALL_MS = 550;

/** A horde larger than this hurries, so that its turn is never a long wait. */
const CROWD = 6;

/** A boss lands, or falls. */
function isBossMoment(event: Event, before: State): boolean {
  if (event.type === 'placed') return event.units.some(({ boss }) => boss);
  return event.type === 'killed' && findUnit(before, event.unit)?.boss !== undefined;
}

export function duration(event: Event, view: State): number {
  const haste = Math.max(0.15, Math.min(1, Math.sqrt(CROWD / (view.units.length || 1))));
  if (isBossMoment(event, view)) return BOSS_MS;
  if (wardPlacedIn(event)) return WARD_MS;
  if (event.type === 'morale' && !event.held) return ROUT_MS;
  if (event.type === 'moved' && event.how === 'fall') return FALL_MS;
  if (event.type === 'moved') return (130 + Math.min(450, pathLength(event.from, event.path) * 0.26)) * haste;
  return (MS[event.type] ?? 0) * (event.type === 'attack' || event.type === 'killed' ? Math.sqrt(haste) : 1);
}

export function soundOf(event: Event): Sound | null {
  switch (event.type) {
    case 'attack':
      if (event.kind === 'shot' || event.kind === 'guard') return 'shot';
      return event.result === 'armored' ? 'block' : 'swing';
    case 'spell':
    case 'habit':
      return 'power';
    case 'wounded':
    case 'fell':
      return 'hit';
    case 'killed':
      return 'fall';
    case 'moved':
      return 'step';
    case 'edge':
    case 'morale':
      return 'dice';
    case 'cleared':
    case 'entrance':
      return 'gong';
    case 'ended':
      return event.end === 'victory' ? 'win' : 'lose';
    default:
      return null;
  }
}

/** The units that an event is about, the one that it happens to first. */
export function unitsIn(event: Event): string[] {
  const ids = ['target' in event && event.type !== 'moved' ? event.target : null, 'unit' in event ? event.unit : null];
  return ids.filter((id) => typeof id === 'string');
}

const CORNERS = [
  { x: 0, y: 0 },
  { x: BOARD_SIZE, y: BOARD_SIZE },
];

const EDGE_MIDDLES: Record<Edge, Point> = {
  top: { x: BOARD_SIZE / 2, y: 0 },
  right: { x: BOARD_SIZE, y: BOARD_SIZE / 2 },
  bottom: { x: BOARD_SIZE / 2, y: BOARD_SIZE },
  left: { x: 0, y: BOARD_SIZE / 2 },
};

/** The camera comes closer only for the rare moments, so that the horde's turn does not make anyone dizzy. */
function isCloseUp(event: Event, before: State): boolean {
  return isTriumph(event) || isBossMoment(event, before);
}

/** Where a moment happens that is about no one unit on the table. */
function sceneOf(event: Event, before: State): Point[] {
  if (event.type === 'entrance') return [event.at];
  if (event.type === 'placed') return event.units.map(({ at }) => at);
  if (event.type === 'reinforcements') return [EDGE_MIDDLES[event.edge], ...heroesOf(before).map(({ at }) => at)];
  if (event.type === 'ward') return before.units.flatMap(({ at, ward }) => (ward ? at : []));
  if (event.type === 'morale') return event.routed.flatMap((id) => findUnit(before, id)?.at ?? []);
  return isTriumph(event) ? before.units.map(({ at }) => at) : [];
}

/** What the camera should be looking at. */
export function subjectOf(
  { view, beat, pings }: TableHandle<LastStand>,
  { prompt, aim, pinned, key }: Planner,
): Subject {
  const everyone = view.units.map(({ at }) => at);
  const ping = pings.at(-1);
  if (view.phase.type !== 'battle') return { key: 'whole table', points: CORNERS, setting: [] };
  if (beat) {
    const { event, before } = beat;
    const spots = unitsIn(event).flatMap((id) => (findUnit(view, id) ?? findUnit(before, id))?.at ?? []);
    const points = [...spots, ...sceneOf(event, before)];
    return { key: beat.key, points, focus: points[0], ...(isCloseUp(event, before) && { setting: [] }) };
  }
  if (ping) return { key: ping.key, points: [ping], focus: ping };
  if (!prompt || prompt.type === 'place') return { key: 'watching', points: everyone };
  const { unit, reach } = prompt;
  if (pinned && aim?.unit) return { key: `${key}/${aim.unit.id}`, points: [aim.unit.at, unit.at], focus: aim.unit.at };
  const points = [unit.at, onTable(shifted(unit.at, -reach)), onTable(shifted(unit.at, reach))];
  return { key, points, focus: unit.at, setting: everyone };
}
