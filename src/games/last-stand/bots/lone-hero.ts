// How the expert moves a hero who stands alone. Its options differ by less than a few hundred rollouts can tell, so `Peril` judges them.

import type { Reasoned } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import { type Option, optionsFor } from '../advice/options.ts';
import { promiseOf } from '../advice/reasons.ts';
import { distinct } from '../advice/sensible.ts';
import type { Action } from '../model/action.ts';
import { sizeOf } from '../model/army.ts';
import type { Ready } from '../model/decision.ts';
import { type Battle, isSolo, type State, sideOf, unitOf } from '../model/state.ts';
import { GUIDELINES } from '../rules/generate-wave.ts';
import { groundOf } from '../rules/geometry/ground.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { graphOf, MANY_WAYPOINTS } from '../rules/geometry/waypoints.ts';
import { LAST_ROUND, Peril } from './peril.ts';
import { WEIGHTS } from './peril-weights.ts';

/** Whether this is the kind of fight that the weights were fitted to: one hero, on a usual table with no decks, against a wave of the printed size. */
export function standsAlone(state: State): boolean {
  const { siege, terrain, army, phase } = state;
  const ground = groundOf(terrain);
  return (
    !siege &&
    isSolo(state) &&
    ground.deck.length === 0 &&
    graphOf(ground).waypoints.length <= MANY_WAYPOINTS &&
    Math.max(sizeOf(army?.troops ?? []), sideOf(state, 'horde').length) <= GUIDELINES.unitsPerPlayer &&
    (phase.type !== 'battle' || phase.round <= LAST_ROUND)
  );
}

/** Each option, valued at minus the wounds that it leaves to expect. Best first. */
export const judged = thrifty((state: State, battle: Battle, ready: Ready): Option[] => {
  const peril = new Peril(WEIGHTS, state, battle, unitOf(state, ready.unit));
  return optionsFor(state, ready)
    .map(({ action, prospect }) => ({ action, prospect, value: -peril.of({ action, prospect }) }))
    .sort((a, b) => b.value - a.value);
});

export function safestMove(state: State, battle: Battle, ready: Ready): Reasoned<Action> {
  const options = judged(state, battle, ready);
  const best = must(options[0]);
  const why = (): string => {
    const [, second] = distinct(state, unitOf(state, ready.unit), options);
    const rival = second ? `, against ${(-second.value).toFixed(2)} for the next best, “${second.label}”` : '';
    return `${promiseOf(state, best)} Expect ${(-best.value).toFixed(2)} wounds in the rest of the wave${rival}.`;
  };
  return { action: best.action, why };
}
