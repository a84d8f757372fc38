import type { Secrets } from '../../engine/game.ts';
import { GM } from './model/state.ts';
import type { LevelPlan, Story } from './model/story.ts';
import type { FinalStand } from './types.ts';

const PRIVATE_ACTIONS = ['notes', 'prepare-levels', 'bench', 'level'];

/** Only the GM's seat sees the notes, the prepared levels, the bench, and the fights that are still to come. */
export const secrets: Secrets<FinalStand> = {
  conceal(state, seat) {
    const { story } = state;
    if (!story || seat === GM) return state;
    const level: Story['level'] = story.level && { ...story.level, plan: outline(story.level.plan) };
    return { ...state, story: { ...story, level, notes: '', prepared: [], bench: [] } };
  },
  isPrivate: ({ type }) => PRIVATE_ACTIONS.includes(type),
};

function outline(plan: LevelPlan): LevelPlan {
  return { ...plan, fights: plan.fights.map(({ kind }) => ({ kind, intro: '', opponents: [] })) };
}
