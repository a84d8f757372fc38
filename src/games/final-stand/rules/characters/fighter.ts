import { clamp } from '../../../../engine/clamp.ts';
import type { Seat } from '../../../../engine/game.ts';
import { MAX_HELD_ENERGY } from '../../model/bounds.ts';
import type { Fighter, Orders, Side, StandingBySource } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { alike, copyOf, piles } from '../../model/piles.ts';
import type { Sheet } from '../../model/sheet.ts';
import { ABILITY_USES } from './abilities.ts';

const DEFAULT_ORDERS: Orders = { takeUnder: 0, autoDiscard: false, skipStance: false };

export function newFighter(id: string, side: Side, seat: Seat, sheet: Sheet, companion: boolean): Fighter {
  return {
    id,
    side,
    seat,
    companion,
    retired: false,
    sheet,
    split: copyOf(sheet.split),
    energy: sheet.energy,
    full: sheet.energy,
    chi: sheet.chi,
    abilityUses: sheet.ability ? ABILITY_USES : 0,
    claimed: [],
    challenged: false,
    standing: noStanding(),
    orders: DEFAULT_ORDERS,
    down: false,
    felledBy: null,
    foe: null,
    attacksUsed: [],
    defencesUsed: [],
    determined: false,
    flair: 0,
    confidence: 0,
    rounds: 0,
    satOut: false,
    stalled: false,
    hurtBy: [],
    prepared: false,
    waived: false,
    dice: piles(0, 0, 0),
    failures: piles(0, 0, 0),
    moves: piles(0, 0, 0),
  };
}

/**
 * A copy that play cannot reach through. The sheet and the orders are shared, since they are only ever replaced.
 * It is spelled out because a spread of so many fields is several times slower, and searches copy all the time.
 */
export function copyFighter(fighter: Fighter): Fighter {
  const copy: Fighter = {
    id: fighter.id,
    side: fighter.side,
    seat: fighter.seat,
    companion: fighter.companion,
    retired: fighter.retired,
    sheet: fighter.sheet,
    split: copyOf(fighter.split),
    energy: fighter.energy,
    full: fighter.full,
    chi: fighter.chi,
    abilityUses: fighter.abilityUses,
    claimed: fighter.claimed.slice(),
    challenged: fighter.challenged,
    standing: { ...fighter.standing },
    orders: fighter.orders,
    down: fighter.down,
    felledBy: fighter.felledBy,
    foe: fighter.foe,
    attacksUsed: fighter.attacksUsed.slice(),
    defencesUsed: fighter.defencesUsed.slice(),
    determined: fighter.determined,
    flair: fighter.flair,
    confidence: fighter.confidence,
    rounds: fighter.rounds,
    satOut: fighter.satOut,
    stalled: fighter.stalled,
    hurtBy: fighter.hurtBy.slice(),
    prepared: fighter.prepared,
    waived: fighter.waived,
    dice: copyOf(fighter.dice),
    failures: copyOf(fighter.failures),
    moves: copyOf(fighter.moves),
  };
  if (fighter.justClaimed !== undefined) copy.justClaimed = fighter.justClaimed;
  return copy;
}

export function noStanding(): StandingBySource {
  return { victory: 0, flawless: 0, flair: 0, confidence: 0, duels: 0, knockouts: 0, overruled: 0 };
}

export function enterFight(fighter: Fighter): void {
  fighter.down = false;
  fighter.foe = null;
  fighter.attacksUsed = fighter.sheet.attacks.map(() => 0);
  fighter.defencesUsed = fighter.sheet.defences.map(() => 0);
  fighter.determined = false;
  fighter.flair = 0;
  fighter.confidence = 0;
  fighter.rounds = 0;
  fighter.satOut = false;
  fighter.stalled = false;
  fighter.hurtBy = [];
}

export function leaveRound(fighter: Fighter): void {
  const { dice, failures, moves } = fighter;
  dice.punch = dice.kick = dice.throw = 0;
  failures.punch = failures.kick = failures.throw = 0;
  moves.punch = moves.kick = moves.throw = 0;
  fighter.prepared = false;
  fighter.waived = false;
}

/** Between fights. Null heals in full. */
export function heal({ log }: RuleContext, character: Fighter, amount: number | null): void {
  const energy = amount === null ? character.full : Math.min(character.full, character.energy + amount);
  if (energy !== character.energy) log?.({ type: 'healed', fighter: character.id, energy });
  character.energy = energy;
}

/** Gives back all that can be used only so often in a game session. */
export function refreshLimits(character: Fighter): void {
  character.challenged = false;
  character.claimed = [];
  character.abilityUses = character.sheet.ability ? ABILITY_USES : 0;
}

/** Gives a fighter a new sheet, keeping the damage taken and the specials spent. */
export function replaceSheet(fighter: Fighter, sheet: Sheet): void {
  const old = fighter.sheet;
  const gained = sheet.energy - old.energy;
  const carried = (now: { name: string }[], was: { name: string }[], used: number[]): number[] =>
    now.map(({ name }) => used[was.findIndex((technique) => technique.name === name)] ?? 0);
  const adjusted = (energy: number): number => clamp(energy + gained, 1, MAX_HELD_ENERGY);
  fighter.sheet = sheet;
  fighter.full = adjusted(fighter.full);
  if (fighter.energy > 0) fighter.energy = adjusted(fighter.energy);
  if (!alike(sheet.split, old.split)) fighter.split = copyOf(sheet.split);
  if (sheet.ability !== old.ability) fighter.abilityUses = sheet.ability ? ABILITY_USES : 0;
  fighter.attacksUsed = carried(sheet.attacks, old.attacks, fighter.attacksUsed);
  fighter.defencesUsed = carried(sheet.defences, old.defences, fighter.defencesUsed);
}
