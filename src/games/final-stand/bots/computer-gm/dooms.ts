/** How the computer GM's stories begin and end. */

import { must } from '../../../../engine/errors.ts';
import { oldVillain, plotNamed } from '../../content/story/cast.ts';
import { Hand } from '../../content/story/dealing.ts';
import { PLOTS, write } from '../../content/story/decks.ts';
import { AFTERMATHS, LONG_REIGNS } from '../../content/story/sequels.ts';
import type { ActionOf } from '../../model/actions.ts';
import { isToldOut } from '../../model/lookups.ts';
import type { Story, Verdict, Volume } from '../../model/story.ts';
import { isFinale } from './levels.ts';

/** The fight with the villain decides whether the city is saved, and the rest of the level at what cost. */
export function fateOf({ level, twist }: Story): Verdict {
  if (level?.results.at(-1) === 'lost') return 'gm';
  return must(twist).verdict === 'players' ? 'players' : 'even';
}

/** How the computer's story came out, once it is told. The count of levels may well say otherwise. */
export function doomsFate(story: Story): 'stopped' | 'fulfilled' | null {
  if (!(isFinale(story) || story.level?.plan.last) || !isToldOut(story) || !story.twist) return null;
  return fateOf(story) === 'gm' ? 'fulfilled' : 'stopped';
}

/** The freshest Doom, which grows out of those before it. It sets the volume, unless that was chosen or newly drawn. */
export function nextDoom(story: Story, volume: Volume): ActionOf<'doom'> {
  const hand = new Hand(story);
  const free = story.anyVolume && story.remembered;
  const plot = hand.draw(PLOTS.filter((each) => free || each.volume === volume));
  const { title, coming } = plot;
  const last = plotNamed(story.doom?.thread);
  const reigning = oldVillain(story, plot.villain);
  const lookBack = reigning
    ? write(hand.onceThen(reigning.reign, LONG_REIGNS), reigning)
    : last && doomsFate(story) !== 'fulfilled' && write(hand.draw(AFTERMATHS), last);
  const happened = lookBack ? `${lookBack} ${plot.happened}` : plot.happened;
  return {
    type: 'doom',
    doom: { title, happened, coming, thread: title, ...(last && { follows: last.title }) },
    drawn: hand.drawn,
    ...(plot.volume !== volume && { volume: plot.volume }),
  };
}
