// A lone hero's chance of surviving the wave when the standard bot plays on, from the wounds that `Peril` expects.
import { must } from '../../../engine/errors.ts';
import { bestOption, type Option } from '../advice/options.ts';
import { HORDE, type State, unitOf } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import { decision, toAct } from '../rules/decisions.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { TOUGH_MARKERS } from '../rules/wounds.ts';
import { weighed } from './network.ts';
import { Peril } from './peril.ts';
import { WEIGHTS } from './peril-weights.ts';
import { scaleOf } from './plight.ts';
import { opening } from './standard.ts';

/** The log odds that each of `outlookFigures` adds, and then the bias. `bench/fit/outlook.ts` fits them. */
const ODDS = [-1.388, -0.519, 0.994, 1.299, 0.346, -0.587, 0.483, 0.071, 0.299];
/** Keeps the logarithm finite where no wound is expected. */
const TRACE = 0.02;

export interface Outlook {
  /** Those to expect in the rest of the wave. */
  wounds: number;
  chance: number;
}

export function outlookFigures(hero: Unit, wounds: number): number[] {
  const shrugs = has(hero, 'Tough') ? Math.max(0, TOUGH_MARKERS - 1 - hero.wounds) : 0;
  const peril = Math.log(wounds + TRACE);
  return [
    peril,
    shrugs * peril,
    +(shrugs > 0),
    +(shrugs > 1),
    +has(hero, 'Tough'),
    +(shrugs === 0 && hero.wounds > 0),
    +has(hero, 'Regeneration'),
    Math.log(scaleOf(hero)),
  ];
}

export function chanceFrom(figures: readonly number[], odds: readonly number[] = ODDS): number {
  return 1 / (1 + Math.exp(-must(weighed(odds, figures)[0])));
}

/** Gives the outlook after any option of the hero that is to act. */
export function outlooksOf(state: State, hero: Unit): (option: Pick<Option, 'action' | 'prospect'>) => Outlook {
  const peril = new Peril(WEIGHTS, state, must(state.phase.type === 'battle' ? state.phase : undefined), hero);
  return (option) => {
    const wounds = peril.of(option);
    return { wounds, chance: chanceFrom(outlookFigures(hero, wounds)) };
  };
}

/** After the standard bot's move, at a table where the hero has only its action left to take. */
export const usualOutlook = thrifty((state: State): Outlook | undefined => {
  const [seat = HORDE] = toAct(state);
  const asked = seat === HORDE ? null : decision(state, seat);
  const ready = asked?.type === 'activate' ? asked.ready[0] : undefined;
  if (!ready || opening(state, ready)) return undefined;
  return outlooksOf(state, unitOf(state, ready.unit))(bestOption(state, ready));
});
