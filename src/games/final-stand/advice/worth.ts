/** What things are worth to the rules of thumb, in points of damage. */
import { chanceOf } from '../../../engine/dice/dice.ts';
import type { Fighter } from '../model/fight.ts';
import { held, total } from '../model/piles.ts';
import type { Attack, Kind } from '../model/sheet.ts';
import { mostDice } from '../rules/fighting/defence.ts';
import { powerUpRoom } from '../rules/fighting/uses-of-chi.ts';

/** These are what `npx tsx bench/fit/worth.ts` prints. Only that script ever sets them as it runs. */
export const WORTH = {
  /** A move that the foe is made to lose, which can then neither attack nor defend. */
  moveTaken: 5.62,
  /** Leading with a kick or a throw while the foe still has moves. */
  leadKick: 0.53,
  leadThrow: 10.67,
  /** Getting a special in while there is still a fight to use it in. */
  special: 0.9,
  /** When a KO is in reach, small blows go first, to draw the defence: this is taken off for each point of damage. */
  feint: 0.46,
  /** The part of a blow's value to write off when the foe's best single die would stop it. */
  stopRisk: 0.64,
  /** Having a finishing blow stopped, beside what was paid for it. */
  finishRisk: 0.48,
  /** Keep punches back to defend with unless one's own moves could do this much more than the foe's. */
  holdLead: 0.09,

  /** Staked punches and other moves, against damage taken. */
  punchStake: 0.69,
  otherStake: 1.13,
  /** What is left of that when the foe could KO before they are spent. */
  doomedStake: 0.96,
  /** What each of the foe's throws takes off a stake, since it could be lost anyway. */
  strippedStake: 0.13,
  /** The share of a stake's worth that is its pile's average, rather than its top moves'. */
  averageStake: 0.87,

  /** Throws that a fighter likes to roll, which free dice make up. */
  throwsWanted: 7,
  /** A foe with less life than this is better just kicked. */
  throwsAgainst: 12.6,
  /** A stance has to add this much for its 2 Chi. */
  stance: 0.8,
  /** Winning the first attack, for a stance. */
  firstBlow: 0.09,

  // The standard bot leaves the rest at 0. They are for the expert's own rules of thumb.
  /** Taking over the attack, and what each point of damage in hand adds to that. */
  initiative: 0,
  initiativeShare: 0,
  /** A defence die that fails, beside the worth of its stake. */
  dieLost: 0,
  /** What a punch and a throw are worth beyond their damage, when one must be given up. */
  punchKept: 0,
  throwKept: 0,
  /** Punches that a fighter likes to roll, which free dice make up before any throws. */
  punchesWanted: 0,
  /** The most risk of being stopped at which a blow is still boosted towards a KO. */
  boostRisk: 0,
};

export type Weights = typeof WORTH;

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
  if (moves === 0) return best;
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
