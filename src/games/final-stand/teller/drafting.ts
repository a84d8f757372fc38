import { must } from '../../../engine/errors.ts';
import type { Action } from '../model/actions.ts';
import type { DraftOption } from '../model/decisions.ts';
import type { Sheet } from '../model/sheet.ts';
import type { Reward, Story } from '../model/story.ts';
import { rewardChoices } from '../story/rewards.ts';
import { explanationOf } from './tables/rewards.ts';

/** Roughly, in points of energy. */
function worthOf({ kind, amount }: Reward): number {
  return {
    energy: amount,
    action: 3 * amount,
    damage: 2 * amount,
    chi: amount / 4,
    special: 2,
    cheaper: 4,
    skill: 1,
    other: 1,
  }[kind];
}

export function bestReward(options: readonly DraftOption[]): DraftOption {
  return must(options.toSorted((a, b) => worthOf(b.reward) - worthOf(a.reward))[0]);
}

/** Each technique's damage for a move, weighed by the dice that feed it. A basic one comes round more often. */
function firepowerOf({ attacks, split }: Sheet): number {
  return attacks.reduce(
    (sum, { damage, cost, kind, special }) => sum + (damage / cost) ** 2 * split[kind] * (special ? 1 : 3),
    0,
  );
}

export function chooseReward(story: Story, sheet: Sheet, options: readonly DraftOption[]): Action {
  const { index, reward } = bestReward(options);
  const [best] = [...rewardChoices(story, sheet, reward)].sort(([, a], [, b]) => firepowerOf(b) - firepowerOf(a));
  return { type: 'take-reward', reward: index, choice: best?.[0], words: explanationOf(reward) };
}
