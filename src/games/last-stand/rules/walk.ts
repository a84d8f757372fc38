import { INCH, type Path, pathBetween, pathLength, pathUpTo, RADIUS } from '../model/measure.ts';
import { type Battle, enemiesOf, ordersOf, type State, type Task, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { shoot } from './attacks.ts';
import { leapsOf } from './climbing.ts';
import { fall, leap } from './falls.ts';
import { nearestSpot } from './geometry/compass.ts';
import { groundOf, levelAt } from './geometry/ground.ts';
import type { Leap } from './geometry/passage.ts';
import { touches } from './geometry/shapes.ts';
import { firstToSee, type Lookout } from './geometry/sight.ts';
import type { GameInPlay } from './in-play.ts';
import { distanceToDanger, type Gait, Room } from './movement.ts';
import { volley } from './pushing.ts';
import { freeSpotNear } from './table-setup.ts';
import { shootingRange } from './units.ts';
import { riskDanger } from './wounds.ts';

export type Move = Extract<Task, { type: 'move' }>;

/** How far from the foot of a fall a unit is put down. */
export const TUMBLE = 2 * INCH;

interface Watch {
  guard: Unit;
  along: number;
}

export function moveTask(unit: Unit, how: Gait, path: Path): Move {
  return { type: 'move', unit: unit.id, how, from: unit.at, path: [...path], travelled: 0, risked: false, passed: [] };
}

/** Takes a unit along its path, through whatever edges, dangerous ground and Guard shots it meets, in that order of meeting. */
export function walk(play: GameInPlay, battle: Battle, move: Move, unit: Unit): [] | 'ask' {
  const { state } = play;
  if (move.asking !== undefined) return 'ask';
  const brink = distanceToDanger(state, unit, move.from, move.path);
  const leaps = leapsOn(state, move, unit);
  for (;;) {
    const edge = leaps.find(({ along }) => along > move.travelled);
    const danger = move.risked ? Infinity : brink;
    const watch = nextWatch(state, move, lookoutsFor(state, move, unit));
    const stop = Math.min(edge?.along ?? Infinity, danger, watch?.along ?? Infinity);
    goOn(play, battle, move, unit, Math.min(stop, pathLength(move.from, move.path)));
    if (stop === Infinity) return [];

    if (edge?.along === stop) {
      if (!clears(play, battle, move, unit, edge)) return [];
    } else if (!watch || danger <= watch.along) {
      move.risked = true;
      if (!survives(play, battle, move, unit, () => riskDanger(play, unit))) return [];
    } else if (ordersOf(state, watch.guard.seat).askGuard) {
      move.asking = watch.guard.id;
      return 'ask';
    } else if (!runsGauntlet(play, battle, move, unit, watch.guard)) return [];
  }
}

/** A Guard that holds its fire keeps its shot for another move. */
export function answerGuard(play: GameInPlay, battle: Battle, move: Move, guardId: string, fire: boolean): void {
  delete move.asking;
  if (!fire) move.passed.push(guardId);
  else if (!runsGauntlet(play, battle, move, unitOf(play.state, move.unit), unitOf(play.state, guardId)))
    battle.agenda = battle.agenda.filter((task) => task !== move);
}

function leapsOn(state: State, move: Move, unit: Unit): readonly Leap[] {
  return leapsOf(state, { ...unit, at: move.from }, move.path);
}

/** Whether the unit goes on past an edge. One that is pushed gets no roll, and a fall ends a charge. */
function clears(play: GameInPlay, battle: Battle, move: Move, unit: Unit, edge: Leap): boolean {
  if (move.how !== 'push' && leap(play, unit, edge.how, edge.length)) return true;
  battle.agenda = battle.agenda.filter(({ type }) => type !== 'melee');
  const spot = landingOf(play.state, move, unit, edge);
  play.log?.({ type: 'moved', unit: unit.id, how: 'fall', from: unit.at, path: [spot] });
  unit.at = spot;
  fall(play, unit, edge.height);
  return false;
}

/** The free spot on the ground that is nearest to the foot of a fall, on this side of any wall. */
function landingOf(state: State, move: Move, unit: Unit, edge: Leap): Point {
  const ground = groundOf(state.terrain);
  const room = new Room(state, unit.id);
  const foot = pathUpTo(move.from, move.path, edge.along + RADIUS + 2).at(-1) ?? move.from;
  const isOpen = (spot: Point): boolean =>
    room.isFree(spot) && levelAt(ground, spot) === 0 && !ground.solid.some((wall) => touches(wall, foot, spot));
  const others = state.units.filter(({ id }) => id !== unit.id);
  return nearestSpot(foot, TUMBLE, isOpen) ?? freeSpotNear({ ...state, units: others }, foot);
}

/** The Guards that may still shoot at this move. */
function lookoutsFor(state: State, move: Move, mover: Unit): (Lookout & { guard: Unit })[] {
  if (move.how === 'push') return [];
  return enemiesOf(state, mover)
    .filter(({ guarding, stunned, id }) => guarding && !stunned && !move.passed.includes(id))
    .map((guard) => ({ guard, at: guard.at, range: shootingRange(guard) }));
}

function nextWatch(state: State, move: Move, lookouts: readonly (Lookout & { guard: Unit })[]): Watch | undefined {
  const first = firstToSee(state.terrain, lookouts, move.from, move.path, move.travelled);
  return first && { guard: first.lookout.guard, along: first.along };
}

/** The Guards that will see the rest of this move, the soonest first. */
function guardsOn(state: State, move: Move, mover: Unit): Watch[] {
  return lookoutsFor(state, move, mover)
    .flatMap((lookout) => nextWatch(state, move, [lookout]) ?? [])
    .sort((a, b) => a.along - b.along);
}

/** Where a move that is yet to be made would end, were it stopped by each Guard on its way, by dangerous ground or by a fall. */
export function haltsOf(state: State, move: Move, mover: Unit): { at: Point; guard?: Unit }[] {
  const danger = distanceToDanger(state, mover, move.from, move.path);
  const falls = leapsOn(state, move, mover).map((edge) => ({ at: landingOf(state, move, mover, edge) }));
  const stops = [...guardsOn(state, move, mover), ...(danger < Infinity ? [{ along: danger }] : [])].map(
    ({ along, ...cause }) => ({
      ...cause,
      at: new Room(state, mover.id).lastAlong(move.from, move.path, along).at(-1) ?? move.from,
    }),
  );
  return [...stops, ...falls];
}

function goOn({ log }: GameInPlay, battle: Battle, move: Move, unit: Unit, along: number): void {
  if (along <= move.travelled) return;
  const path = pathBetween(move.from, move.path, move.travelled, along);
  const next = battle.agenda[0];
  log?.({
    type: 'moved',
    unit: unit.id,
    how: move.how,
    from: unit.at,
    path,
    ...(next?.type === 'melee' && { target: next.target }),
  });
  unit.at = path.at(-1) ?? unit.at;
  move.travelled = along;
}

function runsGauntlet(play: GameInPlay, battle: Battle, move: Move, unit: Unit, guard: Unit): boolean {
  guard.guarding = false;
  return survives(play, battle, move, unit, () => {
    battle.agenda.unshift(...volley(play, guard, unit, () => shoot(play, guard, unit, true, 'guard')));
  });
}

/** Whether the unit goes on afterwards. One that is stunned or frozen stops at the last legal spot, and its charge fails. */
function survives(play: GameInPlay, battle: Battle, move: Move, unit: Unit, peril: () => void): boolean {
  const { stunned, frozen } = unit;
  peril();
  if (!play.isAlive(unit)) return false;
  if (unit.stunned === stunned && unit.frozen === frozen) return true;

  battle.agenda = battle.agenda.filter(({ type }) => type !== 'melee');
  const kept = new Room(play.state, unit.id).lastAlong(move.from, move.path, move.travelled);
  const spot = kept.at(-1) ?? move.from;
  if (spot.x !== unit.at.x || spot.y !== unit.at.y) {
    const back = pathBetween(move.from, move.path, pathLength(move.from, kept), move.travelled).reverse().slice(1);
    play.log?.({ type: 'moved', unit: unit.id, how: 'halt', from: unit.at, path: [...back, spot] });
    unit.at = spot;
  }
  return false;
}
