import type { Costume, Speaker } from '../../../games/final-stand/model/index.ts';
import { chosenBy } from './ink.ts';
import { HEROINES, type Likeness } from './outfit.ts';

const ELDERLY: Costume = { build: 'stooped', hairColour: 'white', face: ['wrinkles'] };

/** What a name gives away of someone's age or trade. Where several fit, the later has the last word. */
const CALLINGS: readonly [RegExp, Costume][] = [
  [/\b(master|professor|sage)\b/i, { cut: 'robe', hair: 'topknot', hairColour: 'grey', face: ['long beard'] }],
  [/\b(widow|auntie|aunt|mrs|madam|mother)\b/i, { hair: 'bun', hairColour: 'grey' }],
  [/\b(uncle|dumpling)\b/i, { build: 'stout', face: ['moustache'] }],
  [/\b(cook|chef)\b/i, { cut: 'apron', build: 'stout', carries: 'ladle' }],
  [/\b(barber|tailor|nurse)\b/i, { cut: 'apron' }],
  [/\b(doctor|healer)\b/i, { cut: 'robe', face: ['spectacles'], carries: 'gourd' }],
  [/\b(clerk|scribe)\b/i, { headgear: 'skullcap', face: ['spectacles'], carries: 'abacus' }],
  [/\b(judge|magistrate)\b/i, { cut: 'gown', headgear: 'official', carries: 'scroll' }],
  [/\b(sergeant|captain|inspector|postman)\b/i, { cut: 'jacket', headgear: 'cap' }],
  [/\b(ferryman|boatman|fisherman)\b/i, { headgear: 'straw hat', carries: 'oar' }],
  [/\b(abbot|abbess|monk|nun|brother)\b/i, { cut: 'robe', coat: 'orange', hair: 'shaven', wears: ['beads'] }],
  [/\b(painter|poet)\b/i, { carries: 'brush' }],
  [/\b(granny|grandmother)\b/i, { ...ELDERLY, hair: 'bun' }],
  [/\b(old|grandfather)\b/i, { ...ELDERLY, carries: 'staff' }],
  [/\b(little|baby|sprout|mei-mei)\b/i, { build: 'child', hair: 'pigtails' }],
];

/** Someone with a name and no sheet. With no costume either, they wear what the name suggests. */
export function extra({ name, costume, portrait }: Speaker): Likeness {
  const plain: Costume = {
    coat: chosenBy(`${name} coat`, ['brown', 'indigo', 'jade', 'teal', 'green']),
    trim: 'white',
    cut: HEROINES.test(name) ? 'gown' : chosenBy(name, ['jacket', 'robe']),
    hair: HEROINES.test(name) ? chosenBy(name, ['bun', 'mane', 'bob']) : chosenBy(name, ['topknot', 'braid', 'shag']),
  };
  const suggested = CALLINGS.filter(([words]) => words.test(name)).map(([, calling]) => calling);
  const worn: Costume = Object.assign(plain, ...(costume ? [costume] : suggested));
  return { name, rank: 'fighter', stereotype: null, style: null, form: null, costume: worn, portrait };
}
