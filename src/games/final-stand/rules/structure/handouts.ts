/** What the GM shows the players. */
import { refuse } from '../../../../engine/errors.ts';
import { same } from '../../../../engine/json.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { RuleContext } from '../../model/game.ts';
import { partyOf } from '../../model/lookups.ts';
import { GM } from '../../model/state.ts';
import { MAX_SHOWN, type Story, whyNotHandout } from '../../model/story.ts';

/** A handout that is shown again becomes the latest, and whoever had it keeps it. */
export function show({ state, log }: RuleContext, story: Story, { handout, to }: ActionOf<'show'>): void {
  const why = whyNotHandout(handout);
  if (why) refuse(why);
  if (to !== undefined && partyOf(state).every(({ seat }) => seat !== to)) refuse('Show it to one of the party.');
  const { shown = [] } = story;
  const others = shown.filter((old) => !same(old.handout, handout) || (to !== undefined && old.to !== to));
  story.shown = [...others, { handout, ...(to && { to }) }].slice(-MAX_SHOWN);
  log?.({ type: 'shown', handout, ...(to && { to, onlyFor: [GM, to] }) });
}
