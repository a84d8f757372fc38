/** Making opponents as strong as a fight is meant to be. */
import { FastDice } from '../../../engine/dice/fast.ts';
import { Random } from '../../../engine/random.ts';
import { builtIn } from '../content/content.ts';
import type { Sheet } from '../model/sheet.ts';
import { DEFAULT_SETTINGS, type FightInput } from '../model/state.ts';
import type { Encounter } from '../model/story.ts';
import { refigured } from '../rules/characters/character.ts';
import { setup } from '../rules/setup.ts';
import { decisionsFor, playOn, winnerOf } from './playouts.ts';

export const TRIAL_RUNS = 400;
const HALVINGS = 8;
/** The weakest and strongest that are tried, as powers of two of the opponents' present strength. */
const WIDEST = 3;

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
  let [weak, strong] = [-WIDEST, WIDEST];
  let best = { opponents: [...written], miss: Number.POSITIVE_INFINITY };
  const chances = new Map<string, number>();
  for (let halving = 0; halving < HALVINGS; halving++) {
    const power = (weak + strong) / 2;
    const opponents = written.map((sheet) => strengthened(sheet, power));
    // The last few halvings often round to figures that have been tried.
    const figures = opponents.map(({ energy, action }) => `${energy}/${action}`).join();
    const chance = chances.get(figures) ?? chanceAgainst(opponents);
    chances.set(figures, chance);
    const miss = Math.abs(chance - target);
    if (miss < best.miss) best = { opponents, miss };
    if (chance > target) weak = power;
    else strong = power;
  }
  return best.opponents;
}

/** The party's chance by rules of thumb, with a bound on the work, since the computer GM asks at any table. */
export function boundedChance(kind: Encounter['kind'], party: readonly Sheet[], opponents: Sheet[]): number {
  const dice = new FastDice(new Random('chance'));
  const input: FightInput = {
    mode: 'fight',
    kind,
    party: party.map((sheet) => ({ sheet: { ...sheet, rank: 'fighter', stereotype: null }, computer: true })),
    opponents,
    gm: 'computer',
    backdrop: 'street',
    settings: { ...DEFAULT_SETTINGS, claims: false },
  };
  let [runs, wins, spent] = [0, 0, 0];
  for (let budget = 1; runs < TRIAL_RUNS && spent < budget; runs++) {
    const state = setup(input, builtIn, dice);
    budget = decisionsFor(state, TRIAL_RUNS) / Math.sqrt(party.length);
    spent += playOn(state, dice);
    if (winnerOf(state) === 'party') wins++;
  }
  return wins / runs;
}
