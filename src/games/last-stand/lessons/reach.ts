import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { LastStand } from '../model/types.ts';
import { ARCHER, GHOUL, SHAMBLER } from './cast.ts';
import { DYING, FALLING, WOUNDING } from './gauges.ts';
import { advance, gapTo, midWave, oblong, reachOf, shoot } from './positions.ts';

export const reach: Lesson<LastStand> = {
  id: 'reach',
  title: 'Staying out of reach',
  gist: 'An enemy that cannot charge you is only a target.',
  steps: [stepBack, intoTheMarsh, oneAtATime],
};

const NO_SHOT = 'Safe, and no nearer winning. An Advance can end in a shot; a Rush cannot.';

function stepBack(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 16], { wounds: 1 }],
    horde: [
      [SHAMBLER, [22, 9], { wounds: 2 }],
      [SHAMBLER, [26, 9], { wounds: 2 }],
    ],
  });
  return {
    position,
    seed: 'reach 1',
    brief: `The Shamblers are ${gapTo(position, 'Shambler')} away, and can charge ${reachOf(position, 'Shambler')}. Shoot one without letting either reach you.`,
    taught: advance(position, [24, 21.5], 'Shambler'),
    tempting: { name: 'Standing still', action: shoot(position, 'Shambler') },
    aims: [
      { gauge: FALLING, miss: 'That ends within their charge. An Advance may go backwards.' },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral:
      'A shot on the move is as good as one standing still. Retreat uses up only ground, so start with plenty behind you.',
  };
}

function intoTheMarsh(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 24], { wounds: 3 }],
    horde: [[GHOUL, [20, 19.5], { wounds: 3 }]],
    pieces: [oblong('marsh', [25, 20], [33, 29])],
  });
  return {
    position,
    seed: 'reach 2',
    brief: `The Ghoul charges ${reachOf(position, 'Ghoul')}, so no Advance outruns it. But any move that touches the marsh is halved, yours or its. Shoot from where it cannot get you.`,
    taught: advance(position, [26.7, 25], 'Ghoul'),
    tempting: { name: 'On dry ground', action: advance(position, [24, 29.9], 'Ghoul') },
    aims: [
      {
        gauge: FALLING,
        miss: 'It still gets there. Stand so that it has to enter the marsh, and further from it than half its charge.',
      },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral: 'Difficult ground halves a charge, and does nothing to an arrow. Keep some between you and them.',
  };
}

function oneAtATime(): Step<LastStand> {
  const position = midWave({
    hero: [ARCHER, [24, 26], { wounds: 1 }],
    horde: [
      [GHOUL, [20, 24], { wounds: 4 }],
      [GHOUL, [33, 20], { wounds: 4 }],
      [GHOUL, [34, 23], { wounds: 4 }],
    ],
    fallen: 1,
  });
  const still = shoot(position, 'Ghoul');
  return {
    position,
    seed: 'reach 3',
    brief: `All three can charge you: if one stuns you, the next kills. Shoot from here and you die ${percent(DYING.of(position, still))} of the time. Leave only one in reach, and shoot that one.`,
    taught: advance(position, [20, 30], 'Ghoul'),
    tempting: { name: 'Standing still', action: still },
    aims: [
      {
        gauge: DYING,
        miss: 'Too many still reach you. Move away from the pair, and shoot the one that you cannot escape.',
      },
      { gauge: WOUNDING, miss: NO_SHOT },
    ],
    moral: 'A horde is dangerous all at once. Met singly, it is a queue.',
  };
}
