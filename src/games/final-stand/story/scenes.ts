import { refuse } from '../../../engine/errors.ts';
import { checkSkills } from '../characters/skills.ts';
import { partyOf } from '../fight/fighter.ts';
import type { Play } from '../fight/play.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Scene, Story } from '../model/story.ts';

export function setScene({ state, log }: Play, story: Story, scene: Scene): void {
  if (scene.text.trim() === '') refuse('A scene needs a few words.');
  story.scene = scene;
  story.scenes++;
  story.obstacle = scene.approaches.length > 0;
  story.awaited = scene.wait ? partyOf(state).map(({ id }) => id) : [];
  log?.({ type: 'scene', text: scene.text });
}

export function playPart({ log }: Play, story: Story, id: string, part: ActionOf<'part'>): void {
  const [line, deed] = [part.line?.trim() ?? '', part.deed?.trim() ?? ''];
  const others = (ids: string[]): string[] => ids.filter((other) => other !== id);
  story.awaited = others(story.awaited);
  if (line) story.owesLine = others(story.owesLine);
  if (deed) story.owesDeed = others(story.owesDeed);
  if (line || deed) log?.({ type: 'part', fighter: id, line, deed });
}

export function attempt({ state, log }: Play, story: Story, { fighter, approach }: ActionOf<'attempt'>): void {
  const { label, skills } = story.scene?.approaches[approach] ?? refuse('This obstacle has no such approach.');
  const character = partyOf(state).find(({ id }) => id === fighter) ?? refuse('Only one of the party can try it.');
  const grade = checkSkills(character.sheet, skills);
  story.obstacle = false;
  story.check = { fighter, approach, grade };
  story.owesDeed = story.owesDeed.filter((id) => id !== fighter);
  log?.({ type: 'checked', fighter, approach: label, skills, grade });
}

/** Drops the unanswered challenge if there is one, and otherwise whatever else the GM is waiting for. */
export function moveOn(story: Story): void {
  if (story.challenge) story.challenge = null;
  else {
    story.awaited = [];
    story.obstacle = false;
    story.rewardsDue = [];
  }
}
