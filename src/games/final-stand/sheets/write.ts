import { stringify } from 'yaml';
import { same } from '../../../engine/json.ts';
import type { Content } from '../model/content.ts';
import { type Attack, type Defence, type Sheet, SOURCES } from '../model/sheet.ts';
import { namesIn, specialsOf, techniquesIn } from '../rules/characters/character.ts';
import { usualSheet } from './read.ts';

/** YAML that `readFighter` reads back as the same sheet. It leaves out whatever follows from the Way. */
export function writeFighter(sheet: Sheet, content: Content): string {
  return stringify(fighterFields(sheet, content), { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false });
}

export function fighterFields(sheet: Sheet, content: Content): Record<string, unknown> {
  const { name, rank, stereotype, style, form, energy, action, split } = sheet;
  const names = namesIn(content);
  const character = rank === 'fighter' && SOURCES.every((source) => names[source].includes(sheet[source] ?? ''));
  const usual = usualSheet({ stereotype, style, form }, !character, content);
  const unusual = <Key extends keyof Sheet>(key: Key): Sheet[Key] | undefined =>
    same(sheet[key], usual[key]) ? undefined : sheet[key];
  const retrained = !character || unusual('attacks') || unusual('defences');

  return {
    game: 'final-stand',
    name,
    rank: character ? undefined : rank,
    stereotype: stereotype ?? undefined,
    style: style ?? undefined,
    form: form ?? undefined,
    energy: character ? unusual('energy') : energy,
    action: character ? unusual('action') : action,
    split,
    chi: unusual('chi'),
    haze: unusual('haze'),
    ability: unusual('ability') === null ? 'none' : unusual('ability'),
    quirks: unusual('quirks'),
    skills: changes(sheet.skills, usual.skills),
    ...(retrained && techniques(sheet, content)),
    look: changes(sheet.look, usual.look),
    costume: sheet.costume,
    portrait: sheet.portrait,
    temperament: sheet.temperament,
    reversal: sheet.reversal,
  };
}

/** The entries that are not as usual, if there are any. */
function changes(given: Record<string, unknown>, usual: Record<string, unknown>): object | undefined {
  const changed = Object.entries(given).filter(([key, value]) => !same(value, usual[key]));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Only the specials, unless the basic techniques have been changed. One that is as it is known goes by its name. */
function techniques(sheet: Sheet, content: Content): Record<string, unknown[]> {
  const { basic } = content;
  const known = techniquesIn(content);
  const written = (technique: Attack | Defence): unknown => {
    const namesake = known.find(({ name }) => name === technique.name);
    return same(technique, namesake) ? technique.name : technique;
  };
  const { attacks, defences } = specialsOf(sheet);
  const usualBasics =
    same(sheet.attacks, [...basic.attacks, ...attacks]) && same(sheet.defences, [...basic.defences, ...defences]);
  return usualBasics
    ? { specials: [...attacks, ...defences].map(written) }
    : { attacks: sheet.attacks.map(written), defences: sheet.defences.map(written) };
}
