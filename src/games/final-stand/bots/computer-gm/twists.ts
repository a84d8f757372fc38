import { must } from '../../../../engine/errors.ts';
import { castOf } from '../../content/story/cast.ts';
import { dealt, Hand, markOfCard } from '../../content/story/dealing.ts';
import { missionNamed, write } from '../../content/story/decks.ts';
import { FATES, LAST_HOPES, PLAIN_RESULTS } from '../../content/story/interludes.ts';
import { OLD_SCORES } from '../../content/story/sequels.ts';
import { isToldOut } from '../../model/lookups.ts';
import type { Story, Twist, Verdict } from '../../model/story.ts';
import { fateOf } from './dooms.ts';
import { namesIn, nextLeads } from './levels.ts';

const ENDINGS = 3;

/** Each twist settles the hook, then points to another level. The last level's settle the Doom. */
export function twistsFor(story: Story): Twist[] {
  const names = namesIn(story);
  if (isToldOut(story)) {
    const fate = fateOf(story);
    const ending = castOf(story)[fate === 'gm' ? 'doomed' : 'saved'];
    return dealt(story, FATES[fate])
      .slice(0, ENDINGS)
      .map((end) => ({ text: write(`${ending} ${end}`, names), drawn: markOfCard(end) }));
  }

  const hand = new Hand(story);
  const { verdict } = must(story.twist);
  const { thread, chief } = must(story.level).plan;
  const settled = [
    resultOf(thread, verdict),
    chief && story.beaten?.includes(chief) && write(hand.draw(OLD_SCORES), { villain: chief }),
    verdict === 'gm' && hand.draw(LAST_HOPES),
  ].filter(Boolean);
  return nextLeads(story).map(({ lead, thread: next }) => ({
    text: write([...settled, lead].join(' '), names),
    thread: next,
    ...(hand.drawn && { drawn: hand.drawn }),
  }));
}

function resultOf(thread: string | undefined, verdict: Verdict): string {
  const mission = missionNamed(thread);
  if (!mission) return PLAIN_RESULTS[verdict];
  if (verdict !== 'even') return verdict === 'players' ? mission.found : mission.missed;
  return 'halfFound' in mission ? mission.halfFound : PLAIN_RESULTS.even;
}
