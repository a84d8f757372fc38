import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { FinalStand } from '../model/game.ts';
import { piles, total } from '../model/piles.ts';
import { TARGETS } from '../rules/fighting/roll.ts';
import { FINISHING, INITIATIVE, WINNING } from './gauges.ts';
import { beforeRoll, burning } from './positions.ts';

export const burn: Lesson<FinalStand> = {
  id: 'burn',
  title: 'When to Burn',
  gist: 'Nearly always, on the right dice, and never so low that he finishes you first.',
  steps: [early, onKicks, notTooLow],
};

const SETTING = { backdrop: 'foundry', foe: { name: 'Cinder Bo', style: 'Burning', form: 'Phoenix' } } as const;
const PLAIN = { name: 'No Burn', action: burning(piles(0, 0, 0)) };

function early(): Step<FinalStand> {
  const even = { energy: 16, split: piles(0, 7, 3) };
  const position = beforeRoll(SETTING, { you: even, foe: even });
  return {
    position,
    seed: 'burn 1',
    brief: `An even match: ${total(even.split)} dice each, so you attack first ${percent(INITIATIVE.of(position, PLAIN.action))} of the time. Burn pays energy for as many extra dice, which last this round. Make it uneven, then roll.`,
    taught: burning(piles(0, 2, 2)),
    tempting: PLAIN,
    aims: [
      {
        gauge: INITIATIVE,
        miss: (action) =>
          action.type === 'roll' && action.burn
            ? 'Better. With this much energy in hand, Burn all that you may.'
            : 'There is no prize for energy left over. Press Burn before you roll.',
      },
      { gauge: WINNING },
    ],
    moral: 'The extra dice do more damage than they cost you, and they buy the first blow as well.',
  };
}

function onKicks(): Step<FinalStand> {
  const position = beforeRoll(SETTING, {
    you: { energy: 5, split: piles(3, 0, 0) },
    foe: { energy: 5, split: piles(4, 0, 0) },
  });
  return {
    position,
    seed: 'burn 2',
    brief: `Burned dice go where you put them. Punches score on ${TARGETS.punch}+ and kicks only on ${TARGETS.kick}+, but Bo rolls nothing except punches. Burn, and place the dice where he has no answer.`,
    taught: burning(piles(0, 4, 0)),
    tempting: { name: 'All on punches', action: burning(piles(4, 0, 0)) },
    aims: [
      {
        gauge: FINISHING,
        miss: (action) =>
          action.type === 'roll' && action.burn === 4
            ? 'He can Block a punch and Jab a throw. Move every extra die to kicks.'
            : 'You need enough kicks to finish him in one go. Burn all that you may.',
      },
    ],
    moral: 'His split is on show before you roll. Buy the dice that it cannot stop.',
  };
}

function notTooLow(): Step<FinalStand> {
  const position = beforeRoll(SETTING, {
    you: { energy: 11, split: piles(0, 3, 0) },
    foe: { energy: 1, split: piles(7, 0, 0) },
  });
  const all = burning(piles(0, 4, 0));
  return {
    position,
    seed: 'burn 3b',
    brief: `One kick finishes him. But even if you Burn all that you may on kicks, he attacks first ${percent(1 - INITIATIVE.of(position, all))} of the time, and punches add up. How much do you Burn?`,
    taught: burning(piles(0, 2, 0)),
    tempting: { name: 'All of it', action: all },
    aims: [
      {
        gauge: FINISHING,
        miss: 'You had only to stay up until your turn, and that leaves too little energy to be sure of it. Burn less.',
      },
    ],
    moral:
      'When he is likely to start, count what his hand can do to you. Keep the energy to stand it, or buy punches to Block it.',
  };
}
