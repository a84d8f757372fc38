import type { Fighter } from '../model/fight.ts';
import type { Reward, Story } from '../model/story.ts';

export const suggestedClaim = (name: string, _turn: number): string => `Shows some ${name.toLowerCase()}.`;
export const suggestedTieIns = (_story: Story, _character: Fighter): string[] => [];
export const suggestedRewards = (_story: Story, _seat: string): Reward[] => [];
export const suggestedPart = (_story: Story, _character: Fighter): { line: string; deed: string } => ({
  line: '',
  deed: '',
});
