import type { Seat } from '../../../engine/game.ts';
import { same } from '../../../engine/json.ts';
import type { Action, Cast, UnitAction } from '../model/action.ts';
import type { Decision, Ready } from '../model/decision.ts';
import { BOARD_SIZE, pathLength, within } from '../model/measure.ts';
import { enemiesOf, type Field, findUnit, type State } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { type Model, SPELLS, type Unit } from '../model/unit.ts';
import { chanceOfLeaps } from '../rules/climbing.ts';
import { decision } from '../rules/decisions.ts';
import { allowance, checkMove, distanceToDanger, type Gait, type MoveCheck, whyNotMove } from '../rules/movement.ts';
import type { Pace } from '../rules/paths.ts';
import { easiestMark } from '../rules/pursuit.ts';
import { whyNotCastAt } from '../rules/shooting.ts';
import { standing } from '../rules/table-setup.ts';
import { circumstancesOf, type Odds, oddsIfMade, type StrikeKind, shotOdds, strikeOdds } from './odds.ts';

/** One model that a seat must now put somewhere, which is what the board is asked to help with. */
export type BoardPrompt = { seat: Seat } & (
  | { type: 'place'; unit: Model; stealthy: boolean }
  /** `reach` is the furthest that it may go, over open ground. */
  | { type: 'activate'; unit: Unit; reach: number; ready: Ready }
  /** The move after a melee, or the one that a pushed unit is given. */
  | { type: 'shift'; unit: Unit; reach: number; gait: 'step' | 'push'; must: boolean }
);

export type BoardPromptOf<Type extends BoardPrompt['type']> = Extract<BoardPrompt, { type: Type }>;

export function promptsOf(state: State, seat: Seat, decision: Decision | null): BoardPrompt[] {
  const mover = (id: string, gait: Gait): { seat: Seat; unit: Unit; reach: number }[] => {
    const unit = findUnit(state, id);
    return unit ? [{ seat, unit, reach: allowance(state, unit, gait) }] : [];
  };
  switch (decision?.type) {
    case 'place':
      return state.reserve
        .filter(({ id }) => decision.units.includes(id))
        .map((unit) => ({ type: 'place', seat, unit, stealthy: decision.stealthy }));
    case 'activate':
      return decision.ready.flatMap((ready) =>
        mover(ready.unit, 'rush').map((who) => ({ ...who, type: 'activate', ready })),
      );
    case 'step':
      return mover(decision.unit, 'step').map((who) => ({ ...who, type: 'shift', gait: 'step', must: decision.must }));
    case 'push':
      return mover(decision.target, 'push').map((who) => ({ ...who, type: 'shift', gait: 'push', must: false }));
    default:
      return [];
  }
}

/** The longest first. */
export function pacesOf(prompt: BoardPromptOf<'activate' | 'shift'>): [Pace, ...Pace[]] {
  return prompt.type === 'shift' ? [prompt.gait] : ['rush', 'advance'];
}

/** One attack that could be made, with its exact odds. */
export interface Strike {
  kind: StrikeKind;
  target: Unit;
  cover: boolean;
  odds: Odds;
}

/** An action, and all that can be told of it before the dice are rolled. */
export interface Plan {
  action: Action;
  /** The model as it will stand at the end of its path. */
  after: Unit;
  /** From where it starts to where it stops. Empty if it does not move. */
  route: Point[];
  move: (MoveCheck & { gait: Gait }) | null;
  /** Their odds allow for a slip on the way. */
  strikes: Strike[];
  /** Whether this is where the seat's own model is left to face the enemy, so that threats to it are worth showing. */
  final: boolean;
}

/** The attack that `unit` would make from where it is given as standing. */
export function strikeOf(field: Field, unit: Unit, kind: StrikeKind, target: Unit): Strike {
  const circumstances = circumstancesOf(field, unit, target);
  const cover = kind !== 'charge' && circumstances.cover === true;
  return { kind, target, cover, odds: strikeOdds(kind, unit, target, circumstances) };
}

