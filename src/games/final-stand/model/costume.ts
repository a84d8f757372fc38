import { z } from 'zod';

/** A `suit` has lapels and a tie, a `gown` reaches the floor, and `bare` is stripped to the waist. */
export const CUTS = ['jacket', 'vest', 'robe', 'gown', 'armour', 'suit', 'apron', 'rags', 'bare'] as const;

export const DYES = [
  'black',
  'white',
  'grey',
  'red',
  'crimson',
  'orange',
  'gold',
  'green',
  'jade',
  'teal',
  'ice',
  'blue',
  'indigo',
  'purple',
  'pink',
  'brown',
] as const;

/** The last four are for spirits, statues and machines. */
export const SKINS = ['pale', 'fair', 'tan', 'brown', 'dark', 'ghost', 'stone', 'brass', 'sea'] as const;
export const BUILDS = ['child', 'slight', 'ordinary', 'tall', 'broad', 'stout', 'giant', 'stooped'] as const;

export const HAIRSTYLES = [
  'shag',
  'topknot',
  'braid',
  'spikes',
  'shaven',
  'bun',
  'mane',
  'slicked',
  'quiff',
  'bob',
  'pigtails',
  'wild',
] as const;

/** An `official` hat has two stiff wings, a `cap` is peaked, and a `basket` hides the whole head. */
export const HEADGEAR = [
  'none',
  'headband',
  'straw hat',
  'skullcap',
  'nightcap',
  'hood',
  'official',
  'crown',
  'plumes',
  'helmet',
  'horns',
  'cap',
  'trilby',
  'headscarf',
  'flower',
  'basket',
  'halo',
] as const;

/** A `veil` covers nose and mouth, a `mask` is blank and covers everything, and `paint` is the opera's. */
export const FEATURES = [
  'moustache',
  'long moustache',
  'beard',
  'long beard',
  'long brows',
  'wrinkles',
  'lipstick',
  'scar',
  'eyepatch',
  'spectacles',
  'dark glasses',
  'blindfold',
  'veil',
  'mask',
  'demon mask',
  'paint',
] as const;

/** Worn over the clothes. */
export const ACCESSORIES = ['cape', 'fur', 'beads', 'scarf', 'medallion', 'bandolier', 'flags', 'key'] as const;

export const CARRIED = [
  'nothing',
  'staff',
  'sword',
  'spear',
  'cleaver',
  'hammer',
  'chain',
  'hook',
  'fan',
  'parasol',
  'lantern',
  'gourd',
  'teapot',
  'ladle',
  'broom',
  'oar',
  'scroll',
  'brush',
  'abacus',
  'pipe',
  'flute',
  'bell',
  'coin',
  'flame',
] as const;

/** Of features, and of accessories. */
export const MAX_ORNAMENTS = 3;

/** How someone is drawn. Whatever is left out follows from the name and the Way. */
export const costumeSchema = z
  .object({
    cut: z.enum(CUTS),
    coat: z.enum(DYES),
    /** The colour of cuffs, sash, headgear and cape. */
    trim: z.enum(DYES),
    trousers: z.enum(DYES),
    skin: z.enum(SKINS),
    build: z.enum(BUILDS),
    hair: z.enum(HAIRSTYLES),
    hairColour: z.enum(DYES),
    headgear: z.enum(HEADGEAR),
    /** Drawn in this order, each over the last. */
    face: z.array(z.enum(FEATURES)).max(MAX_ORNAMENTS),
    wears: z.array(z.enum(ACCESSORIES)).max(MAX_ORNAMENTS),
    carries: z.enum(CARRIED),
  })
  .partial();
export type Costume = z.infer<typeof costumeSchema>;
