import type { Ability } from '../model/sheet.ts';

/** `effect` fits on a toggle, and `text` in a tooltip. */
export const ABILITY_TEXT: Record<Ability, { effect: string; text: string }> = {
  'Dogged Tenacity': {
    effect: 'get up with 1 energy',
    text: 'When knocked out, climb back up with 1 energy and end the round. You still lose 5 Standing.',
  },
  'Confident Manner': {
    effect: '1 less damage',
    text: 'Shrug 1 damage off a technique that has got through. If that leaves none, its side effects go too.',
  },
  Meditation: { effect: '+2 energy', text: 'Between rounds, gain 2 energy, even beyond your full amount.' },
  'Experienced Technique': {
    effect: 'costs 1 move less',
    text: 'Pay one move less for an attack. As a round ends, you are offered a one-move attack for nothing.',
  },
  'Honest Determination': {
    effect: '+1 damage until a KO',
    text: 'Once down to 4 energy or less, add 1 damage to every technique until one of you is knocked out.',
  },
  'Gruff Pride': { effect: '1 damage if it stops the attack', text: 'A defence that works also deals 1 damage.' },
  'Double Team': { effect: '2 extra dice', text: 'Roll two more dice this round, of whatever kinds you like.' },
  'Heavy Attack': { effect: '+2 damage', text: 'Put your weight behind one attack for 2 more damage.' },
  'Keeping Your Cool': { effect: '+1 to each defence die', text: 'Add 1 to every die of one defence.' },
  'Tireless Optimism': {
    effect: '2 less damage, no defence',
    text: 'Meet an attack with a grin and no defence: it does 2 less damage, and nothing at all if that leaves none.',
  },
  'Hidden Reserves': { effect: 'one failure becomes a move', text: 'After you roll, count one failed die as a move.' },
  'Perfected Stance': { effect: 'lose 1 move fewer', text: 'When made to lose moves, keep one of them.' },
  'Sucker-Punch': {
    effect: 'the opponent discards a move',
    text: 'Just before you attack, make your opponent give up one move, of whichever kind they prefer.',
  },
  'No Mercy': { effect: '−1 to each defence die', text: 'Every die rolled against this attack takes −1.' },
};
