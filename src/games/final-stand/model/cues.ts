/** An adventure's running order, and where a story stands in it. */
import type { Adventure, AdventureLevel, AdventureStep, Bookmark, CastMember } from './adventure.ts';
import { appearanceOf, type Sheet } from './sheet.ts';
import type { State } from './state.ts';
import type { Speaker, Story, Twist } from './story.ts';

/** One thing for the GM to do. `number` is its place in the running order, and `level` is the one that it is written under. */
export type Cue = { number: number } & Billed;
type Billed =
  | { type: 'doom' | 'draft'; level: null }
  | { type: 'level'; level: AdventureLevel }
  | (AdventureStep & { level: AdventureLevel | null });
export type CueOf<Type extends Cue['type']> = Cue & { type: Type };

export function cuesOf({ opening, levels }: Adventure): Cue[] {
  const billed: Billed[] = [
    { type: 'doom', level: null },
    ...opening.map((step) => ({ ...step, level: null })),
    ...levels.flatMap((level): Billed[] => [
      { type: 'level', level },
      ...level.steps.map((step) => ({ ...step, level })),
    ]),
    { type: 'draft', level: null },
  ];
  return billed.map((cue, number) => ({ ...cue, number }));
}

/** No two levels share a title. */
function isUnder(cue: Cue, level: AdventureLevel | null): boolean {
  return cue.level?.title === level?.title;
}

/** Whether this level is the one being played, or else the last one. */
export function isLatestLevel(story: Story, level: AdventureLevel | null): boolean {
  return level !== null && story.level?.plan.title === level.title;
}

/**
 * How many of the planned fights of the level being played stand before this one.
 * Below 0 it is behind the party: fought, avoided or replaced.
 */
export function fightsBefore({ level }: Story, cues: readonly Cue[], fight: CueOf<'fight'>): number {
  const planned = level?.plan.fights.slice(level.results.length).filter(({ added }) => !added) ?? [];
  const written = cues.slice(fight.number).filter((cue) => cue.type === 'fight' && isUnder(cue, fight.level));
  return planned.length - written.length;
}

/** Whether a cue is part of a level, and not of the fluff before or after one. */
export function leadsToFight(cues: readonly Cue[], { number, level }: Cue): boolean {
  return cues.slice(number).some((cue) => cue.type === 'fight' && isUnder(cue, level));
}

function holds(when: string, { level }: Story, { taken, passed }: Bookmark): boolean {
  if (when === 'won' || when === 'lost') return level?.results.at(-1) === when;
  if (when === 'passed' || when === 'failed') return passed === (when === 'passed');
  return taken.includes(when);
}

/** The first cue from the bookmark on that play has not overtaken or ruled out. Null once there is none. */
export function nextCue({ story, adventure, bookmark }: State): Cue | null {
  if (!story || !adventure || !bookmark) return null;
  const cues = cuesOf(adventure);
  const isDue = (cue: Cue): boolean => {
    if (cue.type === 'doom') return story.phase === 'doom' || story.phase === 'ended';
    if (cue.type !== 'level' && isLatestLevel(story, cue.level) && leadsToFight(cues, cue)) {
      if (story.phase !== 'level' || (cue.type === 'fight' && fightsBefore(story, cues, cue) < 0)) return false;
    }
    return !('when' in cue) || cue.when === undefined || holds(cue.when, story, bookmark);
  };
  return cues.slice(bookmark.cue).find(isDue) ?? null;
}

/** The twists for the level that has just ended. An even level with none of its own goes by its last fight. */
export function writtenTwists({ story, adventure }: State): Twist[] {
  const level = story && adventure?.levels.find((each) => isLatestLevel(story, each));
  if (!level || !story.twist) return [];
  const { verdict } = story.twist;
  const nearest = story.level?.results.at(-1) === 'won' ? 'players' : 'gm';
  return level.twists[verdict === 'even' && level.twists.even.length === 0 ? nearest : verdict].map((text) => ({
    text,
  }));
}

export function speakerOf(member: CastMember): Speaker {
  return { name: member.name, ...appearanceOf(member.sheet ?? {}), ...appearanceOf(member) };
}

/** The sheets of those who fight, each under its member's name and looks. */
export function fightersOf(cast: readonly CastMember[]): Sheet[] {
  return cast.flatMap((member) => (member.sheet ? { ...member.sheet, ...speakerOf(member) } : []));
}