export function planOf(field: Field, prompt: BoardPrompt, action: Action): Plan {
  if (prompt.type === 'place') {
    const at = action.type === 'place' ? action.at : { x: 0, y: 0 };
    return { action, after: standing(prompt.unit, at), route: [], move: null, strikes: [], final: true };
  }
  const { unit } = prompt;
  const path = 'path' in action ? action.path : [];
  const after = { ...unit, at: path.at(-1) ?? unit.at, hunkered: action.type === 'hunker' };
  const target = 'target' in action && action.target ? findUnit(field, action.target) : undefined;
  const gait = gaitOf(prompt, action);
  const cast = action.type === 'cast' ? action : 'cast' in action ? action.cast : undefined;
  const spellTarget = cast && findUnit(field, cast.target);
  const strikes = [
    target && action.type !== 'cast' && strikeOf(field, after, gait === 'charge' ? 'charge' : 'shot', target),
    spellTarget && strikeOf(field, after, cast.spell, spellTarget),
  ].flatMap((strike) => strike || []);
  const move =
    gait && path.length > 0
      ? { ...checkMove(field, unit, gait, path, gait === 'charge' ? target : undefined), gait }
      : null;
  const lands = chanceOfLeaps(move?.leaps ?? []);
  return {
    action,
    after,
    route: move ? [unit.at, ...path] : [],
    move,
    strikes: strikes.map((strike) => ({ ...strike, odds: oddsIfMade(strike.odds, lands, strike.target) })),
    final:
      prompt.type === 'shift'
        ? gait === 'step' && (path.length > 0 || !prompt.must)
        : action.type !== 'cast' && action.type !== 'lead',
  };
}

/** Whether its move rolls for dangerous ground, a drop or a jump. */
export function isRisky({ move }: Plan): boolean {
  return move !== null && (move.dangerous || move.leaps.length > 0);
}

function gaitOf(prompt: BoardPrompt, { type }: Action): Gait | null {
  if (prompt.type === 'shift') return prompt.gait;
  return type === 'advance' || type === 'rush' || type === 'charge' ? type : null;
}

/** A rough worth, only for putting the likeliest choice first. */
export function worthOf(strikes: readonly Strike[]): number {
  return strikes.reduce((sum, { odds: { target, attacker }, target: victim }) => {
    const gain = target.killed + (victim.stunned ? 0 : target.stunned / 2) + (target.wounded + target.frozen) / 8;
    return sum + gain - 3 * attacker.killed - attacker.stunned;
  }, 0);
}

/** Every spell that a Wizard could cast from where it is given as standing, the best first. */
export function spellsFrom(field: Field, wizard: Unit): (Strike & { cast: Cast })[] {
  return enemiesOf(field, wizard)
    .flatMap((target) =>
      SPELLS.filter((spell) => !whyNotCastAt(field, wizard, spell, target)).map((spell) => ({
        ...strikeOf(field, wizard, spell, target),
        cast: { spell, target: target.id },
      })),
    )
    .sort((a, b) => worthOf([b]) - worthOf([a]));
}

/** A Wizard loses nothing by casting after its action, so the likeliest spell rides along unless another is chosen. */
export function withSpell(view: State, prompt: BoardPrompt | undefined, plan: Plan, chosen?: Cast | null): Plan {
  const { action } = plan;
  if (prompt?.type !== 'activate' || !prompt.ready.mayCast || chosen === null || !isUnitAction(action)) return plan;
  const open = spellsFrom(view, plan.after).map(({ cast }) => cast);
  const cast = open.find((other) => same(other, chosen ?? action.cast)) ?? open[0];
  return cast ? planOf(view, prompt, { ...action, cast }) : plan;
}

function isUnitAction(action: Action): action is UnitAction {
  return ['hold', 'advance', 'rush', 'charge', 'hunker', 'guard'].includes(action.type);
}

export function hintedPlan(view: State, prompts: BoardPrompt[], action: Action): Plan | null {
  const prompt = prompts.find(({ unit }) => action.type === 'shift' || ('unit' in action && action.unit === unit.id));
  return prompt ? planOf(view, prompt, action) : null;
}

/** The same for a seat's answer to whatever it is being asked. */
export function planFor(state: State, seat: Seat, action: Action): Plan | null {
  return hintedPlan(state, promptsOf(state, seat, decision(state, seat)), action);
}

/** The shot that a Guard is asked about, which always finds its target in cover. */
export function guardShotOdds(field: Field, guard: Unit, target: Unit): Odds {
  return shotOdds(guard, target, { ...circumstancesOf(field, guard, target), cover: true });
}

/** A short, safe Advance that gives a shot at this target, found as the horde finds its own. Empty if none is needed. */
export function firingWay(field: Field, unit: Unit, target: Unit, range: number): Point[] | null {
  if (!within(unit.at, target.at, range + allowance(field, unit, 'advance'))) return null;
  const duel = { ...field, units: field.units.filter(({ id, side }) => side === unit.side || id === target.id) };
  const mark = easiestMark(duel, unit, range);
  if (!mark?.approach) return mark ? [] : null;
  const cost = (path: Point[]): number =>
    pathLength(unit.at, path) + (distanceToDanger(field, unit, unit.at, path) < Infinity ? BOARD_SIZE : 0);
  return (
    mark.advances.toSorted((a, b) => cost(a) - cost(b)).find((path) => !whyNotMove(field, unit, 'advance', path)) ??
    null
  );
}
