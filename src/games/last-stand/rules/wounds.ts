import type { Dice } from '../../../engine/dice/dice.ts';
import type { Log } from '../../../engine/game.ts';
import type { AttackResult, CombatEvent } from '../model/event.ts';
import { INCH } from '../model/measure.ts';
import { has, MAX_WOUNDS, type Unit } from '../model/unit.ts';

/** How far a Healer and a Death Blow reach. */
export const NEAR = 3 * INCH;
const ARMORED_ON = 4;
const COVER_ON = 5;
const RESCUED_ON = 4;
export const TOUGH_MARKERS = 3;

/** What an attack needs to know of a unit. It changes `wounds`, `stunned` and `frozen` in place. */
export type Combatant = Pick<Unit, 'id' | 'side' | 'quality' | 'rules' | 'wounds' | 'stunned' | 'frozen'>;

/** Where an attack happens. */
export interface Arena {
  dice: Dice;
  log: Log<CombatEvent> | undefined;
  /** The other living units within 3". */
  near(unit: Combatant): Combatant[];
  isAlive(unit: Combatant): boolean;
  remove(unit: Combatant): void;
}

/** The target's answer to a hit: its best save, then its Quality test, which a `helpless` one does not get. */
export function resist(arena: Arena, target: Combatant, cover: boolean, helpless: boolean): AttackResult {
  const { dice } = arena;
  if (has(target, 'Armored')) {
    if (dice.test(ARMORED_ON, 'armor', target.id)) return 'armored';
  } else if (cover && dice.test(COVER_ON, 'cover', target.id)) return 'cover';
  if (helpless) return 'finishing';
  return dice.test(target.quality, 'quality', target.id) ? 'resisted' : 'wound';
}

/** Markers stay for the whole wave, so each wound makes the next one deadlier. */
export function wound(arena: Arena, unit: Combatant, markers: number, bonus: number): void {
  unit.wounds = Math.min(MAX_WOUNDS, unit.wounds + markers);
  if (shrugsOff(unit)) {
    arena.log?.({ type: 'wounded', unit: unit.id, wounds: unit.wounds, result: 'shrugged' });
    return;
  }
  const killedOn = has(unit, 'Tough') ? 8 : 6;
  const mortal = arena.dice.test(killedOn - unit.wounds - bonus, 'wound', unit.id);
  arena.log?.({ type: 'wounded', unit: unit.id, wounds: unit.wounds, result: mortal ? 'mortal' : 'stunned' });
  if (mortal) kill(arena, unit);
  else unit.stunned = true;
}

/** What becomes of a stunned unit that is shot or charged. */
export function finishOff(arena: Arena, unit: Combatant, bonus: number): void {
  if (shrugsOff(unit)) wound(arena, unit, 1, bonus);
  else kill(arena, unit);
}

export function riskDanger(arena: Arena, unit: Combatant): void {
  const hurt = !arena.dice.test(2, 'dangerous ground', unit.id);
  arena.log?.({ type: 'danger', unit: unit.id, hurt });
  if (hurt) wound(arena, unit, 1, 0);
}

/** A Quality test that Fearless may take twice. */
export function passesMorale(dice: Dice, unit: Pick<Combatant, 'id' | 'quality' | 'rules'>, purpose: string): boolean {
  return (
    dice.test(unit.quality, purpose, unit.id) ||
    (has(unit, 'Fearless') && dice.test(unit.quality, `${purpose} re-roll`, unit.id))
  );
}

function shrugsOff(unit: Combatant): boolean {
  return has(unit, 'Tough') && unit.wounds < TOUGH_MARKERS;
}

function kill(arena: Arena, unit: Combatant): void {
  if (has(unit, 'Regeneration') && isRescued(arena, unit, unit, 'regeneration')) return;
  const neighbours = arena.near(unit);
  const healer = neighbours.find((other) => other.side === unit.side && has(other, 'Healer') && !other.stunned);
  if (healer && isRescued(arena, unit, healer, 'healer')) return;
  arena.remove(unit);
  arena.log?.({ type: 'killed', unit: unit.id });
  if (has(unit, 'Death Blow')) deathBlow(arena, unit, neighbours);
}

function isRescued(arena: Arena, unit: Combatant, by: Combatant, purpose: string): boolean {
  const saved = arena.dice.test(RESCUED_ON, purpose, by.id);
  arena.log?.({ type: 'rescue', unit: unit.id, by: by.id, saved });
  if (saved) unit.stunned = true;
  return saved;
}

function deathBlow(arena: Arena, unit: Combatant, neighbours: readonly Combatant[]): void {
  for (const target of neighbours) {
    if (!arena.isAlive(target)) continue;
    const result = resist(arena, target, false, false);
    arena.log?.({ type: 'attack', unit: unit.id, target: target.id, kind: 'death-blow', result });
    if (result === 'wound') wound(arena, target, 1, 0);
  }
}
