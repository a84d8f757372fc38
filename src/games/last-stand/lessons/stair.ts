import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { Piece } from '../model/terrain.ts';
import type { LastStand } from '../model/types.ts';
import { ARCHER, GHOUL, IRONJAW } from './cast.ts';
import { DYING, KILLING, WOUNDING } from './gauges.ts';
import { advance, charge, midWave, oblong, shoot, stairheadOf } from './positions.ts';

export const stair: Lesson<LastStand> = {
  id: 'stair',
  title: 'Holding a stair',
  gist: 'At the very top, a crowd has to come one at a time.',
  steps: [climbIt, theVeryTop, sally],
};

const TOWER: Piece = { ...oblong('roof', [21, 24], [27, 28]), height: 2, ways: [{ look: 'steps', side: 0 }] };
const TOP = stairheadOf(TOWER);
const NO_SHOT = 'They will not leave by themselves. An Advance can end in a shot.';

function climbIt(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 22], { wounds: 1 }],
    horde: [
      [GHOUL, [21, 17]],
      [GHOUL, [24, 16]],
      [GHOUL, [27, 17]],
      [GHOUL, [29, 19]],
    ],
    pieces: [TOWER],
  });
  const still = shoot(position, 'Ghoul');
  return {
    position,
    seed: 'stair 1',
    brief: `No Advance outruns these four, and down here they kill you ${percent(DYING.of(position, still))} of the time. The steps just behind you are the only way on to the roof. Stop at the top of them, and shoot.`,
    taught: advance(position, TOP, 'Ghoul'),
    tempting: { name: 'On the ground', action: still },
    aims: [
      { gauge: DYING, miss: 'They can still get round you there. Stand right at the top of the steps.' },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral:
      'Only one can charge up the steps in a round, unless you fell it. That one is still dangerous, but if it stuns you no other can finish you.',
  };
}

function theVeryTop(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [25, 26.5], { wounds: 1 }],
    horde: [
      [GHOUL, [22, 21]],
      [GHOUL, [24, 20.5]],
      [GHOUL, [26, 21]],
      [GHOUL, [27.5, 22]],
    ],
    pieces: [TOWER],
  });
  const back = advance(position, [26.3, 27.3], 'Ghoul');
  return {
    position,
    seed: 'stair 2',
    brief: 'You are on the roof, and they are at the steps. Height alone stops nobody. Where do you shoot from?',
    taught: advance(position, TOP, 'Ghoul'),
    tempting: { name: 'The far corner', action: back },
    aims: [
      { gauge: DYING, miss: 'That leaves the steps open, and they all come up. Go and stand in their way.' },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral: 'The safest spot on a roof is the one nearest the enemy. A step back from it gives the stair away.',
  };
}

function sally(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, TOP, { wounds: 1 }],
    horde: [
      [IRONJAW, [24, 22.6], { stunned: true, wounds: 1 }],
      [GHOUL, [20, 19]],
      [GHOUL, [28, 19]],
    ],
    pieces: [TOWER],
  });
  return {
    position,
    seed: 'stair 3',
    brief:
      'The Ironjaw lies stunned at the foot of the steps. After a charge that short from the very top, you step back there for nothing. Finish it, and keep the stair.',
    taught: charge(position, 'Ironjaw'),
    tempting: { name: 'A shot', action: shoot(position, 'Ironjaw') },
    aims: [
      {
        gauge: KILLING,
        miss: 'An arrow has to get past its armour. Charge it: you will be back on top before they move.',
      },
      { gauge: DYING },
    ],
    moral:
      'The foot of the steps is within your reach for free. A stair holds back only walkers, so save your arrows for fliers and archers.',
  };
}
