import type { Reward } from '../model/story.ts';
import { signed } from './words.ts';

/** What the program does with a reward. Empty for one that the GM applies. */
export function rewardEffect({ kind, amount }: Reward): string {
  return {
    energy: `${signed(amount)} energy`,
    action: `${signed(amount)} action`,
    damage: `${signed(amount)} damage on one technique`,
    chi: `${signed(amount)} Chi`,
    special: 'one more special from any Way',
    cheaper: 'one technique a move cheaper',
    skill: 'one more skill',
    other: '',
  }[kind];
}

/** "Iron Shirt (+2 energy)" */
export function describeReward(reward: Reward): string {
  const effect = rewardEffect(reward);
  return reward.text && effect ? `${reward.text} (${effect})` : reward.text || effect;
}
