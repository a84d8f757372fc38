/** What a player takes from one story to the next. */
import { joinMarks } from '../../model/marks.ts';
import { MAX_AT_LARGE, type Memory } from '../../model/memory.ts';
import type { StoryInput } from '../../model/state.ts';
import type { Story } from '../../model/story.ts';

/** The memory may be newer than the story, as when an old game is opened again, and loses nothing by it. */
export function loreAfter({ remembered, told, atLarge = [], beaten = [] }: Story, before: Memory): Memory {
  const villains = [...(before.atLarge ?? []).filter((name) => !atLarge.includes(name)), ...atLarge];
  return {
    ...before,
    told: joinMarks(remembered, before.told, told),
    atLarge: villains.filter((name) => !beaten.includes(name)).slice(-MAX_AT_LARGE),
  };
}

/** What only the other has heard counts as the older, so it is the first to go when there is no more room. */
export function mergedLore(own: Memory, other: Memory): Memory {
  const told = joinMarks(other.told, own.told);
  const strangers = (other.atLarge ?? []).filter((name) => !own.atLarge?.includes(name));
  const atLarge = [...strangers, ...(own.atLarge ?? [])].slice(-MAX_AT_LARGE);
  return { ...own, ...(told && { told }), ...(atLarge.length > 0 && { atLarge }) };
}

export function withLore(input: StoryInput, { told, atLarge }: Memory): StoryInput {
  return told || atLarge ? { ...input, lore: { told, atLarge } } : input;
}
