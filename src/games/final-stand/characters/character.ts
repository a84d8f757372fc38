import { InputError } from '../../../engine/errors.ts';
import type { Random } from '../../../engine/random.ts';
import { bare, noSuch } from '../../../engine/text/words.ts';
import type { Content } from '../model/content.ts';
import type { Attack, Defence, Look, Piles, Sheet } from '../model/sheet.ts';
import { total } from './piles.ts';
import { sensibleSplit } from './split.ts';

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
  /** The player's own quirk, in place of the stereotype's first (0) or second (1). */
  quirk?: { replaces: 0 | 1; name: string } | undefined;
}

export interface Specials {
  attacks: Attack[];
  defences: Defence[];
}

export const OWN_QUIRK = { chi: 3, uses: 2 };

/** Throws an `InputError` for an unknown name or a split that does not add up. */
export function makeCharacter(recipe: CharacterRecipe, content: Content): Sheet {
  const style = named('style', recipe.style, content.styles);
  const form = named('form', recipe.form, content.forms);
  const stereotype = recipe.stereotype === null ? null : named('stereotype', recipe.stereotype, content.stereotypes);
  const action = style.action + form.action;
  const attacks = [...content.basic.attacks, ...style.attacks, ...form.attacks];
  const { split = sensibleSplit(action, attacks), quirk, look } = recipe;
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
    quirks: (stereotype?.quirks ?? []).map((given, index) =>
      index === quirk?.replaces ? { name: quirk.name, ...OWN_QUIRK } : given,
    ),
    skills: { stereotype: stereotype?.skills ?? [], style: style.skills, form: form.skills },
    look: {
      general: look?.general ?? '',
      stereotype: look?.stereotype ?? stereotype?.cue ?? '',
      style: look?.style ?? style.cue,
      form: look?.form ?? form.cue,
    },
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
  const draw = (table: string[]): string => {
    const free = table.filter((name) => !taken.includes(name));
    return random.pick(free.length > 0 ? free : table);
  };
  return `${draw([...names.male, ...names.female])} ${draw(names.last)}`;
}

export function specialsOf({ attacks, defences }: Specials): Specials {
  return { attacks: attacks.filter(({ special }) => special), defences: defences.filter(({ basic }) => !basic) };
}

/** The specials of every style and form. */
export function catalogueOf({ styles, forms }: Content): Specials {
  const schools = [...styles, ...forms];
  return { attacks: schools.flatMap(({ attacks }) => attacks), defences: schools.flatMap(({ defences }) => defences) };
}

/** The entry of that name, or an `InputError` that suggests one. */
export function named<T extends { name: string }>(what: string, typed: string, entries: readonly T[]): T {
  const found = entries.find(({ name }) => name === typed) ?? entries.find(({ name }) => bare(name) === bare(typed));
  if (found) return found;
  const names = entries.map(({ name }) => name);
  throw new InputError(noSuch(what, typed, names));
}
