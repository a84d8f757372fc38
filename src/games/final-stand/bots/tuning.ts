/** Making opponents as strong as a fight is meant to be. */
import { FastDice } from '../../../engine/dice/fast.ts';
import { Random } from '../../../engine/random.ts';
import { builtIn } from '../content/content.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Encounter } from '../model/story.ts';
import { refigured } from '../rules/characters/character.ts';
import { setup } from '../rules/setup.ts';
import { matchupInput } from './matchup.ts';
import { decisionsFor, playOn, winnerOf } from './playouts.ts';

export const TRIAL_RUNS = 400;
const FEWEST_RUNS = 20;
/** In standard deviations. */
const FAR = 3;
const HALVINGS = 8;
/** The weakest and strongest that are tried, as powers of two of the opponents' present strength. */
const WIDEST = 3;
const FINE = 0.5;
const FINE_HALVINGS = 4;
/** Less than the error of so many trials. */
const NEAR_ENOUGH = 0.015;

/** Action counts for far more than energy, so it grows more slowly. A gang's one figure takes the middle way. */
function strengthened(sheet: Sheet, power: number): Sheet {
  const growth = sheet.rank === 'gang' ? 0.7 : 0.5;
  return refigured(sheet, { energy: sheet.energy * 2 ** power, action: sheet.action * 2 ** (power * growth) });
}

/** The same opponents, made stronger or weaker until the party's chance is as near to `target` as whole figures allow. */
export function tuned(
  written: readonly Sheet[],
  target: number,
  chanceAgainst: (opponents: Sheet[]) => number,
): Sheet[] {
  let best = { opponents: [...written], miss: Number.POSITIVE_INFINITY };
  // The last few halvings often round to figures that have been tried.
  const chances = new Map<string, number>();
  const search = (widest: number, halvings: number, changed: (power: number) => Sheet[]): void => {
    let [weak, strong] = [-widest, widest];
    for (let halving = 0; halving < halvings && best.miss > NEAR_ENOUGH; halving++) {
      const power = (weak + strong) / 2;
      const opponents = changed(power);
      const figures = opponents.map(({ energy, action }) => `${energy}/${action}`).join();
      const chance = chances.get(figures) ?? chanceAgainst(opponents);
      chances.set(figures, chance);
      const miss = Math.abs(chance - target);
      if (miss < best.miss) best = { opponents, miss };
      if (chance > target) weak = power;
      else strong = power;
    }
  };
  search(WIDEST, HALVINGS, (power) => written.map((sheet) => strengthened(sheet, power)));
  // One die is a long step, so energy alone makes up the rest.
  const { opponents: near } = best;
  search(FINE, FINE_HALVINGS, (power) => near.map((sheet) => refigured(sheet, { energy: sheet.energy * 2 ** power })));
  return best.opponents;
}

/**
 * The party's chance by rules of thumb, with a bound on the work, since the computer GM asks at any table.
 * Trials stop as soon as it is plainly far from the `target`.
 */
export function boundedChance(
  kind: Encounter['kind'],
  party: readonly Sheet[],
  opponents: Sheet[],
  target: number,
): number {
  const dice = new FastDice(new Random('chance'));
  // A GM may have edited a party into one that could not begin a game.
  const fit = party.map((sheet): Sheet => ({ ...sheet, rank: 'fighter', stereotype: null }));
  const input = matchupInput({ kind, party: fit, opponents });
  let [runs, wins, spent] = [0, 0, 0];
  const isFar = (): boolean =>
    runs >= FEWEST_RUNS && Math.abs(wins - target * runs) > FAR * Math.sqrt(runs * target * (1 - target));
  for (let budget = 1; runs < TRIAL_RUNS && spent < budget && !isFar(); runs++) {
    const state = setup(input, builtIn, dice);
    budget = decisionsFor(state, TRIAL_RUNS) / Math.sqrt(party.length);
    spent += playOn(state, dice);
    if (winnerOf(state) === 'party') wins++;
  }
  return wins / runs;
}
