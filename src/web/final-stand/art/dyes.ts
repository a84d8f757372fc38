import { type Costume, DYES as DYE_NAMES } from '../../../games/final-stand/model/index.ts';
import { GOLD, VERMILION } from './ink.ts';

export const DYES: Record<NonNullable<Costume['coat']>, string> = {
  black: '#2b2326',
  white: '#fbf6ea',
  grey: '#8f8a85',
  red: VERMILION,
  crimson: '#861b22',
  orange: '#ee7f24',
  gold: GOLD,
  green: '#3f7a3c',
  jade: '#6fb59a',
  teal: '#1f7f80',
  ice: '#bfe3f0',
  blue: '#2a72b0',
  indigo: '#343c7c',
  purple: '#6b3a8c',
  pink: '#f08fb0',
  brown: '#7d5030',
};

/** The dye that is most like a colour such as `#7fd4f2`. */
export function nearestDye(colour: string): keyof typeof DYES {
  const channel = (hex: string, place: number): number => Number.parseInt(hex.slice(place, place + 2), 16);
  const gap = (dye: keyof typeof DYES): number =>
    Math.hypot(...[1, 3, 5].map((place) => channel(DYES[dye], place) - channel(colour, place)));
  return DYE_NAMES.reduce((best, dye) => (gap(dye) < gap(best) ? dye : best));
}

export const SKINS: Record<NonNullable<Costume['skin']>, string> = {
  pale: '#f8dfc4',
  fair: '#f0c08c',
  tan: '#dba06a',
  brown: '#b97c4e',
  dark: '#8a5636',
  ghost: '#dfeaf0',
  stone: '#a5a296',
  brass: '#d3a23e',
  sea: '#7dbfae',
};

export const WOOD = '#8a5a2b';
export const STRAW = '#e2bd68';
export const STEEL = '#cfd9de';

/** The colours in which someone's things are drawn. */
export interface Colours {
  coat: string;
  trim: string;
  /** Of the sash, and of whatever is meant to catch the eye. */
  accent: string;
  skin: string;
  hairColour: string;
}
