import type { Lesson, Step } from '../../../engine/lesson.ts';
import { percent } from '../../../engine/text/words.ts';
import type { FinalStand } from '../model/game.ts';
import { piles, total } from '../model/piles.ts';
import { FINISHING, SURVIVING } from './gauges.ts';
import { attacking, kindOf, opponentOf, strike } from './positions.ts';

export const stripping: Lesson<FinalStand> = {
  id: 'stripping',
  title: 'Stripping moves',
  gist: 'A throw takes moves from their hand, and those neither defend nor hit back.',
  steps: [disarm, openTheGuard, notIntoPunches],
};

const SETTING = { backdrop: 'docks', foe: { name: 'Long-Legged Shu', style: 'Storm', form: 'Crane' } } as const;

function disarm(): Step<FinalStand> {
  const position = attacking(SETTING, {
    you: { energy: 4, split: piles(2, 4, 4), moves: piles(0, 2, 4) },
    foe: { energy: 13, split: piles(2, 8, 0), moves: piles(0, 4, 0) },
  });
  return {
    position,
    seed: 'stripping 1b',
    brief: `Shu holds ${total(opponentOf(position).moves)} kicks, and any two will finish you. A throw does little damage, but takes moves from her hand. Disarm her, and live.`,
    taught: strike('Fling'),
    tempting: { name: 'Heavy Kick', action: strike('Heavy Kick') },
    aims: [
      {
        gauge: SURVIVING,
        miss: (action) =>
          kindOf(action) === 'throw'
            ? 'The right blow, but it is spending energy or moves that you need. Throw it plain.'
            : 'That lets her keep her kicks, and sooner or later it is her turn. Throw her.',
      },
    ],
    moral:
      'If it lands, she loses kicks. If she Dodges, each die that fails costs her one. Either way, that is damage you never take.',
  };
}

function openTheGuard(): Step<FinalStand> {
  const position = attacking(SETTING, {
    you: { energy: 2, split: piles(2, 5, 3), moves: piles(0, 2, 3) },
    foe: { energy: 8, split: piles(2, 8, 0), moves: piles(0, 3, 0) },
  });
  const kick = strike('Heavy Kick');
  return {
    position,
    seed: 'stripping 2b',
    brief: `Kick now, and she Dodges with all she has: you finish her this round only ${percent(FINISHING.of(position, kick))} of the time. Empty her hand first, as cheaply as you can.`,
    taught: strike('Take-Down'),
    tempting: { name: 'Heavy Kick', action: kick },
    aims: [
      {
        gauge: FINISHING,
        miss: (action) =>
          kindOf(action) === 'throw'
            ? 'That spends too much on one throw, which she may well Dodge. Use the small one, plain.'
            : 'Her kicks are her Dodges. Keep the big blow until she has none.',
      },
      { gauge: SURVIVING, miss: 'A light kick takes nothing from her unless she Dodges and fails. A throw does.' },
    ],
    moral:
      'Small throws first, the big kick last. She must lose her Dodges to the throws, or risk them on a blow that hardly hurts.',
  };
}

function notIntoPunches(): Step<FinalStand> {
  const position = attacking(SETTING, {
    you: { energy: 2, split: piles(2, 4, 4), moves: piles(0, 4, 1) },
    foe: { energy: 10, split: piles(8, 2, 0), moves: piles(4, 0, 0) },
  });
  return {
    position,
    seed: 'stripping 3',
    brief:
      'This time she holds punches. A punch move can Jab a throw, which stops it and hurts. Is there anything here worth stripping?',
    taught: strike('Heavy Kick'),
    tempting: { name: 'Take-Down', action: strike('Take-Down') },
    aims: [
      { gauge: FINISHING, miss: 'She has no Dodge to take away. Your kicks land as things are, and they are enough.' },
    ],
    moral: 'Strip the moves that can stop you. When there are none, stop being clever.',
  };
}
