import type { Reward } from '../../model/story.ts';

/** A reward, and how a character might explain having it. */
export interface ToldReward {
  reward: Reward;
  how: string;
}

const told = (kind: Reward['kind'], amount: number, text: string, how: string): ToldReward => ({
  reward: { kind, amount, text },
  how,
});

export const REWARDS = [
  told('energy', 2, 'Iron Shirt', 'All those bruises have healed into something like armour.'),
  told('energy', 3, 'Mountain Lungs', 'It took a month of carrying water up a thousand steps, in a leaking bucket.'),
  told('action', 1, 'Hummingbird Hands', 'The secret was a winter spent picking chestnuts out of the fire.'),
  told('action', 1, 'Weighted Sandals', 'They have been lined with lead for years. Today they come off.'),
  told('damage', 1, 'Ten Thousand Repetitions', 'There used to be an oak in the yard.'),
  told('damage', 2, 'The Missing Page', 'It was stuck to the back of the manual all along.'),
  told('special', 0, 'A Stolen Technique', 'Being hit with a thing often enough is a kind of lesson.'),
  told('cheaper', 0, 'No Wasted Motion', 'An old street sweeper did it with a broom, and suddenly it was obvious.'),
  told('skill', 0, 'A Misspent Summer', 'It is a long story, and two of the people in it are still in prison.'),
  told('chi', 5, 'Thousand-Year Ginseng', 'It tasted like a boot, and the hum has not worn off.'),
];

export const GM_REWARDS = [
  told('energy', -1, 'A Rib That Never Set', 'It aches before rain, and before trouble.'),
  told('chi', 3, 'A Temple Blessing', 'The abbot said that it could hardly make things worse.'),
  told('energy', 1, 'Grandmother’s Soup', 'Nobody has dared to ask what is in it.'),
  told('chi', -2, 'Bad Dreams', 'Every night it is the same fight, and it goes a little worse.'),
  told('skill', 0, 'A Grateful Stranger', 'The stranger had no money, and paid in lessons.'),
];

/** How a character came by a reward, if it is one of these. */
export function explanationOf({ text }: Reward): string | undefined {
  return [...REWARDS, ...GM_REWARDS].find(({ reward }) => reward.text === text)?.how;
}
