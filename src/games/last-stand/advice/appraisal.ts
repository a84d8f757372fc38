// What an action is worth by rule of thumb, on the scale of `foes.ts`.
import { BOARD_SIZE, CONTACT, distance, gap, MIDDLE, within } from '../model/measure.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { isStairhead, mindsDecks } from '../rules/climbing.ts';
import { soughtRange } from '../rules/enemy-ai.ts';
import { distanceToTouch, type Ground, groundOf, levelAt, shapeAt } from '../rules/geometry/ground.ts';
import { isScreened, sees } from '../rules/geometry/sight.ts';
import { allowance } from '../rules/movement.ts';
import { type Foe, harmOf, KILL, progressOf, timelyProgressOf } from './foes.ts';
import { type Fate, hurtOf, type Odds } from './odds.ts';
import { ascentTo } from './stairs.ts';

const COST = { idleRound: 0.012, offCentre: 0.01 };
/** The chance that a shooter finds a line to a hidden unit, and the weight of a charge that is a turn away. */
const FINDS_A_LINE = 0.6;
const LOOMING = 0.15;
/** How much longer than the straight line the way to a hidden unit is taken to be. */
const ROUND_A_WALL = 1.1;
/** The chance that one who charges up a way is still standing at its foot, in the way of the next. */
const BLOCKS_THE_WAY = 0.7;
/** The weight of the later turns in which a way up that is held keeps those below from piling in. */
const LATER = 0.4;

/** How a unit comes out of its action. */
export interface Prospect {
  at: Point;
  /** How far it still has to walk to the closest enemy, at most. */
  toGo: number;
  hunkered: boolean;
  /** Its attack is a Guard shot, which leaves a stunned enemy to be finished next turn. */
  guarding: boolean;
  attacks: { target: Unit; odds: Odds }[];
  /** It has crossed dangerous ground. */
  risked: boolean;
  /** The chance that it falls on the way, from a drop or a jump. */
  falls: number;
}

/** How the unit fares as one blow follows another. Once it is stunned, the next is likely to kill it. */
class Ordeal {
  standing = 1;
  loss = 0;
  unhurt = 1;
  /** The chance that the way up which it holds, if it does, is clear for the next charger. */
  wayClear = 1;
  #down = 0;

  suffer(chance: number, upright: Fate, prone: Fate): void {
    this.loss += chance * (this.standing * harmOf(upright) + this.#down * prone.killed);
    this.unhurt *= 1 - chance * hurtOf(upright);
    this.#down += chance * (this.standing * upright.stunned - this.#down * prone.killed);
    this.standing -= chance * this.standing * (upright.killed + upright.stunned);
  }
}

const SCRATCH: Fate = { killed: 0, stunned: 0, wounded: 1, frozen: 0 };
const FALL: Fate = { killed: 1 / 3, stunned: 2 / 3, wounded: 2 / 3, frozen: 0 };
/** Worse than its hits alone, for the unit is left stunned where the horde can get at it. */
const PLUNGE: Fate = { killed: 1 / 3, stunned: 2 / 3, wounded: 1 / 3, frozen: 0 };

/** A foe that will act in the enemy's next turn, with all that holds for it wherever the unit goes. */
interface Menace {
  foe: Foe;
  /** How far it can charge, and how far it can move and still shoot. */
  reach: number;
  advance: number;
  flies: boolean;
  /** Difficult ground would slow it, and it stands in some. */
  wades: boolean;
  mired: boolean;
  climbs: boolean;
  /** What striking back at its charge gains, and by how much that outweighs the harm of the charge, if it does. */
  riposte: number;
  surplus: number;
}

/** Weighs the prospects of one unit in one position. */
export class Appraiser {
  readonly #field: Field;
  readonly #ground: Ground;
  readonly #unit: Unit;
  readonly #foes: readonly Foe[];
  readonly #caution: number;
  readonly #menaces: Menace[] = [];
  readonly #stride: number;
  /** How far off an enemy can be attacked, and what a round without an attack costs at that distance. */
  readonly #reach: number;
  readonly #idleRound: number;
  /** The harm that holding a lone way up spares in later turns, while all but one of those who must climb wait below. */
  readonly #spared: number;
  /** The most that the enemy's turn could add to a prospect's worth. */
  readonly #surplus: number = 0;

