import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { LastStand } from '../model/types.ts';
import { ARCHER, GOBLIN, IRONJAW, ORC, SHAMBLER, SWORD } from './cast.ts';
import { FALLING, KILLING } from './gauges.ts';
import { advance, charge, midWave, shoot } from './positions.ts';

export const stunned: Lesson<LastStand> = {
  id: 'stunned',
  title: 'Finishing the stunned',
  gist: 'Wounds seldom kill. What comes after them does.',
  steps: [whileItIsDown, throughArmour, fromADistance],
};

const DOWN = { stunned: true, wounds: 1 };

function whileItIsDown(): Step<LastStand> {
  const position = midWave({
    hero: [SWORD, [24, 28]],
    horde: [
      [ORC, [19, 21], DOWN],
      [GOBLIN, [27, 22]],
    ],
  });
  const fresh = charge(position, 'Goblin');
  return {
    position,
    seed: 'stunned 1',
    brief: `The Orc on its side is stunned, and gets up after this turn. The Goblin is nearer, and a charge kills it ${percent(KILLING.of(position, fresh))} of the time. Kill something.`,
    taught: charge(position, 'Orc'),
    tempting: { name: 'The Goblin', action: fresh },
    aims: [
      { gauge: KILLING, miss: 'The Orc will not be this helpless again. A charge kills a stunned model outright.' },
    ],
    moral: 'No die is rolled, and nobody strikes back. It is not sporting, and it is how most waves are won.',
  };
}

function throughArmour(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 28]],
    horde: [
      [IRONJAW, [24, 19], DOWN],
      [GOBLIN, [37, 13]],
    ],
  });
  const shot = shoot(position, 'Ironjaw');
  return {
    position,
    seed: 'stunned 2',
    brief: 'A shot kills a stunned model too, if it hits and is not saved. This one is Armored. Make sure of it.',
    taught: charge(position, 'Ironjaw'),
    tempting: { name: 'A shot', action: shot },
    aims: [{ gauge: KILLING, miss: 'An arrow has to hit, and then get past the armour. Even an archer can charge.' }],
    moral: 'Armour saves against hits, and a charge on the stunned needs none. Put the bow down and walk over.',
  };
}

function fromADistance(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 22], { wounds: 2 }],
    horde: [
      [ORC, [24, 11], DOWN],
      [SHAMBLER, [20, 9], { wounds: 3 }],
      [SHAMBLER, [28, 9], { wounds: 3 }],
    ],
  });
  return {
    position,
    seed: 'stunned 3',
    brief: 'Another one down, and this one has friends. Finish it if you can, but see where that leaves you standing.',
    taught: advance(position, [24, 27], 'Orc'),
    tempting: { name: 'A charge', action: charge(position, 'Orc') },
    aims: [
      { gauge: FALLING, miss: 'That leaves you among the Shamblers. The Orc has no armour: an arrow will do.' },
      { gauge: KILLING, miss: 'The stunned Orc is the cheap kill: any hit finishes it.' },
    ],
    moral:
      'A sure kill is not worth a likely death. Charge the stunned when they are alone, and shoot them when they are bait.',
  };
}
