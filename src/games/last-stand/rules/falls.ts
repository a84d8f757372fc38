import { chanceOf } from '../../../engine/dice/dice.ts';
import type { AttackResult } from '../model/event.ts';
import { INCH } from '../model/measure.ts';
import { type Arena, type Combatant, resist, wound } from './wounds.ts';

const LEAPS_ON = 3;
/** Each full one of these adds a die to a leap, and a hit to a fall. */
const STOREY = 3 * INCH;

/** The dice for a drop or a jump of this length, all of which must show 3+. */
export function leapDice(length: number): number {
  return 1 + Math.floor(length / STOREY);
}

export function leapChance(length: number): number {
  return chanceOf(LEAPS_ON) ** leapDice(length);
}

/** `height` is in inches. */
export function fallHits(height: number): number {
  return 1 + Math.floor((height * INCH) / STOREY);
}

/** Rolls for a drop or a jump. One that is not made is a `fall`, which is left to the caller. */
export function leap(arena: Arena, unit: Combatant, how: 'drop' | 'jump', length: number): boolean {
  const dice = leapDice(length);
  const made = arena.dice.successes(dice, LEAPS_ON, how, unit.id) === dice;
  arena.log?.({ type: 'leap', unit: unit.id, how, length, made });
  return made;
}

/** A fall of `height` inches. Its hits are no shots, so there is no cover, and they do not finish off the stunned. */
export function fall(arena: Arena, unit: Combatant, height: number): void {
  const hits: AttackResult[] = Array.from({ length: fallHits(height) }, () => resist(arena, unit, false, false));
  unit.stunned = true;
  arena.log?.({ type: 'fell', unit: unit.id, height, hits });
  const markers = hits.filter((result) => result === 'wound').length;
  if (markers > 0) wound(arena, unit, markers, 0);
}
