import { refuse } from '../../../engine/errors.ts';
import { BASE, distance, INCH, type Path, pathLength, SPACING, towards } from '../model/measure.ts';
import { type Battle, type Field, findUnit, ordersOf, type Task, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { fight } from './attacks.ts';
import { isSally, leapsOf, mindsDecks } from './climbing.ts';
import { COMPASS, nearestSpot, offset } from './geometry/compass.ts';
import type { GameInPlay } from './in-play.ts';
import { APART, allowance, isFree, Room, whyNotMove, whyNotPass } from './movement.ts';
import { type Push, rollToPush } from './pushing.ts';
import { moveTask } from './walk.ts';

type TaskOf<Type extends Task['type']> = Extract<Task, { type: Type }>;

export function melee(play: GameInPlay, task: TaskOf<'melee'>, charger: Unit): Task[] {
  const target = findUnit(play.state, task.target);
  if (!target) return [];
  const won = clash(play, charger, target);
  const parting: Task = { ...task, type: 'part' };
  if (!play.isAlive(charger)) return [{ type: 'step', unit: target.id }];
  return won ? [won, parting] : [parting];
}

/** Fights a melee and, if that stuns one of the two, rolls for a push. Returns the push that is won. */
export function clash(play: GameInPlay, charger: Unit, target: Unit): Push | null {
  const wasStunned = target.stunned;
  play.noteAttack();
  fight(play, charger, target);
  if (wasStunned || charger.stunned === target.stunned) return null;
  return target.stunned ? rollToPush(play, charger, target) : rollToPush(play, target, charger);
}

function asks({ state }: GameInPlay, unit: Unit): boolean {
  return ordersOf(state, unit.seat).askAfterMelee;
}

export function push(play: GameInPlay, task: TaskOf<'push'>, unit: Unit): Task[] | 'ask' {
  if (asks(play, unit)) return 'ask';
  const target = unitOf(play.state, task.target);
  return [moveTask(target, 'push', shoveOf(play.state, target, unit.at))];
}

/** Where a unit is pushed unless its pusher says otherwise: over an edge if one is near enough, or else straight back. */
export function shoveOf(field: Field, unit: Unit, from: Point): Point[] {
  const back = straightAway(field, unit, from, 'push');
  if (!mindsDecks(field, unit)) return back;
  const around = COMPASS.map((way) => [offset(unit.at, way, allowance(field, unit, 'push') - 1)]);
  const falls = (path: Path): boolean =>
    leapsOf(field, unit, path).length > 0 && !whyNotMove(field, unit, 'push', path);
  return [back, ...around].find(falls) ?? back;
}

/** A defender that has killed its charger stays put, unless its player wants to be asked. */
export function step(play: GameInPlay, unit: Unit): [] | 'ask' {
  return !unit.stunned && asks(play, unit) ? 'ask' : [];
}

export function part(play: GameInPlay, task: TaskOf<'part'>, charger: Unit): Task[] | 'ask' {
  const target = findUnit(play.state, task.target);
  if (earnsStep(charger, target) && !task.after && asks(play, charger)) return 'ask';
  const parting = partingOf(play.state, charger, target, task);
  if (parting?.how === 'step') return [moveTask(charger, 'step', parting.path)];
  if (parting) {
    play.log?.({ type: 'moved', unit: charger.id, how: 'part', from: charger.at, path: parting.path });
    [charger.at] = parting.path;
  }
  return [];
}

function earnsStep(charger: Unit, target: Unit | undefined): boolean {
  return !charger.stunned && (!target || has(charger, 'Hit & Run'));
}

/** The charger takes the 3" move if it has earned one, or else steps back from a `target` that still stands.
 * After a sally from the top of a way up it steps back there, unless its player has chosen otherwise. */
export function partingOf(
  field: Field,
  charger: Unit,
  target: Unit | undefined,
  { route, after }: Pick<TaskOf<'part'>, 'route' | 'after'>,
): { how: 'step'; path: Point[] } | { how: 'part'; path: [Point] } | null {
  const [start = charger.at] = route;
  const chosen = after !== undefined && earnsStep(charger, target) && (after.length > 0 || !target);
  if (!chosen && route.length > 1 && isSally(field, charger, start, charger.at) && isFree(field, charger.id, start))
    return { how: 'part', path: [start] };
  if (earnsStep(charger, target)) {
    if (after?.length && !whyNotMove(field, charger, 'step', after)) return { how: 'step', path: after };
    const away = target ? straightAway(field, charger, target.at, 'step') : [];
    if (away.length > 0) return { how: 'step', path: away };
  }
  if (!target) return null;
  const room = new Room(field, charger.id);
  return room.isFree(charger.at) ? null : { how: 'part', path: [stepBack(field, room, charger, target, route)] };
}

/** The nearest legal spot that it can reach in a straight line, or failing that the last on the way that it came. */
function stepBack(field: Field, room: Room, charger: Unit, target: Unit, route: Path): Point {
  const open = (spot: Point): boolean =>
    !whyNotPass(field, charger, [spot], BASE) && leapsOf(field, charger, [spot]).length === 0;
  const behind = towards(target.at, charger.at, APART + 1);
  if (room.isFree(behind) && open(behind)) return behind;
  const spot = nearestSpot(charger.at, 3 * INCH, (at) => room.isFree(at) && open(at), SPACING);
  if (spot) return spot;
  const [start = charger.at, ...path] = route;
  const last = room.lastAlong(start, path, pathLength(start, path)).at(-1) ?? start;
  return room.isFree(last, BASE) ? last : charger.at;
}

/** The longest legal move directly away from a point, which only a push takes over an edge. Empty if there is none. */
function straightAway(field: Field, unit: Unit, from: Point, gait: 'step' | 'push'): Point[] {
  for (let length = allowance(field, unit, gait) - 1; length > 0; length -= INCH / 4) {
    const path = [towards(from, unit.at, distance(from, unit.at) + length)];
    if (!whyNotMove(field, unit, gait, path) && (gait === 'push' || leapsOf(field, unit, path).length === 0))
      return path;
  }
  return [];
}

/** Answers the question of where to push, or where to move after a melee. */
export function shift(
  { state }: GameInPlay,
  battle: Battle,
  task: TaskOf<'push' | 'part' | 'step'>,
  path: Point[],
): void {
  const gait = task.type === 'push' ? 'push' : 'step';
  const unit = unitOf(state, task.type === 'push' ? task.target : task.unit);
  const whyNot = path.length > 0 && whyNotMove(state, unit, gait, path);
  if (whyNot) refuse(whyNot);
  battle.agenda[0] = task.type === 'part' ? { ...task, after: path } : moveTask(unit, gait, path);
}
