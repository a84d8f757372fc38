import type { Fighter } from '../../../games/final-stand/model/index.ts';
import { INK, mix, oval, type Patch } from './ink.ts';
import type { Pose } from './poses.ts';

/** Fresh, grazed, battered, and barely standing. */
export type Hurt = 0 | 1 | 2 | 3;

/** One more for each quarter of the energy that has gone. A gang thins instead. */
export function hurtOf({ energy, full, sheet }: Pick<Fighter, 'energy' | 'full' | 'sheet'>): Hurt {
  if (sheet.rank === 'gang' || energy * 4 > full * 3) return 0;
  if (energy * 2 > full) return 1;
  return energy * 4 > full ? 2 : 3;
}

const BLOOD = '#b3140f';
const BRUISE = 'rgb(92 40 110 / 62%)';

/** What each degree of hurt adds to the face, and to the body. */
const ON_FACE: Patch[][] = [
  [
    [oval(3, 7, 4.6, 3.2), 'rgb(200 40 30 / 38%)'],
    ['M-1 7L6 3.6L6.5 4.8L-.5 8.2ZM1 10L6 7.4L6.4 8.4L1.5 11Z', BLOOD],
  ],
  [[oval(7, 0, 6.6, 5.6), BRUISE]],
  [['M6 12H8.6Q7.6 17 8.4 22Q6 24 5.6 21ZM1-15H4.4Q1.4-9 2.4-2Q0 0-.6-3Z', BLOOD]],
];

export function bruises(hurt: Hurt): Patch[] {
  return ON_FACE.slice(0, hurt).flat();
}

export function rips(hurt: Hurt, skin: string): Patch[] {
  const rip = (d: string): Patch[] => [[d, skin]];
  const onBody: Patch[][] = [
    [['M8 38L19 29L13 37L18 34Z', INK]],
    [...rip('M-4 30L3 27L2 23L10 24L18 16L17 26L20 28L11 33L10 39L5 35L-3 41L0 34Z'), ['M4 32L14 25Z', BLOOD]],
    rip('M-10 6L-2 9L4 5L5 12L11 15L2 18L0 25L-4 18L-11 19L-7 13Z'),
  ];
  return onBody.slice(0, hurt).flat();
}

export const SWEAT = 'M-21-19Q-29-20-29-25Q-24-28-21-19ZM22-16Q25-25 30-23Q30-17 22-16Z';

/** The knees give, the back bends and the guard drops. */
export function sagging(pose: Pose, hurt: Hurt): Pose {
  if (hurt < 2) return pose;
  const share = hurt === 2 ? 0.22 : 0.55;
  const dropped = ([upper, fore]: Pose['lead'], by: number): Pose['lead'] => [mix(upper, 80, by), mix(fore, 50, by)];
  const planted = ([x, y, bend]: Pose['front']): Pose['front'] => [x, hurt === 3 ? 0 : y, bend];
  return {
    ...pose,
    hip: [pose.hip[0], mix(pose.hip[1], -52, share)],
    lean: mix(pose.lean, 44, share),
    lead: dropped(pose.lead, share),
    rear: hurt === 3 ? [112, 30] : pose.rear,
    front: planted(pose.front),
    back: planted(pose.back),
    face: hurt === 3 ? 'weary' : pose.face,
  };
}
