import type { Dice } from '../../../engine/dice/dice.ts';
import type { AttackKind, AttackResult } from '../model/event.ts';
import { has, type Spell } from '../model/unit.ts';
import { type Arena, type Combatant, finishOff, passesMorale, resist, wound } from './wounds.ts';

const CAST_ON = 4;
const FREEZE_ON = 4;
/** The purposes of the rolls that an attack must pass to land at all. */
export const ATTACK_ROLLS: ReadonlySet<string> = new Set(['hit', 'hit re-roll', 'spell']);

/** Which results of the roll to hit are rolled again. */
type Reroll = 'misses' | 'hits' | null;

/** One shot. `cover` is what the table gives; Camouflaged is seen to here. */
export function shoot(
  arena: Arena,
  shooter: Combatant,
  target: Combatant,
  cover: boolean,
  kind: 'shot' | 'guard' = 'shot',
): void {
  const reroll = rerollOf(has(target, 'Large'), has(target, 'Small'));
  const result = attack(arena, shooter, target, kind, reroll, cover || has(target, 'Camouflaged'));
  suffer(arena, target, [result], woundBonus(shooter), has(shooter, 'Freeze') ? shooter : null);
}

/** The spell is a shooting hit of its own, which takes nothing from the caster's other rules. */
export function castSpell(arena: Arena, wizard: Combatant, target: Combatant, spell: Spell, cover: boolean): void {
  const cast = arena.dice.test(CAST_ON, 'spell', wizard.id);
  arena.log?.({ type: 'spell', unit: wizard.id, target: target.id, spell, cast });
  if (!cast) return;
  const result = resist(arena, target, cover || has(target, 'Camouflaged'), target.stunned);
  arena.log?.({ type: 'attack', unit: wizard.id, target: target.id, kind: 'spell', result });
  suffer(arena, target, [result], spell === 'fire' ? 1 : 0, spell === 'freeze' ? wizard : null);
}

/** A whole melee, from contact to the strike back. */
export function fight(arena: Arena, charger: Combatant, target: Combatant): void {
  if (target.stunned) {
    arena.log?.({ type: 'overrun', unit: charger.id, target: target.id });
    finishOff(arena, target, woundBonus(charger));
    return;
  }
  const answered = !has(charger, 'Hit & Run');
  const chargerShaken = isIntimidated(arena, charger, target);
  const targetShaken = answered && isIntimidated(arena, target, charger);
  strike(arena, charger, target, 'charge', chargerShaken);
  if (answered && arena.isAlive(target) && !target.stunned) strike(arena, target, charger, 'strike-back', targetShaken);
}

function isIntimidated(arena: Arena, unit: Combatant, enemy: Combatant): boolean {
  if (!has(enemy, 'Intimidating') || has(unit, 'Intimidating')) return false;
  const shaken = !passesMorale(arena.dice, unit, 'intimidation');
  arena.log?.({ type: 'intimidation', unit: unit.id, by: enemy.id, shaken });
  return shaken;
}

function strike(
  arena: Arena,
  unit: Combatant,
  target: Combatant,
  kind: 'charge' | 'strike-back',
  shaken: boolean,
): void {
  const reroll = rerollOf(
    has(unit, 'Frenzy') || (has(unit, 'Large') && !has(target, 'Large')),
    shaken || (has(unit, 'Small') && !has(target, 'Small')),
  );
  const results = [attack(arena, unit, target, kind, reroll, false)];
  if (kind === 'charge' && has(unit, 'Mounted')) results.push(attack(arena, unit, target, kind, reroll, false));
  suffer(arena, target, results, woundBonus(unit), has(unit, 'Freeze') ? unit : null);
}

/** A "may" and a "must" on the same die cancel. */
function rerollOf(misses: boolean, hits: boolean): Reroll {
  if (misses === hits) return null;
  return misses ? 'misses' : 'hits';
}

function attack(
  arena: Arena,
  unit: Combatant,
  target: Combatant,
  kind: AttackKind,
  reroll: Reroll,
  cover: boolean,
): AttackResult {
  let roll = rollToHit(arena.dice, unit, 'hit');
  if (reroll === (roll === 'miss' ? 'misses' : 'hits')) roll = rollToHit(arena.dice, unit, 'hit re-roll');
  let result: AttackResult;
  if (roll === 'hit') result = resist(arena, target, cover, target.stunned);
  else result = roll === 'deadly' && target.stunned ? 'finishing' : roll;
  arena.log?.({ type: 'attack', unit: unit.id, target: target.id, kind, result });
  return result;
}

function rollToHit(dice: Dice, unit: Combatant, purpose: string): 'miss' | 'hit' | 'deadly' {
  if (!has(unit, 'Deadly')) return dice.test(unit.quality, purpose, unit.id) ? 'hit' : 'miss';
  const grade = dice.grade([unit.quality, 6], purpose, unit.id);
  if (grade === 0) return 'miss';
  return grade === 1 ? 'hit' : 'deadly';
}

/** All of one unit's attacks lead to a single wound roll. Freeze is rolled last, since it is wasted on the dead. */
function suffer(
  arena: Arena,
  target: Combatant,
  results: readonly AttackResult[],
  bonus: number,
  freezer: Combatant | null,
): void {
  let markers = 0;
  for (const result of results) if (result === 'wound' || result === 'deadly') markers++;
  if (results.includes('finishing')) finishOff(arena, target, bonus);
  else if (markers > 0) wound(arena, target, markers, bonus);

  if (!freezer) return;
  for (const result of results) {
    if (result === 'miss' || result === 'armored' || result === 'cover') continue;
    if (target.frozen || !arena.isAlive(target)) return;
    target.frozen = arena.dice.test(FREEZE_ON, 'freeze', freezer.id);
    arena.log?.({ type: 'freeze', unit: target.id, frozen: target.frozen });
  }
}

function woundBonus(unit: Combatant): number {
  return has(unit, 'Fire') || has(unit, 'Poison') ? 1 : 0;
}
