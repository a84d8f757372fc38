import { must, refuse } from '../../../engine/errors.ts';
import { claimChallenge } from '../extras/claims.ts';
import { beginFight } from '../fight/begin.ts';
import { partyOf } from '../fight/fighter.ts';
import { fighterOf, type Play } from '../fight/play.ts';
import { award, STANDING } from '../fight/standing.ts';
import type { ActionOf } from '../model/actions.ts';
import type { Fighter } from '../model/fight.ts';
import type { Story } from '../model/story.ts';

export function challenge(play: Play, story: Story, from: Fighter, { to, kind, words }: ActionOf<'challenge'>): void {
  if (to === from.id || partyOf(play.state).every(({ id }) => id !== to)) refuse('Challenge another of the party.');
  if (kind === 'duel' && from.challenged) refuse(`${from.sheet.name} has already issued an official challenge.`);
  story.challenge = { from: from.id, to, kind };
  play.log?.({ type: 'challenged', from: from.id, to, kind, words });
  if (kind !== 'duel') return;
  from.challenged = true;
  claimChallenge(play, from);
}

export function answerChallenge(play: Play, story: Story, { accept, words }: ActionOf<'answer'>): void {
  const { from, to, kind } = must(story.challenge);
  const party = [fighterOf(play.state, from), fighterOf(play.state, to)] as const;
  story.challenge = null;
  play.log?.({ type: 'answered', from, to, accepted: accept, words });
  if (kind === 'duel') award(play, party[1], 'duels', accept ? STANDING.accept : STANDING.refuse);
  if (!accept) return;
  const backdrop = story.phase === 'level' ? must(story.level).plan.backdrop : 'temple';
  beginFight(play, { kind, backdrop, intro: '', party: [...party], opponents: [] });
}
