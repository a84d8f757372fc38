import type { Costume, Sheet } from '../../../games/final-stand/model/index.ts';
import { ACCESSORIES, CARRIED } from './belongings.ts';
import { type Colours, DYES, nearestDye, SKINS } from './dyes.ts';
import { HAIR, type Hair } from './heads.ts';
import { FEATURES, HEADGEAR, MARKINGS } from './headwear.ts';
import { chosenBy, GOLD, INK, PAPER, type Patch, VERMILION } from './ink.ts';
import { type Livery, liveryOf } from './liveries.ts';

/** As much of a sheet as it takes to draw someone. */
export type Likeness = Pick<
  Sheet,
  'name' | 'rank' | 'stereotype' | 'style' | 'form' | 'costume' | 'portrait' | 'temperament'
>;

interface Build {
  /** How broad the body is, how tall, and how large the head on it. 1 is ordinary. */
  girth: number;
  stature: number;
  headSize: number;
  /** Degrees by which the back is bent. */
  stoop: number;
}

/** A costume with nothing left out, as shapes and inks. */
export interface Outfit extends Colours, Build {
  cut: NonNullable<Costume['cut']>;
  trousers: string;
  hair: Hair;
  /** Each is drawn from its own joint: the head's centre, the neck, the rear wrist. */
  markings: Patch[];
  head: Patch[];
  chest: Patch[];
  back: Patch[];
  held: Patch[];
  cape: string | null;
  /** There are two of them. */
  twin: boolean;
  livery: Livery;
}

const BUILDS: Record<NonNullable<Costume['build']>, Partial<Build>> = {
  child: { girth: 0.92, stature: 0.64, headSize: 1.4 },
  slight: { girth: 0.86, stature: 0.96 },
  ordinary: {},
  tall: { girth: 0.9, stature: 1.1, headSize: 0.94 },
  broad: { girth: 1.24 },
  stout: { girth: 1.46, stature: 0.94, headSize: 1.1 },
  giant: { girth: 1.44, stature: 1.12, headSize: 0.9 },
  stooped: { girth: 0.92, stature: 0.88, headSize: 1.1, stoop: 16 },
};
const GIRTHS = new Map(Object.entries({ Panda: 1.25, Fighter: 1.1, Tiger: 1.08, Crane: 0.92, Mantis: 0.92 }));
/** A boss looms, though never so far that its head leaves the stage. */
const BOSS = { looms: 1.13, tallest: 1.14 };

/** What marks a stereotype out. Opponents, who have none, go by rank unless they have a costume of their own. */
const STOCK = new Map(
  Object.entries<Costume>({
    'Street Bum': { cut: 'rags', carries: 'gourd' },
    'Snooty Aristocrat': { cut: 'robe', hair: 'braid', headgear: 'skullcap', carries: 'fan' },
    'Quiet Mystic': { cut: 'robe', hair: 'shaven', wears: ['beads'] },
    'Old Master': {
      build: 'slight',
      hair: 'topknot',
      hairColour: 'white',
      face: ['long beard', 'long brows'],
      carries: 'staff',
    },
    'Simple Peasant': { hair: 'braid', headgear: 'straw hat' },
    'Grizzled Soldier': { hair: 'spikes', hairColour: 'grey', face: ['eyepatch'], wears: ['bandolier'] },
    'Cheeky Siblings': { build: 'slight', headgear: 'headband' },
    'Towering Ox': { cut: 'vest', build: 'giant' },
    'Smooth Operator': { face: ['dark glasses'] },
    'Laughing Joker': { hair: 'shag', headgear: 'nightcap' },
    'Mysterious Stranger': { hair: 'shaven', headgear: 'hood', wears: ['cape'] },
    'Cocky Perfectionist': { cut: 'jacket', coat: 'white', trousers: 'white', headgear: 'headband' },
    'Good-at-Heart Rogue': { wears: ['scarf'], carries: 'coin' },
    'Reformed Villain': { wears: ['cape'] },
    gang: { face: ['veil'] },
    boss: { cut: 'robe', build: 'broad', headgear: 'plumes', wears: ['cape', 'medallion'] },
    fighter: { face: ['scar'] },
  }),
);

export const HEROINES =
  /\b(emma|mei|lotus|yuka|akiko|cherry|sister|auntie|madam|widow|grandmother|peony|lady|empress|princess|queen|nun|abbess|mother|miss|mistress|dowager|duchess|countess|daughter|granny|aunt|mrs|nurse|jasmine|pearl|iris|rose|nightingale|su lin)\b/i;

/** What someone wears wherever neither they nor their name has a say. */
function wornBy({ rank, stereotype, costume }: Likeness): Costume {
  return { ...STOCK.get(stereotype ?? (costume ? '' : rank)), ...costume };
}

