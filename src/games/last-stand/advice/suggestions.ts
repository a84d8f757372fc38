import { same } from '../../../engine/json.ts';
import type { Action } from '../model/action.ts';
import type { State } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { hordeMind } from '../rules/enemy-ai.ts';
import { bearings, offset } from '../rules/geometry/compass.ts';
import { allowance, whyNotMove } from '../rules/movement.ts';
import { type BoardPrompt, type BoardPromptOf, isRisky, type Plan, planOf, strikeOf } from './plans.ts';
import { type SensibleMove, sensibleMoves, sensiblePosts } from './sensible.ts';
import { threatsOf } from './threats.ts';

export interface Suggestion {
  /** Null where the action's own description will do. */
  label: string | null;
  plan: Plan;
}

/** Enough choices to see a prompt done without a pointer, the best first. */
export function suggestionsFor(state: State, prompt: BoardPrompt): Suggestion[] {
  const all = choicesFor(state, prompt).map(({ label, action }) => ({ label, plan: planOf(state, prompt, action) }));
  return prompt.unit.side === 'heroes' ? rashLast(state, all) : all;
}

/** In an order that does not give the best away. */
export function unranked(suggestions: readonly Suggestion[]): Suggestion[] {
  return suggestions.toSorted((a, b) => (a.label ?? '').localeCompare(b.label ?? '', 'en'));
}

/**
 * The rules of thumb only guess at the enemy's reach, and sometimes court a charge for the sake of striking back. A
 * person is shown the true threats, so a move with no target that faces worse ones than a shot does is listed last.
 */
function rashLast(state: State, all: Suggestion[]): Suggestion[] {
  const perils = new Map<Plan, number>();
  const perilOf = (plan: Plan): number => {
    const peril = perils.get(plan) ?? harmFrom(state, plan);
    perils.set(plan, peril);
    return peril;
  };
  const rash = all.filter(
    ({ plan }, place) =>
      plan.move &&
      !('target' in plan.action) &&
      all.slice(place + 1).some((later) => isShot(later.plan) && perilOf(later.plan) < perilOf(plan)),
  );
  return [...all.filter((suggestion) => !rash.includes(suggestion)), ...rash];
}

/** A shot or a spell that ends the activation, with no risk taken on the way. */
function isShot(plan: Plan): boolean {
  const [first] = plan.strikes;
  return plan.final && !isRisky(plan) && first !== undefined && first.kind !== 'charge';
}

/** An attack that waits on something else, such as a Leader's orders, counts for this much of one that does not. */
const UNLIKELY = 0.25;

function harmFrom(state: State, plan: Plan): number {
  return (threatsOf(state, plan) ?? []).reduce((sum, { enemy, kind, from, after }) => {
    const blow = kind === 'guard' || kind === 'death-blow' ? 'shot' : kind;
    const { killed, wounded } = strikeOf(state, { ...enemy, at: from }, blow, plan.after).odds.target;
    return sum + (killed + wounded) * (after || kind === 'death-blow' ? UNLIKELY : 1);
  }, 0);
}

interface Choice {
  label: string | null;
  action: Action;
}

function choicesFor(state: State, prompt: BoardPrompt): Choice[] {
  const { id } = prompt.unit;
  switch (prompt.type) {
    case 'place':
      return sensiblePosts(state, prompt.unit).map(({ label, at }) => ({
        label,
        action: { type: 'place', unit: id, at },
      }));
    case 'activate':
      return moves(state, prompt);
    case 'shift':
      return shiftsFor(state, prompt.unit, prompt.gait, prompt.must);
  }
}

function moves(state: State, { unit, ready }: BoardPromptOf<'activate'>): Choice[] {
  const choices = varied(sensibleMoves(state, unit.id));
  if (unit.side === 'heroes') return choices;
  // Those are ranked by a hero's caution, which would leave a horde standing at the table's edge.
  const { action } = hordeMind(state, ready);
  const listed = choices.find((choice) => same(choice.action, action));
  return [listed ?? { label: null, action }, ...choices.filter((choice) => choice !== listed)];
}

/** A Wizard's move with a lesser spell goes after all the other moves, so that the first few offer a real choice. */
function varied(choices: readonly SensibleMove[]): Choice[] {
  const deeds = choices.map(({ label }) => label.split(', then cast ')[0]);
  const isFirst = (place: number): boolean => deeds.indexOf(deeds[place]) === place;
  return [...choices.filter((_, place) => isFirst(place)), ...choices.filter((_, place) => !isFirst(place))];
}

const WAYS = ['right', 'down and right', 'down', 'down and left', 'left', 'up and left', 'up', 'up and right'];

/** The moves after a melee: none, and then each way of the compass that is open. */
export function shiftsFor(state: State, unit: Unit, gait: 'step' | 'push', must = false): Choice[] {
  const ways = bearings(4).flatMap((way, turn): Choice[] => {
    const path = [offset(unit.at, way, allowance(state, unit, gait) - 1)];
    const label = `${gait === 'push' ? 'Push' : 'Step'} ${WAYS[turn]}`;
    return whyNotMove(state, unit, gait, path) ? [] : [{ label, action: { type: 'shift', path } }];
  });
  const stay = gait === 'push' ? 'Leave it there' : 'Stay put';
  return [{ label: must ? 'Back straight away' : stay, action: { type: 'shift', path: [] } }, ...ways];
}
