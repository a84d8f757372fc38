import type { Sheet } from '../../../games/final-stand/model/sheet.ts';
import { HAIR, type Hair } from './heads.ts';
import { chosenBy, GOLD, PAPER, VERMILION } from './ink.ts';
import { type Livery, liveryOf } from './liveries.ts';
import { PROPS, type Prop } from './props.ts';

/** As much of a sheet as it takes to draw someone. */
export type Likeness = Pick<Sheet, 'name' | 'rank' | 'stereotype' | 'style' | 'form'>;

export interface Costume {
  cut: 'jacket' | 'vest' | 'robe';
  coat: string;
  trim: string;
  trousers: string;
  sash: string;
  skin: string;
  hair: Hair;
  hairColour: string;
  /** How broad the body is: 1 is ordinary. */
  girth: number;
  prop: Prop;
  livery: Livery;
}

const SOOT = '#2b2326';
const HEROINES =
  /\b(emma|mei|lotus|yuka|akiko|cherry|sister|auntie|madam|widow|grandmother|peony|lady|empress|princess|queen|nun|abbess|mother|miss|mistress|dowager|duchess|countess|daughter)\b/i;
const GIRTHS: Record<string, number> = { Panda: 1.25, Fighter: 1.1, Tiger: 1.08, Crane: 0.92, Mantis: 0.92 };

/** The style dyes the clothes, the stereotype brings a prop, and the name settles the rest. Villains wear black. */
export function costumeOf({ name, rank, stereotype, style, form }: Likeness): Costume {
  const livery = liveryOf(style ?? name);
  const villain = stereotype === null;
  const prop = PROPS.get(stereotype ?? rank) ?? {};
  const heroine = HEROINES.test(name);
  const { bun, braid, mane, shag, topknot, spikes, shaven } = HAIR;
  const hair = chosenBy(`${name} hair`, heroine ? [bun, braid, mane] : [shag, topknot, braid, spikes, shaven]);
  const build = rank === 'boss' ? 1.2 : (GIRTHS[form ?? ''] ?? 1);
  return {
    cut: rank === 'boss' ? 'robe' : chosenBy(`${name} cut`, ['jacket', heroine ? 'robe' : 'vest', 'robe', 'jacket']),
    coat: villain ? SOOT : livery.cloth,
    trim: villain ? livery.glow : PAPER,
    trousers: villain ? livery.cloth : SOOT,
    sash: villain || livery.warm ? GOLD : VERMILION,
    skin: chosenBy(`${name} skin`, ['#f0c08c', '#e3a872', '#cf9160', '#f5cfa4', '#a86c44']),
    hair,
    hairColour: rank === 'boss' ? chosenBy(name, ['#ece6da', '#1a1210']) : '#1a1210',
    girth: build * (heroine ? 0.9 : 1),
    prop,
    livery,
    ...prop.wears,
  };
}
