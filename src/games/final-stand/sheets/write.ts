import { stringify } from 'yaml';
import { same } from '../../../engine/json.ts';
import { catalogueOf, specialsOf } from '../characters/character.ts';
import type { Content } from '../model/content.ts';
import { type Attack, type Defence, type Sheet, SOURCES } from '../model/sheet.ts';
import { usualSheet } from './read.ts';
import { namesIn } from './way.ts';

/** YAML that `readFighter` reads back as the same sheet. It leaves out whatever follows from the Way. */
export function writeFighter(sheet: Sheet, content: Content): string {
  const { name, rank, stereotype, style, form, energy, action, split } = sheet;
  const usual = usualSheet({ stereotype, style, form }, content);
  const names = namesIn(content);
  const character = rank === 'fighter' && SOURCES.every((source) => names[source].includes(sheet[source] ?? ''));
  const unusual = <Key extends keyof Sheet>(key: Key): Sheet[Key] | undefined =>
    same(sheet[key], usual[key]) ? undefined : sheet[key];
  const retrained = !character || unusual('attacks') || unusual('defences');

  const fields = {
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
    skills: unusual('skills'),
    ...(retrained && techniques(sheet, content)),
    look: unusual('look'),
  };
  return stringify(fields, { lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false });
}

/** Only the specials, unless the basic techniques have been changed. One that is as it is known goes by its name. */
function techniques(sheet: Sheet, content: Content): Record<string, unknown[]> {
  const { basic } = content;
  const catalogue = catalogueOf(content);
  const known = [...basic.attacks, ...catalogue.attacks, ...basic.defences, ...catalogue.defences];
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
