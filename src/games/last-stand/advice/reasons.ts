// The figures behind a hero's move, in words.
import { percent } from '../../../engine/text/words.ts';
import { gap, inches } from '../model/measure.ts';
import { enemiesOf, nearestFirst, type State, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import type { Fate } from './odds.ts';
import { appraiserOf, type Option } from './options.ts';
import { labelOf } from './sensible.ts';

/** "28% to kill and 14% to stun" */
export function chancesOf({ killed, stunned, wounded }: Fate, target: Unit): string {
  const stuns = stunned > 0 && !target.stunned;
  if (killed === 0 && !stuns) return `${percent(wounded)} to wound`;
  return `${percent(killed)} to kill${stuns ? ` and ${percent(stunned)} to stun` : ''}`;
}

/** `Ghoul 2 is 7.5" away` */
export function nearestTo(state: State, unit: Pick<Unit, 'side'>, at: Point): string | undefined {
  const [enemy] = nearestFirst({ at }, enemiesOf(state, unit));
  return enemy && `${enemy.name} is ${inches(gap(at, enemy.at))} away`;
}

/** What an option is, and what its attack stands to do or how far it leaves the enemy. */
export function promiseOf(state: State, option: Option): string {
  const unit = unitOf(state, option.action.unit);
  const { attacks, guarding, at } = option.prospect;
  const blows = attacks.map(({ odds, target }, place) => {
    const chances = chancesOf(odds.target, target);
    if (option.action.cast && place === attacks.length - 1) return `${chances} with the spell`;
    return guarding ? `${chances} as ${target.name} comes on` : chances;
  });
  const [nearest = unit] = nearestFirst({ at }, enemiesOf(state, unit));
  return `${labelOf(state, unit, option)}: ${blows.join(', then ') || `the nearest enemy is then ${inches(gap(at, nearest.at))} off`}.`;
}

/** The same, with the blow that it waits to strike back, and the risk that the rules of thumb set against it. */
export function reasonFor(state: State, option: Option): string {
  const unit = unitOf(state, option.action.unit);
  const appraiser = appraiserOf(state, unit);
  const idle = { at: unit.at, toGo: 0, attacks: [], hunkered: false, guarding: false, risked: false, falls: 0 };
  const { prospect } = option;
  const [risk, otherwise] = [appraiser.riskOf(prospect), appraiser.riskOf(idle)];
  const charger = prospect.attacks.length === 0 && risk >= otherwise && appraiser.chargerAt(prospect.at);
  const riposte = charger
    ? ` Striking back at a charge is ${chancesOf(charger.charge[0].attacker, charger.unit)}.`
    : '';
  const spared = risk < otherwise && percent(risk) !== percent(otherwise) ? `, down from ${percent(otherwise)}` : '';
  return `${promiseOf(state, option)}${riposte} Estimated risk of a wound: ${percent(risk)}${spared}.`;
}
