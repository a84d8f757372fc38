import type { Seat } from '../../../engine/game.ts';
import { copyOf, piles, slashed } from '../characters/piles.ts';
import { MAX_FIGURE } from '../model/bounds.ts';
import type { Billing } from '../model/events.ts';
import type { Fighter, Ledger, Orders, Side } from '../model/fight.ts';
import type { Ability, Sheet } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import type { Play } from './play.ts';

export const ABILITY_USES = 2;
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
    standing: emptyLedger(),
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

/** A copy that play cannot reach through. The sheet and the orders are shared, since they are only ever replaced. */
export function copyFighter(fighter: Fighter): Fighter {
  return {
    ...fighter,
    claimed: fighter.claimed.slice(),
    standing: { ...fighter.standing },
    attacksUsed: fighter.attacksUsed.slice(),
    defencesUsed: fighter.defencesUsed.slice(),
    hurtBy: fighter.hurtBy.slice(),
    split: copyOf(fighter.split),
    dice: copyOf(fighter.dice),
    failures: copyOf(fighter.failures),
    moves: copyOf(fighter.moves),
  };
}

export function emptyLedger(): Ledger {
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

/** The characters who have not retired. */
export function partyOf({ fighters }: State): Fighter[] {
  return fighters.filter(({ side, retired }) => side === 'party' && !retired);
}

export function billing({ id, side, sheet, energy }: Fighter): Billing {
  const { name, rank, stereotype, style, form } = sheet;
  return { id, name, side, rank, stereotype, style, form, energy };
}

export function isGang({ sheet }: Fighter): boolean {
  return sheet.rank === 'gang';
}

/** A gang has a member, and rolls a die, for every 2 energy or part of it. */
export function gangMembers(energy: number): number {
  return Math.ceil(energy / 2);
}

export function canUse(fighter: Fighter, ability: Ability): boolean {
  return fighter.abilityUses > 0 && fighter.sheet.ability === ability;
}

export function spendAbility({ log }: Play, fighter: Fighter, words?: string): void {
  const { ability } = fighter.sheet;
  fighter.abilityUses--;
  if (ability) log?.({ type: 'ability', fighter: fighter.id, ability, energy: fighter.energy, words });
}

export const NO_ABILITY = 'No ability can be used for that now.';

/** Honest Determination can be declared with any technique, at 4 energy or less. */
export function canBeDetermined(fighter: Fighter): boolean {
  return canUse(fighter, 'Honest Determination') && fighter.energy <= 4 && !fighter.determined;
}

/** A special's first use is free, and its n-th costs n Chi. */
export function rechargePrice(timesUsed: number | undefined): number {
  return timesUsed ? timesUsed + 1 : 0;
}

export function gainChi(fighter: Fighter, amount: number): void {
  fighter.chi = Math.max(0, Math.min(MAX_FIGURE, fighter.chi + amount));
}

/** The most Chi that Power Up can turn into energy. */
export function powerUpRoom(fighter: Fighter): number {
  return isGang(fighter) || fighter.energy === 0
    ? 0
    : Math.max(0, Math.min(fighter.chi, fighter.full - fighter.energy));
}

export function whyNotPowerUp(fighter: Fighter, chi: number): string | null {
  if (chi === 0 || chi <= powerUpRoom(fighter)) return null;
  if (isGang(fighter)) return 'A gang cannot Power Up.';
  return chi > fighter.chi ? lacksChi(fighter, chi) : 'Power Up cannot go above full energy, or follow a KO.';
}

export function powerUp({ log }: Play, fighter: Fighter, amount: number, words?: string): void {
  if (amount === 0) return;
  fighter.chi -= amount;
  fighter.energy += amount;
  log?.({ type: 'powered-up', fighter: fighter.id, amount, energy: fighter.energy, chi: fighter.chi, words });
}

export function lacksChi({ sheet, chi }: Fighter, price: number): string {
  return `That takes ${price} Chi, and ${sheet.name} has ${chi}.`;
}

/** Gives a fighter a new sheet, keeping the damage taken and the specials spent. */
export function replaceSheet(fighter: Fighter, sheet: Sheet): void {
  const old = fighter.sheet;
  const gained = sheet.energy - old.energy;
  const carried = (now: { name: string }[], was: { name: string }[], used: number[]): number[] =>
    now.map(({ name }) => used[was.findIndex((technique) => technique.name === name)] ?? 0);
  fighter.sheet = sheet;
  fighter.full = Math.max(1, fighter.full + gained);
  if (fighter.energy > 0) fighter.energy = Math.max(1, fighter.energy + gained);
  if (slashed(sheet.split) !== slashed(old.split)) fighter.split = copyOf(sheet.split);
  if (sheet.ability !== old.ability) fighter.abilityUses = sheet.ability ? ABILITY_USES : 0;
  fighter.attacksUsed = carried(sheet.attacks, old.attacks, fighter.attacksUsed);
  fighter.defencesUsed = carried(sheet.defences, old.defences, fighter.defencesUsed);
}
