import { chanceOf } from '../../../engine/dice/dice.ts';
import { type Battle, type State, sideOf } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import type { GameInPlay } from './in-play.ts';
import { passesMorale } from './wounds.ts';

/** A horde of nothing but Undead has nothing to lose by the test, so it is not rolled. A Siege has `breakIfBeaten` instead. */
export function isMoraleDue(state: State, { hordeSize }: Battle): boolean {
  if (state.siege) return false;
  const horde = sideOf(state, 'horde');
  return state.settings.morale && horde.length * 2 <= hordeSize && horde.some((unit) => !has(unit, 'Undead'));
}

export function steadiest(survivors: readonly Unit[]): Unit | undefined {
  let best: Unit | undefined;
  for (const unit of survivors) if (!unit.stunned && (!best || nerveOf(unit) > nerveOf(best))) best = unit;
  return best;
}

/** The chance of passing a morale test. */
export function nerveOf(unit: Unit): number {
  const fails = 1 - chanceOf(unit.quality);
  return 1 - (has(unit, 'Fearless') ? fails * fails : fails);
}

/** The test that may be due as a round ends. The routed are taken off with no Regeneration, Healer or Death Blow. */
export function testMorale(play: GameInPlay, battle: Battle): void {
  if (!isMoraleDue(play.state, battle)) return;
  const horde = sideOf(play.state, 'horde');
  const tester = steadiest(horde);
  const held = tester !== undefined && passesMorale(play.dice, tester, 'morale');
  const routed = held ? [] : horde.filter((unit) => !has(unit, 'Undead'));
  for (const unit of routed) play.remove(unit);
  play.log?.({ type: 'morale', unit: tester?.id ?? null, held, routed: routed.map(({ id }) => id) });
}
