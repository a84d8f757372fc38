import { clamp } from '../../../../engine/clamp.ts';
import { InputError, must } from '../../../../engine/errors.ts';
import type { Random } from '../../../../engine/random.ts';
import { bare, noSuch } from '../../../../engine/text/words.ts';
import { MAX_ACTION, MAX_ENERGY } from '../../model/bounds.ts';
import type { Content } from '../../model/content.ts';
import { apportion, piles, shift, total } from '../../model/piles.ts';
import {
  type Attack,
  type Claimable,
  type Defence,
  type Look,
  type Piles,
  type Sheet,
  SOURCES,
  type Source,
} from '../../model/sheet.ts';
import { errata } from '../errata.ts';

/** A player's choices. Names may be in any letter case. */
export interface CharacterRecipe {
  /** Null gives a fighter with a Way but no ability or quirks. */
  stereotype: string | null;
  style: string;
  form: string;
  name?: string | undefined;
  split?: Piles | undefined;
  chi?: number | undefined;
  look?: Partial<Look> | undefined;
}

export interface Specials {
  attacks: Attack[];
  defences: Defence[];
}

/** A player may put one of these in place of either of the stereotype's. */
export function ownQuirk(name: string): Claimable {
  return { name, chi: 3, uses: 2 };
}

/** Throws an `InputError` for an unknown name or a split that does not add up. */
export function makeCharacter(recipe: CharacterRecipe, content: Content): Sheet {
  const style = named('style', recipe.style, content.styles);
  const form = named('form', recipe.form, content.forms);
  const stereotype = recipe.stereotype === null ? null : named('stereotype', recipe.stereotype, content.stereotypes);
  const action = style.action + form.action;
  const attacks = [...content.basic.attacks, ...style.attacks, ...form.attacks];
  const { split = sensibleSplit(action, attacks), look } = recipe;
  if (total(split) !== action) {
    throw new InputError(`the split adds up to ${total(split)}, but this Way has ${action} action`);
  }
  return {
    name: recipe.name?.trim() || `${style.name} ${form.name}`,
    rank: 'fighter',
    stereotype: stereotype?.name ?? null,
    style: style.name,
    form: form.name,
    energy: style.energy + form.energy,
    action,
    split,
    haze: style.haze || form.haze,
    chi: recipe.chi ?? 0,
    attacks,
    defences: [...content.basic.defences, ...style.defences, ...form.defences],
    ability: stereotype?.ability ?? null,
    quirks: stereotype?.quirks ?? [],
    skills: { stereotype: stereotype?.skills ?? [], style: style.skills, form: form.skills },
    look: {
      general: look?.general ?? '',
      stereotype: look?.stereotype ?? stereotype?.cue ?? '',
      style: look?.style ?? style.cue,
      form: look?.form ?? form.cue,
    },
  };
}

/**
 * The character with another stereotype, style or form, keeping the name and whatever else does not depend on that.
 * Any part that this content lacks, as one from other house rules may be, gives way to the first that it has.
 */
export function rebuilt(sheet: Sheet, source: Source, name: string, content: Content): Sheet {
  const names = namesIn(content);
  const part = (which: Source): string =>
    which === source ? name : must(names[which].find((known) => known === sheet[which]) ?? names[which][0]);
  const way = { stereotype: part('stereotype'), style: part('style'), form: part('form') };
  const kept = SOURCES.filter((each) => way[each] === sheet[each]);
  const look = Object.fromEntries((['general', ...kept] as const).map((each) => [each, sheet.look[each]]));
  const made = makeCharacter({ ...way, look, chi: sheet.chi }, content);
  const sameDice = kept.includes('style') && kept.includes('form') && made.action === sheet.action;
  return {
    ...made,
    name: sheet.name,
    split: sameDice ? sheet.split : made.split,
    quirks: kept.includes('stereotype') ? sheet.quirks : made.quirks,
  };
}

/** A character whose stereotype and names differ from those of the `others` in the party. */
export function randomCharacter(random: Random, content: Content, others: readonly Sheet[] = []): Sheet {
  const free = content.stereotypes.filter(({ name }) => others.every((other) => other.stereotype !== name));
  return makeCharacter(
    {
      stereotype: random.pick(free.length > 0 ? free : content.stereotypes).name,
      style: random.pick(content.styles).name,
      form: random.pick(content.forms).name,
      name: randomName(random, content, others),
    },
    content,
  );
}

export function randomName(random: Random, { names }: Content, others: readonly Sheet[] = []): string {
  const taken = others.flatMap(({ name }) => name.split(' '));
  const draw = (list: string[]): string => {
    const free = list.filter((name) => !taken.includes(name));
    return random.pick(free.length > 0 ? free : list);
  };
  return `${draw([...names.male, ...names.female])} ${draw(names.last)}`;
}

export function specialsOf({ attacks, defences }: Specials): Specials {
  return { attacks: attacks.filter(({ special }) => special), defences: defences.filter(({ basic }) => !basic) };
}

/** The specials of every style and form. */
export function catalogueOf({ styles, forms }: Content): Specials {
  const schools = [...styles, ...forms];
  const exists = ({ name }: { name: string }): boolean => errata.hasContent(name);
  return {
    attacks: schools.flatMap(({ attacks }) => attacks.filter(exists)),
    defences: schools.flatMap(({ defences }) => defences.filter(exists)),
  };
}

/** The basic techniques, and then the catalogue. */
export function techniquesIn(content: Content): (Attack | Defence)[] {
  const { attacks, defences } = catalogueOf(content);
  return [...content.basic.attacks, ...attacks, ...content.basic.defences, ...defences];
}

/** The entry of that name, or an `InputError` that suggests one. */
export function named<T extends { name: string }>(what: string, typed: string, entries: readonly T[]): T {
  const found = entries.find(({ name }) => name === typed) ?? entries.find(({ name }) => bare(name) === bare(typed));
  if (found) return found;
  const names = entries.map(({ name }) => name);
  throw new InputError(noSuch(what, typed, names));
}

export function namesIn({ stereotypes, styles, forms }: Content): Record<Source, string[]> {
  const names = (entries: { name: string }[]): string[] => entries.map(({ name }) => name);
  return { stereotype: names(stereotypes), style: names(styles), form: names(forms) };
}

/** A split with some of every kind, most of it in punches, which also defend, and more wherever the specials are good. */
export function sensibleSplit(action: number, attacks: readonly Attack[]): Piles {
  const weights = piles(8, 5, 4);
  for (const { special, kind, cost, damage, movesLost } of attacks) {
    if (special && damage + 2 * movesLost >= 2 * cost) shift(weights, kind, 2);
  }
  return apportion(action, weights);
}

function within(most: number, figure: number): number {
  return clamp(Math.round(figure), 1, most);
}

/** A sheet with new figures that is still a legal one: the split follows the action, and so does a gang's energy. */
export function refigured(sheet: Sheet, change: Partial<Pick<Sheet, 'rank' | 'energy' | 'action'>>): Sheet {
  const { rank = sheet.rank } = change;
  const action = within(MAX_ACTION, change.action ?? sheet.action);
  const energy = rank === 'gang' ? 2 * action : within(MAX_ENERGY, change.energy ?? sheet.energy);
  return { ...sheet, rank, action, energy, split: apportion(action, sheet.split) };
}
