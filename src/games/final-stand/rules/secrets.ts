/**
 * Only the GM's seat sees the notes, the prepared levels, the bench, the adventure, the fights that are still to come,
 * and what would be read out after each approach. A handout may be for one player besides.
 */
import { must } from '../../../engine/errors.ts';
import type { Secrets } from '../../../engine/game.ts';
import type { Action, ActionOf } from '../model/actions.ts';
import type { Event } from '../model/events.ts';
import type { FinalStand } from '../model/game.ts';
import { GM, type State } from '../model/state.ts';
import type { Approach, Encounter, LevelPlan, Scene } from '../model/story.ts';
import { isUnbegun } from './structure/adventure.ts';
import { entrantsOf, replanned } from './structure/levels.ts';

const PRIVATE_ACTIONS = ['notes', 'prepare-levels', 'bench', 'level', 'adventure', 'turn-to'];

/** In a record with no secrets, it stands for what nothing came of in the open. */
const NOTHING: Action = { type: 'notes', text: '' };

export const secrets: Secrets<FinalStand> = {
  conceal(state, seat, others = []) {
    if (!state.story || seat === GM) return state;
    const { adventure: _adventure, bookmark: _bookmark, ...open } = state;
    const { level, scene, reckonings, shown } = state.story;
    const story = {
      ...state.story,
      level: level && { ...level, plan: outline(level.plan) },
      scene: scene && asReadOut(scene, []),
      ...(reckonings && { reckonings: reckonings.map((reckoning) => ({ ...reckoning, text: '' })) }),
      ...(shown && { shown: shown.filter(({ to }) => to === undefined || to === seat || others.includes(to)) }),
      notes: '',
      prepared: [],
      bench: [],
    };
    return { ...open, story };
  },

  concealInput(input, seat) {
    if (input.mode !== 'story' || !input.adventure || seat === GM) return input;
    const { adventure: _, ...open } = input;
    return open;
  },

  isPrivate(action) {
    if (action.type === 'show') return action.to !== undefined;
    if (action.type === 'scene') return hasStakes(action.scene);
    // A small party meets only some of the opponents.
    if (action.type === 'fight') return (action.encounter?.opponents.length ?? 0) > 1;
    return PRIVATE_ACTIONS.includes(action.type);
  },

  disclose(action, state, open) {
    switch (action.type) {
      case 'notes':
      case 'turn-to':
        return NOTHING;
      case 'prepare-levels':
        return { ...action, levels: [] };
      case 'bench':
        return { ...action, opponents: [] };
      case 'adventure':
        return { ...action, adventure: null };
      case 'show':
        return action.to === undefined ? action : NOTHING;
      case 'next-session':
        return isUnbegun(state) ? { ...action, newDoom: true } : action;
      case 'scene':
        return hasStakes(action.scene) ? { ...action, scene: asReadOut(action.scene, open.flatMap(readOut)) } : action;
      case 'level':
        return { ...action, plan: outline(action.plan) };
      case 'fight':
        return { ...action, encounter: asMet(state, action) };
      default:
        return action;
    }
  },
};

function outline(plan: LevelPlan): LevelPlan {
  return { ...plan, fights: plan.fights.map(({ drawn: _, ...fight }) => ({ ...fight, intro: '', opponents: [] })) };
}

function hasStakes({ approaches }: Scene): boolean {
  return approaches.some(({ stakes }) => stakes);
}

/** What an event may have read out from an approach's stakes. */
function readOut(event: Event): string[] {
  if (event.type === 'checked' || event.type === 'chose') return event.outcome ? [event.outcome] : [];
  return event.type === 'came-due' ? [event.text] : event.type === 'part' ? [event.line] : [];
}

/** The scene with only so much of its stakes' prose as has been heard. */
function asReadOut(scene: Scene, heard: readonly string[]): Scene {
  const isHeard = (text: string | undefined): text is string =>
    text !== undefined && (heard.includes(text) || heard.includes(text.trim()));
  const approaches = scene.approaches.map((approach): Approach => {
    if (!approach.stakes) return approach;
    const { passed, failed, remark, later, ...figures } = approach.stakes;
    const stakes = {
      ...figures,
      ...(later && { later: { ...later, text: isHeard(later.text) ? later.text : '' } }),
      ...(isHeard(passed) && { passed }),
      ...(isHeard(failed) && { failed }),
      ...(isHeard(remark) && { remark }),
    };
    return { ...approach, stakes };
  });
  return { ...scene, approaches };
}

/** The encounter with only those opponents who take the stage. */
function asMet(state: State, action: ActionOf<'fight'>): Encounter {
  const story = must(state.story);
  const level = must(story.level);
  const planned = must(replanned(level, action).fights[level.results.length]);
  const { encounter = planned } = action;
  const met = encounter.kind === 'major' ? 1 : entrantsOf(state, story, encounter.alone ?? planned.alone).length;
  return { ...encounter, opponents: encounter.opponents.slice(0, met) };
}
