import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import { stanceWith, takeWith } from '../model/declarations.ts';
import type { FinalStand } from '../model/game.ts';
import { piles, total } from '../model/piles.ts';
import { STANCE_PRICE } from '../rules/fighting/uses-of-chi.ts';
import { FINISHING, INITIATIVE, WINNING } from './gauges.ts';
import { afterRoll, attacking, guard, kindOf, opponentOf, pupilOf, strike, underAttack } from './positions.ts';

export const initiative: Lesson<FinalStand> = {
  id: 'initiative',
  title: 'Taking the initiative',
  gist: 'The attacker goes on until stopped. Buy the attack, steal it, keep it.',
  steps: [buyIt, stealIt, keepIt],
};

const SETTING = { backdrop: 'temple', foe: { name: 'Brother Gong', style: 'Iron', form: 'Fist' } } as const;

function buyIt(): Step<FinalStand> {
  const position = afterRoll(SETTING, {
    you: { energy: 7, split: piles(3, 5, 2), moves: piles(2, 4, 0), chi: 2 },
    foe: { energy: 9, split: piles(2, 6, 2), moves: piles(0, 4, 2) },
  });
  const [yours, his] = [pupilOf(position), opponentOf(position)].map(({ moves }) => total(moves));
  return {
    position,
    seed: 'initiative 1',
    brief: `Whoever holds more moves attacks first, and goes on until stopped. Gong has ${his} to your ${yours}, and ${STANCE_PRICE} Chi turn a failed die into a move. Make sure of the first blow.`,
    taught: stanceWith(piles(0, 0, 1)),
    tempting: { name: 'Saving the Chi', action: stanceWith(piles(0, 0, 0)) },
    aims: [
      {
        gauge: INITIATIVE,
        miss: 'A tie is a roll-off, and half the time he starts on you. One more move settles it.',
      },
      { gauge: WINNING },
    ],
    moral:
      'Count both hands after every roll. When one move decides who starts, buy it: Chi that you still hold when you fall has bought nothing.',
  };
}

function stealIt(): Step<FinalStand> {
  const position = underAttack('Heavy Punch', SETTING, {
    you: { energy: 4, split: piles(6, 4, 0), moves: piles(2, 2, 0) },
    foe: { energy: 2, split: piles(6, 4, 0), moves: piles(2, 3, 0) },
  });
  return {
    position,
    seed: 'initiative 2',
    brief: `You can afford this punch, but not the kicks behind it. Stop any blow and the attack is yours: one Block die does it ${percent(INITIATIVE.of(position, guard({ block: 1 })))} of the time. Take the attack from him.`,
    taught: guard({ block: 2 }),
    tempting: { name: 'Taking it', action: takeWith() },
    aims: [
      {
        gauge: FINISHING,
        miss: (action) =>
          action.type !== 'defend'
            ? 'Now he goes again, with kicks, which no Block meets. The punch was your chance.'
            : action.dice.at(-1)
              ? 'A Dodge stakes the kicks that you mean to win with. Block with punches.'
              : 'Too few dice. Your punches are worth little else here, so stake them both.',
      },
      { gauge: INITIATIVE },
    ],
    moral: 'A punch is the easiest blow to stop, so it is where an attack changes hands.',
  };
}

function keepIt(): Step<FinalStand> {
  const position = attacking(SETTING, {
    you: { energy: 3, split: piles(6, 4, 0), moves: piles(2, 2, 0) },
    foe: { energy: 5, split: piles(8, 0, 2), moves: piles(5, 0, 0) },
  });
  return {
    position,
    seed: 'initiative 3',
    brief:
      'The attack is yours until he stops one. Punch moves can Block a punch, but a kick must be Dodged, which takes kick moves. Look at what he holds, and give him no chance.',
    taught: strike('Heavy Kick'),
    tempting: { name: 'Heavy Punch', action: strike('Heavy Punch') },
    aims: [
      {
        gauge: FINISHING,
        miss: (action) =>
          kindOf(action) === 'punch'
            ? 'He holds nothing but punches, and you have given them something to Block.'
            : 'He cannot stop a kick, and a Heavy Kick finishes him.',
      },
    ],
    moral: 'Read the other hand before your own. Lead with what it cannot answer.',
  };
}
