/** Scenes, skill checks and challenges, in fluff or between the fights of a level. */

import { must, refuse } from '../../../../engine/errors.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { EventOf } from '../../model/events.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { fighterOf, figuresOf, partyOf } from '../../model/lookups.ts';
import { type Scene, type Story, whyNotScene } from '../../model/story.ts';
import { beginFight } from '../fighting/fight.ts';
import { allowClaim, claimChallenge } from '../rewards/chi.ts';
import { award, STANDING } from '../rewards/standing.ts';
import { noteDrawn, noteSaid } from '../rewards/told.ts';
import { noteAttempt } from './adventure.ts';
import { noteDuel } from './memory.ts';
import { applyFigures, owe, prospectOf, takeDetour } from './stakes.ts';

export function setScene({ state, log }: RuleContext, story: Story, scene: Scene): void {
  const why = whyNotScene(scene);
  if (why) refuse(why);
  story.scene = scene;
  story.scenes++;
  for (const character of partyOf(state)) allowClaim(character);
  story.obstacle = scene.approaches.length > 0;
  story.awaited = scene.wait ? partyOf(state).map(({ id }) => id) : [];
  noteDrawn(story, scene.drawn);
  log?.(sceneEvent(scene));
}

export function sceneEvent({ text, speaker }: Scene): EventOf<'scene'> {
  return { type: 'scene', text, ...(speaker && { speaker }) };
}

export function playPart({ log }: RuleContext, story: Story, id: string, part: ActionOf<'part'>): void {
  const [line, deed] = [part.line?.trim() ?? '', part.deed?.trim() ?? ''];
  const others = (ids: string[]): string[] => ids.filter((other) => other !== id);
  story.awaited = others(story.awaited);
  if (line) story.owesLine = others(story.owesLine);
  if (deed) story.owesDeed = others(story.owesDeed);
  noteSaid(story, line, deed);
  if (line || deed) log?.({ type: 'part', fighter: id, line, deed });
}

export function attempt(context: RuleContext, story: Story, { fighter, approach }: ActionOf<'attempt'>): void {
  const { state, log } = context;
  const party = partyOf(state);
  const way = story.scene?.approaches[approach] ?? refuse('This obstacle has no such approach.');
  const character = party.find(({ id }) => id === fighter) ?? refuse('Only one of the party can try it.');
  const { label, skills, stakes } = way;
  const { grade, passes = true, effects = {} } = prospectOf(state, story, character.sheet, way);
  story.obstacle = false;
  story.check = { fighter, approach, grade };
  story.owesDeed = story.owesDeed.filter((id) => id !== fighter);
  noteAttempt(state, fighter, way, stakes ? passes : grade !== 'failure');
  const tried = { fighter, approach: label };
  if (!stakes) {
    log?.({ type: 'checked', ...tried, skills, grade });
    return;
  }

  const { later, remark } = stakes;
  const outcome = (passes ? stakes.passed : stakes.failed)?.trim();
  applyFigures(state, story, effects);
  if (later) owe(story, later);
  const upshot = {
    ...tried,
    ...(outcome && { outcome }),
    effects,
    ...(later && { later: { when: later.when, warning: later.warning, effects: later.effects } }),
    figures: party.map(figuresOf),
  };
  log?.(
    skills.length > 0 ? { type: 'checked', ...upshot, skills, grade, passed: passes } : { type: 'chose', ...upshot },
  );
  const companion = party.find((other) => other.companion && other !== character);
  if (companion && remark) log?.({ type: 'part', fighter: companion.id, line: remark, deed: '' });
  if (effects.fight) takeDetour(context, story, effects.fight);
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

export function challenge(
  context: RuleContext,
  story: Story,
  from: Fighter,
  { to, kind, words }: ActionOf<'challenge'>,
): void {
  if (to === from.id || partyOf(context.state).every(({ id }) => id !== to)) refuse('Challenge another of the party.');
  if (kind === 'duel' && from.challenged) refuse(`${from.sheet.name} has already issued an official challenge.`);
  story.challenge = { from: from.id, to, kind };
  noteSaid(story, words);
  context.log?.({ type: 'challenged', from: from.id, to, kind, words });
  if (kind !== 'duel') return;
  from.challenged = true;
  claimChallenge(context, from);
}

export function answerChallenge(context: RuleContext, story: Story, { accept, words }: ActionOf<'answer'>): void {
  const { from, to, kind } = must(story.challenge);
  const party = [fighterOf(context.state, from), fighterOf(context.state, to)] as const;
  story.challenge = null;
  context.log?.({ type: 'answered', from, to, accepted: accept, words });
  if (kind === 'duel') award(context, party[1], 'duels', accept ? STANDING.accept : STANDING.refuse);
  if (!accept) {
    if (kind !== 'sparring') noteDuel(story, from, to, null);
    return;
  }
  const { backdrop = 'temple', picture } = (story.phase === 'level' ? story.level?.plan : undefined) ?? {};
  beginFight(context, { kind, backdrop, picture, intro: '', party: [...party], opponents: [] });
}
