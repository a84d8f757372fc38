/** A level: its fights, the healing between them, and its twist. */

import { must, refuse } from '../../../../engine/errors.ts';
import type { ActionOf } from '../../model/actions.ts';
import { MAX_NAME } from '../../model/bounds.ts';
import type { Fight, Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { isDuel, leadersOf, membersOf, nextEncounter, partyOf } from '../../model/lookups.ts';
import type { State } from '../../model/state.ts';
import { type LevelPlan, MAX_FIGHTS, MAX_RECAP, type Story, type Twist, type Verdict } from '../../model/story.ts';
import { heal } from '../characters/fighter.ts';
import { beginFight } from '../fighting/fight.ts';
import { noteDrawn } from '../rewards/told.ts';
import { noteDuel, settleScores } from './memory.ts';
import { beginFluff } from './session.ts';
import { ADDED_FIGHT, callIn, withEdge } from './stakes.ts';

export const NO_SCENE_YET = 'Fluff needs at least one scene first.';

export function whyNotLevel({ phase, scenes }: Story): string | null {
  if (phase !== 'fluff') return 'A level is already being played.';
  return scenes === 0 ? NO_SCENE_YET : null;
}

export function beginLevel({ log }: RuleContext, story: Story, plan: LevelPlan): void {
  const why = whyNotLevel(story);
  if (why) refuse(why);
  const { title, hook, environment, backdrop, picture, shape } = plan;
  story.phase = 'level';
  story.level = { plan, results: [] };
  story.prepared = story.prepared.filter((prepared) => prepared.title !== title);
  story.scene = null;
  story.scenes = 0;
  story.owesLine = [];
  story.owesDeed = [];
  noteDrawn(story, plan.drawn);
  log?.({
    type: 'level-began',
    level: story.levelsPlayed + 1,
    title,
    backdrop,
    ...(picture && { picture }),
    ...(shape && { shape }),
  });
  log?.({ type: 'level-introduced', hook, environment });
}

export function whyNotFight({ phase }: Story): string | null {
  return phase === 'level' ? null : 'Fights come inside a level.';
}

export function beginEncounter(context: RuleContext, story: Story, action: ActionOf<'fight'>): void {
  const why = whyNotFight(story);
  if (why) refuse(why);
  const level = must(story.level);
  const plan = replanned(level, action);
  const { encounter: given } = action;
  const { kind, intro, opponents: listed, drawn } = given ?? must(plan.fights[level.results.length]);
  if (listed.length === 0) refuse('This fight has no opponents yet.');
  level.plan = plan;
  const party = entrantsOf(context.state, story, given?.alone ?? nextEncounter(story).alone);
  callIn(context, story, kind);
  const opponents = (kind === 'major' ? party.slice(0, 1) : party).map((_, index) => {
    const sheet = withEdge(must(listed[index % listed.length]), story.edge ?? 0, kind === 'major' ? party.length : 1);
    const copy = Math.floor(index / listed.length);
    return copy === 0 ? sheet : { ...sheet, name: `${sheet.name.slice(0, MAX_NAME - 2)} ${copy + 1}` };
  });
  story.scene = null;
  story.scenes = 0;
  story.check = null;
  if (story.edge) story.edge = 0;
  noteDrawn(story, drawn);
  beginFight(context, { kind, backdrop: plan.backdrop, picture: plan.picture, intro, party, opponents });
}

/** The level's plan without the fights that are skipped, and with a place for one that is added. */
export function replanned({ plan, results }: NonNullable<Story['level']>, action: ActionOf<'fight'>): LevelPlan {
  const { encounter, skip = 0 } = action;
  const fights = plan.fights.toSpliced(results.length, skip);
  const next = fights[results.length] ?? refuse('A level’s last fight cannot be skipped.');
  if (!encounter?.added || next.added) return skip > 0 ? { ...plan, fights } : plan;
  if (fights.length === MAX_FIGHTS) refuse(`A level has at most ${MAX_FIGHTS} fights.`);
  return { ...plan, fights: fights.toSpliced(results.length, 0, { ...ADDED_FIGHT, kind: encounter.kind }) };
}

/** A lone fight falls to whoever tried the obstacle before it, or else to the first of the people. */
export function entrantsOf(state: State, story: Story, alone: boolean | undefined): Fighter[] {
  const party = partyOf(state);
  if (!alone) return party;
  const tried = party.find(({ id }) => id === story.check?.fighter);
  return [tried ?? must(leadersOf(state)[0])];
}

/** Every fight of a level is played, even after a loss. */
export function afterFight(context: RuleContext, story: Story, fight: Fight): void {
  if (isDuel(fight)) {
    const [winner] = membersOf(fight, must(fight.winner));
    if (fight.kind !== 'sparring') noteDuel(story, must(fight.party[0]), must(fight.party[1]), must(winner));
    return;
  }
  settleScores(context.state, story, fight);
  const { plan, results } = must(story.level);
  results.push(fight.winner === 'party' ? 'won' : 'lost');
  const over = results.length === plan.fights.length;
  const limits = over ? [] : [plan.rest, context.state.settings.edgy].filter((limit) => typeof limit === 'number');
  for (const character of partyOf(context.state))
    heal(context, character, limits.length > 0 ? Math.min(...limits) : null);
  if (!over) return;

  const counted = results.filter((_, place) => !plan.fights[place]?.added);
  const won = counted.filter((result) => result === 'won').length;
  const lost = counted.length - won;
  const decider = results[plan.fights.findIndex(({ decides }) => decides)];
  const lead = decider ? (decider === 'won' ? 1 : -1) : won - lost;
  const verdict: Verdict = lead > 0 ? 'players' : lead < 0 ? 'gm' : 'even';
  story.score[verdict]++;
  story.phase = 'twist';
  story.twist = { verdict, step: verdict === 'gm' ? 'choose' : 'offer', options: [], chosen: null };
  context.log?.({ type: 'level-ended', verdict, won, lost });
}

export function offerTwists(story: Story, options: Twist[]): void {
  story.twist = { ...must(story.twist), step: 'choose', options };
}

/** After an even level the two sides must agree, so the players choose among the GM's offers if there are any. */
export function mayWriteTwist(story: Story): boolean {
  const { verdict, options } = must(story.twist);
  return verdict !== 'even' || options.length === 0;
}

export function chooseTwist(story: Story, chosen: Twist): void {
  const twist = must(story.twist);
  if (!mayWriteTwist(story) && twist.options.every(({ text }) => text !== chosen.text)) {
    refuse('The level was even, so the twist must be one that the GM has offered.');
  }
  story.twist = { ...twist, step: 'tell', options: [], chosen };
}

export function tellTwist(context: RuleContext, story: Story, words: string | undefined): void {
  const { verdict, chosen } = must(story.twist);
  const text = words?.trim() || must(chosen).text;
  noteDrawn(story, must(chosen).drawn);
  story.levelsPlayed++;
  story.recap = [...story.recap, { title: must(story.level).plan.title, verdict, twist: text }].slice(-MAX_RECAP);
  context.log?.({ type: 'twist', text });
  beginFluff(context, story);
}
