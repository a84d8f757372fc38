import type { Costume } from '../../../games/final-stand/model/index.ts';
import { type Colours, DYES, STEEL, STRAW, WOOD } from './dyes.ts';
import { box, GOLD, INK, oval, PAPER, type Patch, range, VERMILION } from './ink.ts';

/** Drawn from the neck, over the chest and behind the back. A cape hangs by itself, so the figure draws that. */
type Accessory = (colours: Colours) => { chest?: Patch[]; back?: Patch[] };

export const ACCESSORIES: Record<NonNullable<Costume['wears']>[number], Accessory> = {
  cape: ({ accent }) => ({ back: [['M-8 8L-28-20L-8-9L14 4Z', accent]] }),
  fur: () => ({
    chest: [
      [
        'M-10-7L-22-6L-21-1L-31 3L-26 8L-29 16L-19 15L-15 22L-8 16L4 24L12 16L21 19L21 11L28 7L21 2L20-5L10-4L3 9Z',
        '#eee4d0',
      ],
    ],
  }),
  beads: () => ({ chest: [-13, -10, -4, 3, 10, 15, 17].map((x) => [oval(x, 30 - (x - 2) ** 2 / 9, 3.6), WOOD]) }),
  scarf: ({ accent }) => ({
    chest: [['M-11-3Q2 4 13-3L14 5L4 17L-10 5Z', accent]],
    back: [['M-8-4Q-30 2-58-12L-52-3L-60 3Q-30 14-8 5Z', accent]],
  }),
  medallion: () => ({
    chest: [
      ['M-8 1L3 22L12 1L3 23Z', GOLD],
      [oval(3, 27, 7), GOLD],
    ],
  }),
  bandolier: () => ({
    chest: [
      ['M-20 6L-13 2L17 46L10 50Z', WOOD],
      [
        range(4)
          .map((place) => oval(-10 + place * 6, 14 + place * 8.6, 1.8))
          .join(''),
        GOLD,
      ],
    ],
  }),
  flags: ({ accent }) => ({
    back: [
      ['M-8 30L-56-26h1ZM-6 30L-32-52h1ZM6 30L30-46h1Z', INK],
      ['M-56-26L-80 2L-38-5ZM-32-52L-62-32L-24-26ZM30-46L54-22L22-21Z', accent],
    ],
  }),
  key: () => ({
    back: [
      [box(-44, 23, 26, 6) + oval(-50, 14, 9, 12) + oval(-50, 38, 9, 12), GOLD],
      [oval(-51, 13, 2.4, 4) + oval(-51, 39, 2.4, 4), INK],
    ],
  }),
};

const POLE = 'M6-72h4V84H6Z';
const GRIP = 'M6-22h4V14H6Z';

