/** When little is left of a fight, the expert works this round out exactly, with best play on both sides. */
import type { Dice } from '../../../engine/dice/dice.ts';
import { must } from '../../../engine/errors.ts';
import { copyFight } from '../advice/imagined.ts';
import { lifeOf } from '../advice/worth.ts';
import type { Action } from '../model/actions.ts';
import type { Bout, Fighter } from '../model/fight.ts';
import { fighterOf, fightOf, foeOf, isBeforeRoll, membersOf } from '../model/lookups.ts';
import { total } from '../model/piles.ts';
import type { Piles } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { optionsFor } from './options.ts';
import { decisionsFor, outcomesOf, playOn, winnerOf } from './playouts.ts';

/** Both fighters' together. */
const MOST_LIFE = 12;
const MOST_MOVES = 14;
const MOST_DICE = 10;
/** Dice that are ready may be those of a sheet that has since been edited. */
const MOST_READY = 2 * MOST_DICE;
/** Playouts to judge a fight that goes on to another round. */
const PLAYOUTS = 200;
const CERTAIN = 1 - 1e-9;

export function isEndgame(state: State, bout: Bout, me: Fighter, foe: Fighter): boolean {
  const { party, opponents } = fightOf(state);
  const alone = [...party, ...opponents].every((id) => id === me.id || id === foe.id || fighterOf(state, id).down);
  const few = isBeforeRoll(bout)
    ? me.sheet.action + foe.sheet.action <= MOST_DICE && total(me.dice) + total(foe.dice) <= MOST_READY
    : total(me.moves) + total(foe.moves) <= MOST_MOVES;
  return alone && few && lifeOf(me) + lifeOf(foe) <= MOST_LIFE;
}

export class Endgame {
  readonly #chances = new Map<string, number>();
  readonly #dice: Dice;
  /** The number of rounds after which it stops calculating. */
  readonly #horizon: number;
  #steps: number;

  /** A position worked out costs one step, as a playout does. */
  constructor(state: State, bout: Bout, dice: Dice, steps: number) {
    this.#dice = dice;
    this.#horizon = fightOf(state).rounds + (isBeforeRoll(bout) ? 1 : 0);
    this.#steps = steps;
  }

  /** The best answer with its chance of winning, or null if the steps ran out. */
  best(state: State): { action: Action; chance: number } | null {
    const found = this.#best(state);
    return this.#steps < 0 ? null : found;
  }

  #best(state: State): { action: Action; chance: number; forParty: boolean } {
    const fight = fightOf(state);
    const bout = must(fight.bouts[0]);
    const me = fighterOf(state, bout.asked);
    const forParty = membersOf(fight, 'party').includes(me.id);
    const options = optionsFor(state, bout, me, foeOf(state, bout, me));
    const best = { action: must(options[0]), chance: -1, forParty };
    for (const action of options) {
      let party = 0;
      for (const { result, chance } of outcomesOf(state, me.seat, action)) party += chance * this.#partyChance(result);
      const chance = forParty ? party : 1 - party;
      if (chance > best.chance + 1e-9) Object.assign(best, { action, chance });
      if (chance >= CERTAIN || this.#steps < 0) break;
    }
    return best;
  }

  #partyChance(state: State): number {
    const { winner, bouts, rounds } = fightOf(state);
    if (winner !== null || this.#steps < 0) return winner === 'party' ? 1 : 0;
    const beyond = rounds >= this.#horizon && isBeforeRoll(must(bouts[0]));
    const key = (beyond ? 'next ' : '') + positionOf(state);
    let chance = this.#chances.get(key);
    if (chance === undefined) {
      chance = beyond ? this.#sample(state) : this.#solve(state);
      this.#chances.set(key, chance);
    }
    return chance;
  }

  #solve(state: State): number {
    this.#steps--;
    const { chance, forParty } = this.#best(state);
    return forParty ? chance : 1 - chance;
  }

  #sample(state: State): number {
    let wins = 0;
    let decisions = 0;
    for (let run = 0; run < PLAYOUTS; run++) {
      const end = copyFight(state);
      decisions += playOn(end, this.#dice);
      if (winnerOf(end) === 'party') wins++;
    }
    this.#steps -= Math.max(PLAYOUTS, decisions / decisionsFor(state, 1));
    return wins / PLAYOUTS;
  }
}

const packed = (of: Piles): number => (of.punch * 100 + of.kick) * 100 + of.throw;

/** Everything about a fight of two that bears on who wins it. */
export function positionOf(state: State): string {
  const bout = must(fightOf(state).bouts[0]);
  const { step, asked, attacker, stanceNext, blow, owed, passes, attacked, suckered } = bout;
  const held = (id: string): string => {
    const fighter = fighterOf(state, id);
    const { energy, chi, abilityUses, attacksUsed, defencesUsed } = fighter;
    const piles = isBeforeRoll(bout) ? fighter.dice : fighter.moves;
    const flags = `${+fighter.prepared}${+fighter.determined}${+fighter.waived}${+(fighter.stalled && !attacked)}`;
    const failures = step === 'stance' ? packed(fighter.failures) : 0;
    return `${energy} ${chi} ${abilityUses} ${packed(piles)} ${failures} ${packed(fighter.split)} ${flags} ${attacksUsed}${defencesUsed}`;
  };
  const coming = blow ? `${blow.technique} ${blow.damage} ${blow.modifier}` : '';
  return `${held(bout.first)}|${held(bout.second)}|${step}${asked}${attacker}${stanceNext}${coming} ${owed} ${passes}${+attacked}${+suckered}`;
}
