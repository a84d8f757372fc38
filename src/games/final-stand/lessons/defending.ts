import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import { takeWith } from '../model/declarations.ts';
import type { FinalStand } from '../model/game.ts';
import { piles } from '../model/piles.ts';
import { FINISHING, INITIATIVE } from './gauges.ts';
import { guard, opponentOf, underAttack } from './positions.ts';

export const defending: Lesson<FinalStand> = {
  id: 'defending',
  title: 'What to stake',
  gist: 'Every die of a defence is a move that you may not get back.',
  steps: [everything, nothing, theSpares],
};

const SETTING = { backdrop: 'teahouse', foe: { name: 'Auntie Kettle', style: 'Stone', form: 'Panda' } } as const;

function everything(): Step<FinalStand> {
  const position = underAttack('Heavy Kick', SETTING, {
    you: { energy: 5, split: piles(4, 6, 0), moves: piles(2, 3, 0) },
    foe: { energy: 2, split: piles(4, 6, 0), moves: piles(0, 2, 0) },
  });
  const one = guard({ dodge: 1 });
  return {
    position,
    seed: 'defending 1b',
    brief: `This kick would finish you. One Dodge die stops it ${percent(INITIATIVE.of(position, one))} of the time. Each die that fails costs its move, and one success is enough. How many?`,
    taught: guard({ dodge: 3 }),
    tempting: { name: 'One die', action: one },
    aims: [{ gauge: FINISHING, miss: 'Moves held back are no use to you on the floor. Stake them all.' }],
    moral: 'The die that succeeds keeps its move, so even an all-out defence leaves something to hit back with.',
  };
}

function nothing(): Step<FinalStand> {
  const position = underAttack('Light Punch', SETTING, {
    you: { energy: 2, split: piles(4, 6, 0), moves: piles(0, 4, 0) },
    foe: { energy: 10, split: piles(6, 4, 0), moves: piles(1, 0, 0) },
  });
  return {
    position,
    seed: 'defending 2',
    brief: `That was her last move, and she has ${opponentOf(position).energy} energy. Work out what your kicks come to before you risk any.`,
    taught: takeWith(),
    tempting: { name: 'Dodging', action: guard({ dodge: 2 }) },
    aims: [{ gauge: FINISHING, miss: 'You need every one of those kicks, and the attack was coming to you anyway.' }],
    moral: 'A blow that leaves you standing, from a hand that is now empty, is not worth a die. It only stings.',
  };
}

function theSpares(): Step<FinalStand> {
  const position = underAttack('Heavy Punch', SETTING, {
    you: { energy: 3, split: piles(6, 4, 0), moves: piles(2, 2, 0) },
    foe: { energy: 3, split: piles(6, 4, 0), moves: piles(2, 2, 0) },
  });
  return {
    position,
    seed: 'defending 3',
    brief:
      'This would finish you too. But stopping it is half the job: you must then finish her, before she kicks. Stake only what you can spare.',
    taught: guard({ block: 2 }),
    tempting: { name: 'Everything', action: guard({ block: 2, dodge: 2 }) },
    aims: [
      {
        gauge: FINISHING,
        miss: (action) =>
          action.type === 'defend' && action.dice.at(-1)
            ? 'Most Dodges fail, and take your kicks with them. Leave those out of it.'
            : 'Your punches are spare. Block with both.',
      },
      { gauge: INITIATIVE },
    ],
    moral: 'Defend with the moves that you do not mean to attack with. The surest defence is not always the best.',
  };
}