/** Drawn upright from the hand, which closes on the point (8, 0). */
export const CARRIED: Record<NonNullable<Costume['carries']>, (colours: Colours) => Patch[]> = {
  nothing: () => [],
  staff: () => [['M5-46Q-4-58 8-60Q18-58 12-44L11 84H7Z', WOOD]],
  sword: ({ accent }) => [
    ['M5-12L4-70L9-82L12-68L11-12Z', STEEL],
    [box(-1, -13, 18, 4) + box(6, -9, 4, 22), GOLD],
    ['M8 13Q0 22 2 36L10 32Q6 22 8 13Z', accent],
  ],
  spear: () => [
    [POLE, WOOD],
    ['M8-102L14-80L8-70L2-80Z', STEEL],
    ['M8-72Q-4-64-2-52L8-58L17-52Q19-64 8-72Z', VERMILION],
  ],
  cleaver: () => [
    [GRIP, WOOD],
    ['M5-14V-52H28Q31-32 28-14Z', STEEL],
    [oval(11, -46, 1), INK],
  ],
  hammer: () => [
    ['M6-44h4V24H6Z', WOOD],
    ['M-12-62H28L31-51L28-40H-12L-15-51Z', '#7d8a94'],
  ],
  chain: () => [
    ...range(6).map((link): Patch => [oval(8 - link ** 2 / 3, 6 + link * 8, 3, 5), STEEL]),
    [oval(-3, 58, 9), '#565c66'],
  ],
  hook: () => [
    ['M6-14V-30C-12-36-8-62 10-62Q26-60 24-40Q20-55 10-56C-2-54-2-38 11-34V-14Z', STEEL],
    [GRIP, WOOD],
  ],
  fan: ({ accent }) => [
    ['M8 0L-16-30Q10-52 38-26Z', PAPER],
    ['M-10-24L-16-30Q10-52 38-26L31-20Q10-40-10-24Z', accent],
  ],
  parasol: ({ accent }) => [
    ['M7-104h2V14H7Z', WOOD],
    ['M-40-78Q-22-102 8-104Q38-102 56-78Q8-86-40-78Z', accent],
    ['M8-104L-8-82H22Z', PAPER],
  ],
  lantern: () => [
    [box(7.5, 0, 1, 54) + box(1, 14, 14, 32), INK],
    [oval(8, 30, 15, 13), '#f2672e'],
    [oval(8, 30, 6, 12), '#ffd970'],
  ],
  gourd: () => [
    [box(6, -20, 4, 8), WOOD],
    [oval(8, -6, 8) + oval(8, 15, 14), '#d9953c'],
  ],
  teapot: () => [
    ['M18 22L33 8L35 10L22 28ZM-2 14Q8-10 18 14Q8-6-2 14Z', DYES.white],
    [oval(8, 22, 14, 11), DYES.white],
    [oval(8, 22, 4), DYES.blue],
  ],
  ladle: () => [
    ['M7-44h2V16H7Z', STEEL],
    [oval(8, -50, 9, 11), STEEL],
  ],
  broom: () => [
    ['M6-54h4V50H6Z', WOOD],
    ['M3 44H13L24 86L14 82L8 87L1 82L-8 86Z', STRAW],
  ],
  oar: () => [
    [POLE, WOOD],
    ['M6-44L-1-56V-98Q8-104 17-98V-56L10-44Z', '#b98552'],
  ],
  scroll: () => [
    [box(-5, 2, 26, 46), PAPER],
    [box(-9, 0, 34, 3) + box(-9, 47, 34, 3), WOOD],
    ['M2 12h.2v26H2ZM8 12h.2v18H8ZM14 12h.2v28H14Z', INK],
  ],
  brush: () => [
    ['M6-40h4V26H6Z', STRAW],
    ['M4-40Q-4-54 12-74Q10-62 15-52Q17-44 12-40Z', INK],
  ],
  abacus: () => [
    [box(-12, -32, 40, 26), WOOD],
    [box(-9, -29, 34, 20), PAPER],
    [
      range(10)
        .map((bead) => oval(-5 + (bead % 5) * 6.5, bead < 5 ? -25 : -13 - (bead % 3) * 3, 2, 1.4))
        .join(''),
      VERMILION,
    ],
  ],
  pipe: () => [
    ['M22 4L-22-14L-23-12L21 6Z', WOOD],
    ['M-29-22h8v8q-4 4-8 0Z', GOLD],
    ['M-25-26C-38-38-16-42-28-58C-10-42-30-36-25-26Z', DYES.white],
  ],
  flute: ({ accent }) => [
    ['M-6-44L-2-45L20 28L16 29Z', DYES.jade],
    ['M-4-40Q-14-32-14-18L-8-20Q-10-32-4-40Z', accent],
  ],
  bell: () => [
    [box(6, -12, 4, 24) + oval(8, 36, 3), WOOD],
    ['M8 9Q19 10 19 26L23 33H-7L-3 26Q-3 10 8 9Z', GOLD],
  ],
  coin: () => [
    [oval(10, -26, 7), GOLD],
    ['M9-27h2v2h-2Z', INK],
  ],
  flame: () => [
    ['M8-10C-14-14-6-36 1-42Q1-32 7-30C2-44 10-54 17-60C14-44 36-18 8-10Z', '#f2672e'],
    ['M8-14C-1-17 5-26 11-34C12-26 20-17 8-14Z', '#ffd970'],
  ],
};
