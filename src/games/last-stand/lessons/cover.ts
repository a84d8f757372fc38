import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { LastStand } from '../model/types.ts';
import { ARCHER, BOWMAN, RIDER } from './cast.ts';
import { FALLING, KILLING, WOUNDING } from './gauges.ts';
import { advance, midWave, oblong, shoot } from './positions.ts';

export const cover: Lesson<LastStand> = {
  id: 'cover',
  title: 'Cover',
  gist: 'Have it, deny it, and prefer a wall.',
  steps: [takeIt, denyIt, aWall],
};

const NO_SHOT = 'They can wait longer than you can. Keep a clear shot.';

function takeIt(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 28], { wounds: 3 }],
    horde: [
      [BOWMAN, [23, 13], { wounds: 4 }],
      [BOWMAN, [26, 12], { wounds: 4 }],
      [BOWMAN, [29, 13], { wounds: 4 }],
    ],
    fallen: 3,
    pieces: [oblong('ruin', [26.5, 26], [32, 31])],
  });
  const still = shoot(position, 'Bone Archer');
  return {
    position,
    seed: 'cover 1',
    brief: `There is no outrunning an arrow. Trade shots from here, and you are down ${percent(FALLING.of(position, still))} of the time. Get your shot in from somewhere better.`,
    taught: advance(position, [28, 28], 'Bone Archer'),
    tempting: { name: 'In the open', action: still },
    aims: [
      { gauge: FALLING, miss: 'Nothing is between you and them. The ruin is within an Advance.' },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral: 'Cover turns aside some of the shots at you, and none of yours. It is the only armour that is free.',
  };
}

function denyIt(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 28], { wounds: 3 }],
    horde: [[RIDER, [24, 19], { wounds: 4 }]],
    pieces: [oblong('hedge', [19, 22], [24.6, 23])],
  });
  const still = shoot(position, 'Wolf Rider');
  return {
    position,
    seed: 'cover 2',
    brief: `The rider will reach you wherever you go, so you get one shot. Through the hedge it kills ${percent(KILLING.of(position, still))} of the time. Find a better line.`,
    taught: advance(position, [29, 28], 'Wolf Rider'),
    tempting: { name: 'Through the hedge', action: still },
    aims: [
      {
        gauge: KILLING,
        miss: 'Cover counts if the line between you crosses it. Step sideways until it does not, and shoot.',
      },
      { gauge: FALLING, miss: 'A charge ignores cover, but lets the rider strike back. Shoot instead.' },
    ],
    moral: 'Cover belongs to a line, not to a model. A few inches sideways, and the hedge is only a hedge.',
  };
}

function aWall(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 28], { wounds: 3 }],
    horde: [
      [BOWMAN, [7, 29], { wounds: 4 }],
      [BOWMAN, [7, 32], { wounds: 4 }],
      [{ ...BOWMAN, quality: 6 }, [36, 22], { wounds: 4 }],
    ],
    pieces: [oblong('building', [19, 30], [22.5, 42]), oblong('hedge', [20.5, 21], [21.5, 29])],
    fallen: 1,
  });
  return {
    position,
    seed: 'cover 3',
    brief:
      'Three archers, a hedge and a house. The hedge stops some arrows; a wall stops them all. Hide from the pair, and shoot the third.',
    taught: advance(position, [23.3, 33.8], 'Bone Archer 3'),
    tempting: { name: 'Behind the hedge', action: shoot(position, 'Bone Archer 3') },
    aims: [
      {
        gauge: FALLING,
        miss: 'The pair can still get a shot. They may Advance first, so tuck well in behind the house.',
      },
      { gauge: KILLING, miss: 'The lone archer is the easy kill. Shoot that one.' },
    ],
    moral: 'Whoever cannot see you has to spend a turn walking. Fight the horde one corner at a time.',
  };
}