  constructor(field: Field, unit: Unit, foes: readonly Foe[], caution: number) {
    this.#field = field;
    this.#ground = groundOf(field.terrain);
    this.#unit = unit;
    this.#foes = foes;
    this.#caution = caution;
    this.#stride = allowance(field, unit, 'rush');
    this.#reach = Math.max(this.#stride, soughtRange(unit) + allowance(field, unit, 'advance'));
    let [underFire, below, worstBelow] = [0, 0, 0];
    for (const foe of foes) {
      const menace = this.#menaceOf(foe);
      if (!foe.unit.stunned) {
        this.#menaces.push(menace);
        this.#surplus += menace.surplus;
      }
      if (foe.volleys[0]) underFire += harmOf(foe.volleys[0].open[0].target);
      if (foe.behaviour === 'melee' && menace.climbs && levelAt(this.#ground, foe.unit.at) === 0) {
        below += harmOf(foe.charge[0].target);
        worstBelow = Math.max(worstBelow, harmOf(foe.charge[0].target));
      }
    }
    // Shooters need not come to the unit, so each round spent reaching them hurts.
    this.#idleRound = COST.idleRound + underFire / 2;
    this.#spared = LATER * (below - worstBelow);
  }

  /** The harm that a prospect does, less what the enemy's next turn may do in return. -Infinity once it is sure to be under `bar`. */
  worthOf(prospect: Prospect, bar = -Infinity): number {
    return this.#undergo(prospect, new Ordeal(), bar);
  }

  /** The chance of a wound before the unit's next turn, as these rules of thumb have it. */
  riskOf(prospect: Prospect): number {
    const ordeal = new Ordeal();
    this.#undergo(prospect, ordeal, -Infinity);
    return 1 - ordeal.unhurt;
  }

  /** The first foe that is likely to charge a unit that ends on this spot. */
  chargerAt(at: Point): Foe | undefined {
    return this.#menaces.find((menace) => {
      const ascent = menace.climbs ? ascentTo(this.#ground, menace.foe.unit.at, at) : undefined;
      return (
        distance(menace.foe.unit.at, at) <= menace.foe.distraction && this.#chanceOfCharge(menace, at, ascent) > LOOMING
      );
    })?.foe;
  }

