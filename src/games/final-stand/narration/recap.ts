import type { View } from '../model/state.ts';
import type { Doom, Story } from '../model/story.ts';

/** The Doom, and then what came of each of the last few levels. */
export function storySoFar(doom: Doom | null, levels: Story['recap']): string[] {
  return [doom?.happened ?? '', ...levels.map(({ title, twist }) => `${title}: ${twist}`)].filter(Boolean);
}

export function recapOf({ story }: View): string[] {
  return story ? storySoFar(story.doom, story.recap) : [];
}