/** The parts that the name settles, unless they are worn already. */
function namedParts(
  { name, rank }: Likeness,
  worn: Costume,
): { [Part in 'cut' | 'skin' | 'hair']: NonNullable<Costume[Part]> } & Pick<Costume, 'hairColour'> {
  const heroine = HEROINES.test(name);
  const mayBeHoary = rank === 'boss' && !worn.hair;
  return {
    cut: worn.cut ?? chosenBy(`${name} cut`, ['jacket', heroine ? 'robe' : 'vest', 'robe', 'jacket']),
    skin: worn.skin ?? chosenBy(`${name} skin`, ['fair', 'tan', 'tan', 'fair', 'brown']),
    hair:
      worn.hair ??
      chosenBy<keyof typeof HAIR>(
        `${name} hair`,
        heroine ? ['bun', 'braid', 'mane'] : ['shag', 'topknot', 'braid', 'spikes', 'shaven'],
      ),
    hairColour: worn.hairColour ?? (mayBeHoary ? chosenBy(name, ['white', undefined]) : undefined),
  };
}

/** The style dyes the clothes, and villains wear black. */
function coloursOf(likeness: Likeness, worn: Costume, livery: Livery): Colours {
  const { skin, hairColour } = namedParts(likeness, worn);
  const villain = likeness.stereotype === null;
  const trim = worn.trim && DYES[worn.trim];
  const warm = worn.coat ? ['red', 'crimson', 'orange'].includes(worn.coat) : villain || livery.warm;
  return {
    coat: worn.coat ? DYES[worn.coat] : villain ? DYES.black : livery.cloth,
    trim: trim ?? (villain ? livery.glow : PAPER),
    accent: trim ?? (warm ? GOLD : VERMILION),
    skin: SKINS[skin],
    hairColour: hairColour ? DYES[hairColour] : INK,
  };
}

function buildOf({ rank, form }: Likeness, { build }: Costume, heroine: boolean): Build {
  const girth = build ? 1 : (GIRTHS.get(form ?? '') ?? 1) * (heroine ? 0.9 : 1);
  const own = { girth, stature: 1, headSize: 1, stoop: 0, ...BUILDS[build ?? 'ordinary'] };
  return rank === 'boss' ? { ...own, stature: Math.min(BOSS.tallest, own.stature * BOSS.looms) } : own;
}

/** Someone's own costume comes first, then their stereotype's, and the name settles the rest. */
export function outfitOf(likeness: Likeness): Outfit {
  const { name, stereotype, style } = likeness;
  const worn = wornBy(likeness);
  const { face = [], wears = [], headgear = 'none', carries } = worn;
  const livery = liveryOf(style ?? name);
  const colours = coloursOf(likeness, worn, livery);
  const { cut, hair } = namedParts(likeness, worn);
  const accessories = wears.map((each) => ACCESSORIES[each](colours));
  const inBlack = stereotype === null && !worn.coat;
  return {
    ...colours,
    ...buildOf(likeness, worn, HEROINES.test(name)),
    cut,
    trousers: worn.trousers
      ? DYES[worn.trousers]
      : inBlack
        ? livery.cloth
        : worn.cut === 'suit'
          ? colours.coat
          : DYES.black,
    hair: HAIR[hair],
    markings: face.flatMap((each) => MARKINGS[each]?.(colours) ?? []),
    head: [...face.flatMap((each) => FEATURES[each]?.(colours) ?? []), ...HEADGEAR[headgear](colours)],
    chest: accessories.flatMap(({ chest = [] }) => chest),
    back: accessories.flatMap(({ back = [] }) => back),
    held: carries ? CARRIED[carries](colours) : [],
    cape: wears.includes('cape') ? (worn.trim ? colours.trim : stereotype ? '#39404d' : '#7d1418') : null,
    twin: stereotype === 'Cheeky Siblings',
    livery,
  };
}

/**
 * How someone is drawn now, with every part spelled out, so that neither a new name nor a new stereotype changes it.
 * Only a style still dyes whatever has no dye of its own.
 */
export function costumeOf(likeness: Likeness): Costume {
  const worn = wornBy(likeness);
  const { hairColour = 'black', ...named } = namedParts(likeness, worn);
  const { girth, coat, trim, trousers } = outfitOf(likeness);
  const dyes = { coat: nearestDye(coat), trim: nearestDye(trim), trousers: nearestDye(trousers) };
  return {
    ...(likeness.style === null && dyes),
    build: girth < 0.93 ? 'slight' : girth > 1.12 ? 'broad' : 'ordinary',
    headgear: 'none',
    face: [],
    wears: [],
    carries: 'nothing',
    ...worn,
    ...named,
    hairColour,
  };
}
