import type { Costume } from './costume.ts';
import { HAIR } from './heads.ts';
import { GOLD, INK, PAPER, VERMILION } from './ink.ts';

/** A shape and its colour. */
export type Patch = readonly [path: string, fill: string];

/** What marks a stereotype out. Each part is drawn from its own joint: the head's centre, the rear wrist, the neck. */
export interface Prop {
  head?: Patch[];
  held?: Patch[];
  chest?: Patch[];
  cape?: string;
  /** There are two of them. */
  twin?: boolean;
  wears?: Partial<Pick<Costume, 'cut' | 'coat' | 'trousers' | 'hair' | 'hairColour' | 'girth'>>;
}

function band(fill: string): Patch[] {
  return [
    ['M-14-9Q-26-20-42-12Q-28-13-16-6Q-28-6-38 3Q-24-1-13-4Z', fill],
    ['M-15-10Q0-16 14-12L14.5-7.5Q0-11-15-4Z', fill],
  ];
}

function bead(x: number, y: number, radius: number, fill: string): Patch {
  return [
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`,
    fill,
  ];
}

const WOOD = '#8a5a2b';
const SNOW = '#f4efe4';

/** By stereotype; opponents, who have none, go by rank. */
export const PROPS = new Map<string, Prop>(
  Object.entries<Prop>({
    'Street Bum': {
      held: [
        ['M5-26h6v14h-6Z', '#3f7a3c'],
        ['M0-14L4-11L8-15L12-11L16-14L17 20H-1Z', '#c9a06a'],
      ],
      chest: [['M-14 26l11-2l2 11l-11 2Z', '#c9a06a']],
    },
    'Snooty Aristocrat': {
      held: [
        ['M8 0L-16-30Q10-52 38-26Z', PAPER],
        ['M-10-24L-16-30Q10-52 38-26L31-20Q10-40-10-24Z', VERMILION],
      ],
      head: [['M-14-11C-12-27 11-27 14-12Z', '#25304f'], bead(0, -26, 3, VERMILION)],
      wears: { cut: 'robe', hair: HAIR.braid },
    },
    'Quiet Mystic': {
      chest: [-13, -10, -4, 3, 10, 15, 17].map((x) => bead(x, 30 - (x - 2) ** 2 / 9, 3.6, WOOD)),
      head: [bead(9, -11, 1, VERMILION)],
      wears: { cut: 'robe', hair: HAIR.shaven },
    },
    'Old Master': {
      held: [['M5-26Q-4-38 8-40Q18-38 12-24L11 64H7Z', WOOD]],
      head: [
        ['M0 8Q8 5 15 8Q18 26 2 44Q6 30 0 20Z', SNOW],
        ['M13-5Q4-13-5-5L-7 3Q2-7 13-3Z', SNOW],
      ],
      wears: { hair: HAIR.topknot, hairColour: SNOW, girth: 0.9 },
    },
    'Simple Peasant': {
      head: [
        ['M-34-5L-2-30L34-11Q0-5-34-5Z', '#e2bd68'],
        ['M-34-5L-2-30L-12-6Z', '#bd9444'],
      ],
      wears: { hair: HAIR.braid },
    },
    'Grizzled Soldier': {
      head: [['M-13-11L13-3L12 3Q6 6 3 0L3-4L-13-9Z', INK]],
      chest: [['M-20 6L-13 2L17 46L10 50Z', WOOD]],
      wears: { hair: HAIR.spikes, hairColour: '#8f8a85' },
    },
    'Cheeky Siblings': { head: band(VERMILION), twin: true, wears: { girth: 0.88 } },
    'Towering Ox': { wears: { cut: 'vest', girth: 1.42 } },
    'Smooth Operator': {
      head: [
        ['M-6-4L17-4L16 2Q13 4 11 0Q9 5 3 4L1-2L-6-2Z', INK],
        ['M4-2.5H9L5 2Z', '#9fe3f5'],
      ],
    },
    'Laughing Joker': {
      head: [['M14-10C12-32-14-38-32-16Q-20-22-15-5Q0-13 14-10Z', VERMILION], bead(-33, -12, 4, GOLD)],
      wears: { hair: HAIR.shag },
    },
    'Mysterious Stranger': {
      head: [['M20-6C14-28-10-26-26-18Q-18-8-20 6Q-18 20 2 21Q-8 6 0-4Q10-8 20-6Z', '#39404d']],
      cape: '#39404d',
      wears: { hair: HAIR.shaven },
    },
    'Cocky Perfectionist': { head: band(PAPER), wears: { cut: 'jacket', coat: '#fffdf6', trousers: '#fffdf6' } },
    'Good-at-Heart Rogue': {
      held: [bead(10, -26, 7, GOLD), ['M9-27h2v2h-2Z', INK]],
      chest: [['M-11-3Q2 4 13-3L14 5L4 17L-10 5Q-26 12-40 4Q-24 4-11-3Z', VERMILION]],
    },
    'Reformed Villain': { chest: [['M-8 6L-27-22L-12-10Z', VERMILION]], cape: '#221a1d' },
    gang: { head: [['M-10 2L17 3L14 14L7 25L-7 12Q-18 16-26 12Q-16 9-10 2Z', VERMILION]], wears: { girth: 0.95 } },
    boss: {
      head: [
        ['M0-20Q-14-62-58-52Q-20-54-4-18ZM4-20Q2-70-36-72Q-4-62 0-18Z', VERMILION],
        ['M-15-8Q-12-20-2-21L5-31L9-20L15-18L14-11Q0-15-15-8Z', GOLD],
        bead(6, -19, 2.4, VERMILION),
      ],
      chest: [bead(3, 27, 7, GOLD)],
      cape: '#7d1418',
    },
    fighter: { head: [['M3-12L5-12L9 8L8 8Z', '#a8422e']] },
  }),
);
