/** Keeping the GM's place in an adventure. It is played by the story's own actions, each of which may name its cue. */
import { refuse } from '../../../../engine/errors.ts';
import type { Action } from '../../model/actions.ts';
import { type Adventure, MOST_CUES } from '../../model/adventure.ts';
import { type Cue, cuesOf, isLatestLevel } from '../../model/cues.ts';
import { fightOn } from '../../model/lookups.ts';
import { GM, type State } from '../../model/state.ts';
import type { Approach } from '../../model/story.ts';
import { storyQuestion } from './decisions.ts';
import { whyNotDraft } from './draft.ts';
import { whyNotLevel } from './levels.ts';

/** Another version of the adventure that is being played keeps the place. */
export function openAdventure(state: State, adventure: Adventure | null): void {
  const { bookmark, story } = state;
  if (!adventure) {
    delete state.adventure;
    delete state.bookmark;
    return;
  }
  const revised = story?.phase !== 'ended' && state.adventure?.doom.title === adventure.doom.title && bookmark;
  state.adventure = adventure;
  state.bookmark = revised
    ? { ...revised, cue: Math.min(revised.cue, cuesOf(adventure).length) }
    : { cue: 0, taken: [] };
}

export function turnTo({ adventure, bookmark }: State, cue: number): void {
  if (!adventure || !bookmark || cue > cuesOf(adventure).length) refuse('The adventure has no such cue.');
  bookmark.cue = cue;
}

/** After an action has been taken. */
export function keepPlace({ adventure, bookmark }: State, action: Action): void {
  if (!adventure || !bookmark || action.type === 'turn-to') return;
  const cue = 'cue' in action ? action.cue : undefined;
  if (cue !== undefined) bookmark.cue = Math.min(cue + 1, cuesOf(adventure).length);
  else if (action.type === 'doom') bookmark.cue = Math.max(1, bookmark.cue);
}

export function noteAttempt({ bookmark }: State, fighter: string, way: Approach, passed: boolean): void {
  if (!bookmark) return;
  bookmark.taken = [...bookmark.taken.filter((label) => label !== way.label), way.label].slice(-MOST_CUES);
  bookmark.tried = fighter;
  if (way.skills.length > 0) bookmark.passed = passed;
}

/** Whether an adventure is waiting for a game session to begin with its Doom. */
export function isUnbegun({ bookmark }: State): boolean {
  return bookmark?.cue === 0;
}

export function hasLevelsLeft({ adventure, bookmark }: State): boolean {
  const left = adventure ? cuesOf(adventure).slice(bookmark?.cue) : [];
  return left.some(({ type }) => type === 'level');
}

/** Why the GM cannot play this cue now. */
export function whyNotCue(state: State, cue: Cue): string | null {
  const { story } = state;
  if (!story) return 'An adventure is played in a story.';
  if (cue.type === 'handout') return null;
  if (fightOn(state)) return 'A fight is on.';
  if (cue.type === 'doom') return story.phase === 'doom' ? null : 'A Doom opens a game session.';
  if (storyQuestion(state, story, GM) !== 'direct') return 'Something else has to be settled first.';
  if (cue.type === 'level') return whyNotLevel(story);
  if (cue.type === 'draft') return whyNotDraft(story);
  if (cue.type !== 'fight') return null;
  return story.phase === 'level' && isLatestLevel(story, cue.level) ? null : 'Its level is not being played.';
}