  /** The most that ending on a spot could be worth, given the most that its attacks could gain, if it has any. No terrain is looked at. */
  ceilingAt(at: Point, toGo: number, gain?: number): number {
    let ceiling = this.#caution * this.#spared - offCentre(at);
    for (const { foe, reach, surplus } of this.#menaces) if (within(foe.unit.at, at, reach)) ceiling += surplus;
    if (gain !== undefined) return ceiling + gain;
    let nearest = toGo;
    for (const foe of this.#foes) nearest = Math.min(nearest, gap(at, foe.unit.at));
    return ceiling - this.#delay(nearest);
  }

  #undergo(prospect: Prospect, ordeal: Ordeal, bar: number): number {
    const { at, attacks } = prospect;
    const caution = this.#caution;
    if (prospect.risked) ordeal.suffer(1 / 6, has(this.#unit, 'Tough') && this.#unit.wounds < 2 ? SCRATCH : FALL, FALL);
    if (prospect.falls) ordeal.suffer(prospect.falls, PLUNGE, PLUNGE);
    let gain = -offCentre(at);
    for (const { target, odds } of attacks) {
      const progress = (prospect.guarding ? timelyProgressOf : progressOf)(odds.target, target);
      gain += ordeal.standing * progress * (this.#foes.find((foe) => foe.unit === target)?.worth ?? KILL.base);
      ordeal.suffer(1, odds.attacker, odds.attacker);
    }
    if (attacks.length === 0) gain -= this.#delay(this.#wayLeft(prospect));
    // A unit that charges to the top of a way steps back afterwards, and leaves it open. Each other way up is a leak.
    const holds = isStairhead(this.#ground, at) && !attacks.some(({ target }) => within(at, target.at, CONTACT));
    if (holds) gain += (caution * this.#spared) / (shapeAt(this.#ground.deck, at)?.piece.ways?.length ?? 1) ** 2;
    let surplus = this.#surplus;
    for (const menace of this.#menaces) {
      if (gain + surplus - caution * ordeal.loss < bar) return -Infinity;
      gain += this.#face(menace, prospect, ordeal, holds);
      surplus -= menace.surplus;
    }
    return gain - caution * ordeal.loss;
  }

  #menaceOf(foe: Foe): Menace {
    const { unit: enemy, charge } = foe;
    const flies = has(enemy, 'Flying');
    const wades = !flies && !has(enemy, 'Strider');
    const riposte = foe.worth * timelyProgressOf(charge[0].attacker, enemy);
    const charges = foe.behaviour !== 'ranged' && !enemy.frozen;
    return {
      foe,
      reach: charges ? allowance(this.#field, enemy, 'charge') : 0,
      advance: enemy.frozen ? 0 : allowance(this.#field, enemy, 'advance'),
      flies,
      wades,
      mired: wades && shapeAt(this.#ground.difficult, enemy.at) !== undefined,
      climbs: mindsDecks(this.#field, enemy),
      riposte,
      surplus: charges ? Math.max(0, riposte - this.#caution * harmOf(charge[0].target)) : 0,
    };
  }

  /** Adds one enemy's activation to the ordeal, and returns what the unit gains by striking back. */
  #face(menace: Menace, { at, attacks, hunkered }: Prospect, ordeal: Ordeal, holds: boolean): number {
    const { terrain } = this.#field;
    const { unit: enemy, charge, volleys, distraction } = menace.foe;
    let acts = distance(enemy.at, at) > distraction ? 0.2 : 1;
    for (const { target, odds } of attacks) if (target === enemy) acts *= 1 - odds.target.killed - odds.target.stunned;
    const ascent = menace.climbs ? ascentTo(this.#ground, enemy.at, at) : undefined;
    let charges = this.#chanceOfCharge(menace, at, ascent);
    if (ascent !== undefined && holds) {
      charges *= ordeal.wayClear;
      ordeal.wayClear -= acts * charges * BLOCKS_THE_WAY;
    }
    const gain = charges > LOOMING ? acts * charges * ordeal.standing * menace.riposte : 0;
    if (charges > 0) ordeal.suffer(acts * charges, charge[0].target, charge[1].target);
    for (const { range, open, covered } of volleys) {
      if (gap(enemy.at, at) > range + menace.advance) continue;
      // Armour is the better save, so cover often changes nothing.
      const matters =
        open[0].target.wounded !== covered[0].target.wounded || open[1].target.killed !== covered[1].target.killed;
      const odds = matters && (hunkered || isScreened(terrain, enemy.at, at)) ? covered : open;
      const aim = sees(terrain, enemy.at, at) ? 1 : FINDS_A_LINE;
      ordeal.suffer(acts * (1 - charges) * aim, odds[0].target, odds[1].target);
    }
    return gain;
  }

  /** A guess from the straight line, since working out every enemy's path to every spot would take too long. */
  #chanceOfCharge({ foe, reach, flies, wades, mired }: Menace, at: Point, ascent: number | undefined): number {
    const from = foe.unit.at;
    let length = ascent ?? gap(from, at);
    if (reach === 0 || length > 2 * reach) return 0;
    if (length * ROUND_A_WALL <= reach / 2) return 1;
    if (ascent === undefined && !flies && !sees(this.#field.terrain, from, at)) length *= ROUND_A_WALL;
    if (length > reach) return Math.max(0, LOOMING * (2 - length / reach));
    if (length <= reach / 2 || !wades) return 1;
    const { difficult } = this.#ground;
    if (mired || shapeAt(difficult, at)) return LOOMING;
    return distanceToTouch(difficult, from, [at]) < Infinity ? 0.5 : 1;
  }

  /** Straight lines mislead near walls, so only an enemy in sight counts as any nearer than by the real path. */
  #wayLeft({ at, toGo }: Prospect): number {
    let left = toGo;
    for (const { unit } of this.#foes)
      if (gap(at, unit.at) < left && sees(this.#field.terrain, at, unit.at)) left = gap(at, unit.at);
    return left;
  }

  /** The cost of an action that attacks nobody, and leaves the closest enemy so far off. */
  #delay(left: number): number {
    const beyond = left - this.#reach;
    return (this.#idleRound * (1 + Math.max(beyond, beyond / 4) / this.#stride)) / this.#caution;
  }
}

function offCentre(at: Point): number {
  return (COST.offCentre * distance(at, MIDDLE)) / BOARD_SIZE;
}
