/** What things are worth to the standard bot, in points of damage. The figures were tuned by self-play. */
import { chanceOf } from '../../../engine/dice/dice.ts';
import { held, total } from '../characters/piles.ts';
import { mostDice } from '../fight/defence.ts';
import { powerUpRoom } from '../fight/fighter.ts';
import type { Fighter } from '../model/fight.ts';
import type { Attack, Kind } from '../model/sheet.ts';

export const WORTH = {
  /** A move that the foe is made to lose. */
  moveTaken: 1.5,
  /** Leading with a kind while the foe still has moves. */
  leadKick: 0.3,
  leadThrow: 0.5,
  /** A special, which will not come again. */
  special: 0.2,
  /** The part of a blow's value to write off when the foe's best single die would stop it. */
  stopRisk: 0.5,
  /** Having a finishing blow stopped, beside what was paid for it. */
  finishRisk: 4,
  /** Each move that either side still holds, when the attack changes hands. */
  initiative: 0.1,
  /** Own moves, against damage taken. */
  stake: 1,
  /** A staked move, when the foe could KO before it is ever spent. */
  doomedStake: 0.5,
  /** Keep at least this much life after a Burn of 4, or of 2. */
  afterBurn4: 4,
  afterBurn2: 3,
  /** Burn only while the foe has at least this much life. */
  burnAgainst: 3,
  /** Charge a blow that cannot be stopped when this far ahead. */
  chargeLead: 6,
  /** A stance has to add this much for its 2 Chi. */
  stance: 2.5,
  /** Winning the first attack, for a stance. */
  firstBlow: 1,
};

/** The damage that it takes to put a fighter down. */
export function lifeOf(fighter: Fighter): number {
  return fighter.energy + powerUpRoom(fighter);
}

/** What a number of moves does when spent on heavy basic attacks, and the odd one on a light. */
export function basicWorth(kind: Kind, moves: number, loot: number): number {
  const pairs = moves >> 1;
  const odd = moves & 1;
  if (kind === 'kick') return 5 * pairs + 2 * odd;
  return 3 * pairs + odd + (kind === 'throw' ? Math.min(moves, loot) * WORTH.moveTaken : 0);
}

/** What the moves of one kind are worth, with the best special that they can pay for, against a foe holding `loot`. */
export function pileWorth(fighter: Fighter, kind: Kind, moves: number, loot: number): number {
  const { attacks } = fighter.sheet;
  let best = basicWorth(kind, moves, loot);
  for (let index = 0; index < attacks.length; index++) {
    const attack = attacks[index];
    if (!attack?.special || attack.kind !== kind || attack.cost > moves || fighter.attacksUsed[index]) continue;
    const taken = Math.min(loot, attack.movesLost);
    best = Math.max(
      best,
      attack.damage + basicWorth(kind, moves - attack.cost, loot - taken) + taken * WORTH.moveTaken,
    );
  }
  return best;
}

/** The damage that the moves in hand could do if nothing were stopped. */
export function firepower(fighter: Fighter): number {
  const { punch, kick, throw: throws } = fighter.moves;
  return (
    pileWorth(fighter, 'punch', punch, 0) + pileWorth(fighter, 'kick', kick, 0) + pileWorth(fighter, 'throw', throws, 0)
  );
}

/** What is lost with the top `count` moves of a pile. */
export function marginalWorth(fighter: Fighter, foe: Fighter, kind: Kind, count: number): number {
  const moves = held(fighter.moves, kind);
  const loot = total(foe.moves);
  return pileWorth(fighter, kind, moves, loot) - pileWorth(fighter, kind, moves - count, loot);
}

/** The chance that the defender stops an attack with its best defence, on up to `dice` dice. */
export function stopRisk(defender: Fighter, attack: Attack, dice: number): number {
  const { defences } = defender.sheet;
  let risk = 0;
  if (total(defender.moves) === 0) return 0;
  for (let index = 0; index < defences.length; index++) {
    const count = Math.min(dice, mostDice(defender, index, attack));
    if (count > 0) risk = Math.max(risk, 1 - missChance(defences[index]?.need ?? 7, count));
  }
  return risk;
}

export function missChance(need: number, dice: number): number {
  const miss = 1 - chanceOf(need);
  let chance = 1;
  for (let die = 0; die < dice; die++) chance *= miss;
  return chance;
}
