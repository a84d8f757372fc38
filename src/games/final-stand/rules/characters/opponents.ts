import { InputError } from '../../../../engine/errors.ts';
import type { Random } from '../../../../engine/random.ts';
import { BOSS_NAMES, FIGHTER_NAMES, GANG_NAMES } from '../../content/opponent-names.ts';
import { MAKEWEIGHTS, TEMPERAMENT_RULES } from '../../content/temperaments.ts';
import type { Content } from '../../model/content.ts';
import { apportion, evenly, only, plus, total } from '../../model/piles.ts';
import type { Attack, Piles, Rank, Sheet, Temperament } from '../../model/sheet.ts';
import { catalogueOf, named, refigured, sensibleSplit } from './character.ts';

export interface OpponentRecipe {
  name: string;
  rank: Rank;
  /** A gang's must be twice its action. */
  energy: number;
  action: number;
  split?: Piles | undefined;
  chi?: number | undefined;
  /** The names of specials from any Way. */
  specials?: readonly string[];
  /** For its looks only. */
  style?: string | undefined;
  form?: string | undefined;
  /** It brings its own split, and the figures that make up for it. */
  temperament?: Temperament | undefined;
}

/** What a generator may be told rather than left to choose. */
export type OpponentWishes = Partial<
  Pick<OpponentRecipe, 'name' | 'energy' | 'action' | 'chi' | 'style' | 'form' | 'temperament'>
>;

export function makeOpponent(recipe: OpponentRecipe, content: Content): Sheet {
  const { name, rank, energy, action } = recipe;
  const catalogue = catalogueOf(content);
  const attacks = [...content.basic.attacks];
  const defences = [...content.basic.defences];
  for (const wanted of recipe.specials ?? []) {
    const special = named('special', wanted, [...catalogue.attacks, ...catalogue.defences]);
    if ('cost' in special) attacks.push(special);
    else defences.push(special);
  }
  const { split = sensibleSplit(action, attacks) } = recipe;
  if (total(split) !== action)
    throw new InputError(`the split adds up to ${total(split)}, but the action is ${action}`);
  if (rank === 'gang' && energy !== 2 * action) {
    throw new InputError(`a gang's energy is twice its action, so ${action} action needs ${2 * action} energy`);
  }
  const sheet: Sheet = {
    name,
    rank,
    stereotype: null,
    style: recipe.style ?? null,
    form: recipe.form ?? null,
    energy,
    action,
    split,
    haze: false,
    chi: recipe.chi ?? 0,
    attacks,
    defences,
    ability: null,
    quirks: [],
    skills: { stereotype: [], style: [], form: [] },
    look: { general: '', stereotype: '', style: '', form: '' },
  };
  return recipe.temperament ? tempered(sheet, recipe.temperament) : sheet;
}

/**
 * An opponent that had no temperament, with this one, the split that goes with it, and figures that leave it about as
 * hard to beat. A gang's figures stay, since it never had Burn or Charge to give up.
 */
export function tempered(sheet: Sheet, temperament: Temperament): Sheet {
  const { action, energy } = MAKEWEIGHTS[temperament];
  const evened =
    sheet.rank === 'gang' ? sheet : refigured(sheet, { action: sheet.action + action, energy: sheet.energy * energy });
  const dice = TEMPERAMENT_RULES[temperament].dice ?? plus(evenly(3), only(hardestSpecial(sheet)?.kind ?? 'kick', 4));
  return { ...evened, temperament, split: apportion(evened.action, dice) };
}

function hardestSpecial({ attacks }: Sheet): Attack | undefined {
  return attacks.filter(({ special }) => special).sort((a, b) => b.damage - a.damage)[0];
}

/** The same sheet, with its hardest special under a name of its own. */
export function withSignature(sheet: Sheet, name: string): Sheet {
  const hardest = hardestSpecial(sheet);
  return { ...sheet, attacks: sheet.attacks.map((attack) => (attack === hardest ? { ...attack, name } : attack)) };
}

/** An ordinary opponent: 20 energy, 10 action and one or two specials. */
export function randomFighter(random: Random, content: Content, wishes: OpponentWishes = {}): Sheet {
  const recipe = { name: random.pick(FIGHTER_NAMES), energy: 20, action: 10, ...wishes };
  return schooled({ ...recipe, rank: 'fighter' }, random.between(1, 2), random, content);
}

/** Its energy follows from its action, which is 10 unless wished otherwise. */
export function randomGang(random: Random, content: Content, wishes: OpponentWishes = {}): Sheet {
  const { action = Math.ceil((wishes.energy ?? 20) / 2) } = wishes;
  const recipe = { name: random.pick(GANG_NAMES), ...wishes, action, energy: 2 * action };
  return schooled({ ...recipe, rank: 'gang' }, random.between(1, 2), random, content);
}

/** The default boss, which a party of this size holding 6 Chi each beats about six times in ten. */
export function bossFigures(partySize: number): { energy: number; action: number; chi: number } {
  return { energy: Math.max(20, 15 * partySize), action: Math.min(17, 9 + 3 * partySize), chi: 2 * partySize };
}

export function randomBoss(random: Random, content: Content, partySize: number, wishes: OpponentWishes = {}): Sheet {
  const recipe = { name: random.pick(BOSS_NAMES), ...bossFigures(partySize), ...wishes };
  return schooled({ ...recipe, rank: 'boss' }, 4, random, content);
}

/** The boss that the book suggests, which an ordinary party almost never beats. */
export function bookBoss(random: Random, content: Content): Sheet {
  return randomBoss(random, content, 1, { energy: 50, action: 25, chi: 8 });
}

/** Draws the specials from one Way, so that the opponent looks and fights all of a piece. */
function schooled(recipe: OpponentRecipe, count: number, random: Random, content: Content): Sheet {
  const style = recipe.style ? named('style', recipe.style, content.styles) : random.pick(content.styles);
  const form = recipe.form ? named('form', recipe.form, content.forms) : random.pick(content.forms);
  const taught = random.shuffled([style, form].flatMap(({ attacks, defences }) => [...attacks, ...defences]));
  const dice = recipe.temperament && TEMPERAMENT_RULES[recipe.temperament].dice;
  // A temperament takes the specials that it will have the dice for. One that leans on a special takes the hardest.
  if (recipe.temperament) taught.sort((a, b) => (dice ? dice[b.kind] - dice[a.kind] : b.damage - a.damage));
  const specials = taught.slice(0, count).map(({ name }) => name);
  return makeOpponent({ ...recipe, style: style.name, form: form.name, specials }, content);
}
