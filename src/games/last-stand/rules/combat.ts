import type { Dice } from '../../../engine/dice/dice.ts';
import type { Log } from '../../../engine/game.ts';
import type { AttackKind, AttackResult, CombatEvent } from '../model/event.ts';
import type { Spell } from '../model/unit.ts';
import { has } from './profile.ts';
import { type Combatant, finishOff, passesMorale, resist, type Scene, wound } from './wounds.ts';

export type { Combatant, Scene };

const CAST_ON = 4;
const FREEZE_ON = 4;

/** Which results of the roll to hit are rolled again. */
type Reroll = 'misses' | 'hits' | null;

/** A place with no table, for odds and for play with real miniatures. Only `neighbours` are within 3" of anyone. */
export function bareScene(dice: Dice, neighbours: readonly Combatant[] = [], log?: Log<CombatEvent>): Scene {
  const dead = new Set<Combatant>();
  return {
    dice,
    log,
    near: (unit) => neighbours.filter((other) => other !== unit && !dead.has(other)),
    isAlive: (unit) => !dead.has(unit),
    remove: (unit) => void dead.add(unit),
  };
}

/** One shot. `cover` is what the table gives; Camouflaged is seen to here. */
export function shoot(
  scene: Scene,
  shooter: Combatant,
  target: Combatant,
  cover: boolean,
  kind: 'shot' | 'guard' = 'shot',
): void {
  const reroll = rerollOf(has(target, 'Large'), has(target, 'Small'));
  const result = attack(scene, shooter, target, kind, reroll, cover || has(target, 'Camouflaged'));
  suffer(scene, target, [result], woundBonus(shooter), has(shooter, 'Freeze') ? shooter : null);
}

/** The spell is a shooting hit of its own, which takes nothing from the caster's other rules. */
export function castSpell(scene: Scene, wizard: Combatant, target: Combatant, spell: Spell, cover: boolean): void {
  const cast = scene.dice.test(CAST_ON, 'spell', wizard.id);
  scene.log?.({ type: 'spell', unit: wizard.id, target: target.id, spell, cast });
  if (!cast) return;
  const result = resist(scene, target, cover || has(target, 'Camouflaged'), target.stunned);
  scene.log?.({ type: 'attack', unit: wizard.id, target: target.id, kind: 'spell', result });
  suffer(scene, target, [result], spell === 'fire' ? 1 : 0, spell === 'freeze' ? wizard : null);
}

/** A whole melee, from contact to the strike back. */
export function fight(scene: Scene, charger: Combatant, target: Combatant): void {
  if (target.stunned) {
    scene.log?.({ type: 'overrun', unit: charger.id, target: target.id });
    finishOff(scene, target, woundBonus(charger));
    return;
  }
  const answered = !has(charger, 'Hit & Run');
  const chargerShaken = isIntimidated(scene, charger, target);
  const targetShaken = answered && isIntimidated(scene, target, charger);
  strike(scene, charger, target, 'charge', chargerShaken);
  if (answered && scene.isAlive(target) && !target.stunned) strike(scene, target, charger, 'strike-back', targetShaken);
}

function isIntimidated(scene: Scene, unit: Combatant, enemy: Combatant): boolean {
  if (!has(enemy, 'Intimidating') || has(unit, 'Intimidating')) return false;
  const shaken = !passesMorale(scene.dice, unit, 'intimidation');
  scene.log?.({ type: 'intimidation', unit: unit.id, by: enemy.id, shaken });
  return shaken;
}

function strike(
  scene: Scene,
  unit: Combatant,
  target: Combatant,
  kind: 'charge' | 'strike-back',
  shaken: boolean,
): void {
  const reroll = rerollOf(
    has(unit, 'Frenzy') || (has(unit, 'Large') && !has(target, 'Large')),
    shaken || (has(unit, 'Small') && !has(target, 'Small')),
  );
  const results = [attack(scene, unit, target, kind, reroll, false)];
  if (kind === 'charge' && has(unit, 'Mounted')) results.push(attack(scene, unit, target, kind, reroll, false));
  suffer(scene, target, results, woundBonus(unit), has(unit, 'Freeze') ? unit : null);
}

/** A "may" and a "must" on the same die cancel. */
function rerollOf(misses: boolean, hits: boolean): Reroll {
  if (misses === hits) return null;
  return misses ? 'misses' : 'hits';
}

function attack(
  scene: Scene,
  unit: Combatant,
  target: Combatant,
  kind: AttackKind,
  reroll: Reroll,
  cover: boolean,
): AttackResult {
  let roll = rollToHit(scene.dice, unit, 'hit');
  if (reroll === (roll === 'miss' ? 'misses' : 'hits')) roll = rollToHit(scene.dice, unit, 'hit re-roll');
  let result: AttackResult;
  if (roll === 'hit') result = resist(scene, target, cover, target.stunned);
  else result = roll === 'deadly' && target.stunned ? 'finishing' : roll;
  scene.log?.({ type: 'attack', unit: unit.id, target: target.id, kind, result });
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
  scene: Scene,
  target: Combatant,
  results: readonly AttackResult[],
  bonus: number,
  freezer: Combatant | null,
): void {
  let markers = 0;
  for (const result of results) if (result === 'wound' || result === 'deadly') markers++;
  if (results.includes('finishing')) finishOff(scene, target, bonus);
  else if (markers > 0) wound(scene, target, markers, bonus);

  if (!freezer) return;
  for (const result of results) {
    if (result === 'miss' || result === 'armored' || result === 'cover') continue;
    if (target.frozen || !scene.isAlive(target)) return;
    target.frozen = scene.dice.test(FREEZE_ON, 'freeze', freezer.id);
    scene.log?.({ type: 'freeze', unit: target.id, frozen: target.frozen });
  }
}

function woundBonus(unit: Combatant): number {
  return has(unit, 'Fire') || has(unit, 'Poison') ? 1 : 0;
}
