/** A game session from its start to its end, and who is in it. */

import type { Outcome } from '../../../../engine/game.ts';
import { counted } from '../../../../engine/text/words.ts';
import type { ActionOf } from '../../model/actions.ts';
import type { Content } from '../../model/content.ts';
import type { Fighter } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { fighterOf, figuresOf, partyOf } from '../../model/lookups.ts';
import { GM, type StoryInput } from '../../model/state.ts';
import type { Story } from '../../model/story.ts';
import { catalogueOf } from '../characters/character.ts';
import { noStanding, refreshLimits } from '../characters/fighter.ts';
import { errata } from '../errata.ts';
import { gainChi } from '../rewards/chi.ts';
import { noteDrawn, noteSaid } from '../rewards/told.ts';
import { hasLevelsLeft, isUnbegun, openAdventure } from './adventure.ts';
import { moveOn } from './fluff.ts';
import { putAwayTold } from './memory.ts';

const CARRIED_CHI = 10;

export function newStory(input: StoryInput, content: Content): Story {
  const { seed, length, settings, drawnVolume, lore } = input;
  return {
    seed,
    length,
    phase: 'doom',
    session: 1,
    doom: null,
    tieIns: [],
    rewards: [],
    rewardsDue: [],
    score: { players: 0, gm: 0, even: 0 },
    levelsPlayed: 0,
    level: null,
    scene: null,
    scenes: 0,
    awaited: [],
    obstacle: false,
    check: null,
    owesLine: [],
    owesDeed: [],
    challenge: null,
    twist: null,
    mayStrike: false,
    pickers: [],
    chiWon: [],
    recap: [],
    catalogue: catalogueOf(content),
    ...(drawnVolume === settings.volume && { anyVolume: true }),
    ...(lore?.told && { remembered: lore.told }),
    ...(lore?.atLarge && { atLarge: lore.atLarge }),
    notes: '',
    prepared: [],
    bench: [],
  };
}

/** Whether the characters are on stage, and so can speak, act and earn Chi. */
export function isInPlay({ phase }: Story): boolean {
  return phase !== 'doom' && phase !== 'rewards' && phase !== 'ended';
}

export function proclaimDoom(context: RuleContext, story: Story, { doom, volume, drawn }: ActionOf<'doom'>): void {
  if (volume) {
    context.state.settings.volume = volume;
    context.log?.({ type: 'volume', volume });
  }
  story.doom = doom;
  noteDrawn(story, drawn);
  context.log?.({ type: 'doom', doom });
  beginSession(context, story);
}

function beginSession({ state, log }: RuleContext, story: Story): void {
  story.phase = 'rewards';
  story.score = { players: 0, gm: 0, even: 0 };
  story.rewardsDue = [...partyOf(state).map(({ seat }) => seat), GM];
  log?.({ type: 'session-began', session: story.session });
}

export function tieIn({ log }: RuleContext, story: Story, fighter: string, action: ActionOf<'tie-in'>): void {
  const name = action.name?.trim();
  const tied = { fighter, text: action.text, ...(name && { name }) };
  story.tieIns.push(tied);
  noteSaid(story, action.text);
  log?.({ type: 'tie-in', ...tied });
}

export function lacksTieIn({ tieIns }: Story, id: string): boolean {
  return tieIns.every(({ fighter }) => fighter !== id);
}

/** Takes the story on if the opening or the draft has nobody left to wait for. */
export function proceed(context: RuleContext, story: Story): void {
  if (story.phase === 'rewards') {
    const waiting = story.rewardsDue.length > 0 || partyOf(context.state).some(({ id }) => lacksTieIn(story, id));
    if (!waiting) beginFluff(context, story);
  } else if (
    story.phase === 'draft' &&
    !story.mayStrike &&
    (story.pickers.length === 0 || story.rewards.length === 0)
  ) {
    endSession(context, story);
  }
}

export function beginFluff({ state, log }: RuleContext, story: Story): void {
  story.phase = 'fluff';
  story.scene = null;
  story.scenes = 0;
  story.owesLine = partyOf(state).map(({ id }) => id);
  story.owesDeed = story.owesLine.slice();
  log?.({ type: 'fluff-began' });
}

function endSession({ state, log }: RuleContext, story: Story): void {
  story.phase = 'ended';
  story.rewards = [];
  story.pickers = [];
  for (const character of partyOf(state)) character.standing = noStanding();
  log?.({
    type: 'session-ended',
    session: story.session,
    score: { ...story.score },
    figures: partyOf(state).map(figuresOf),
  });
}

export function nextSession(context: RuleContext, story: Story, { newDoom }: ActionOf<'next-session'>): void {
  const { state } = context;
  const carriesOn = state.gm === 'person' && !newDoom && !isUnbegun(state);
  const { byTheBook } = state.settings;
  // The book's limits are for a game, which is one Doom.
  const newGame = !carriesOn && errata.inForce('a new Doom is a new game');
  for (const character of byTheBook && !newGame ? [] : partyOf(state)) {
    if (!byTheBook) character.chi = Math.min(character.chi, CARRIED_CHI);
    refreshLimits(character);
  }
  // Chi won in the draft comes on top of what is carried over.
  for (const { fighter, amount } of story.chiWon) gainChi(fighterOf(state, fighter), amount);
  story.chiWon = [];
  state.claims = [];
  story.session++;
  putAwayTold(story);
  context.log?.({ type: 'recap', doom: story.doom, levels: story.recap, figures: state.fighters.map(figuresOf) });
  if (!isUnbegun(state) && !(carriesOn && hasLevelsLeft(state))) openAdventure(state, null);
  if (carriesOn) {
    beginSession(context, story);
    return;
  }
  // The same heroes now face another Doom, as they always do under the computer, whose story ends with its game session.
  story.phase = 'doom';
  story.tieIns = [];
  if (story.reckonings) story.reckonings = [];
}

export function sessionOutcome({ phase, score: { players, gm, even } }: Story): Outcome | null {
  if (phase !== 'ended') return null;
  const result = players > gm ? 'won' : players < gm ? 'lost' : 'drawn';
  const summary = `Won ${players} of ${counted(players + gm + even, 'level')}${even > 0 ? ` and drew ${even}` : ''}`;
  return { result, summary, goesOn: true };
}

/** A newcomer puts up a reward unless the draft has begun, and is asked for a tie-in at the next pause. */
export function joinStory(story: Story, { id, seat }: Fighter): void {
  if (story.phase === 'doom' || story.phase === 'draft' || story.phase === 'ended') return;
  story.rewardsDue.push(seat);
  if (story.phase !== 'fluff') return;
  story.owesLine.push(id);
  story.owesDeed.push(id);
}

export function leaveStory(context: RuleContext, story: Story, { id }: Fighter): void {
  for (const list of ['rewardsDue', 'awaited', 'owesLine', 'owesDeed', 'pickers'] as const) {
    story[list] = story[list].filter((other) => other !== id);
  }
  story.tieIns = story.tieIns.filter(({ fighter }) => fighter !== id);
  // Once the draft has begun, the list stands.
  if (story.phase !== 'draft') story.rewards = story.rewards.filter(({ by }) => by !== id);
  if (story.challenge?.from === id || story.challenge?.to === id) moveOn(story);
  proceed(context, story);
}

/** Whoever takes a character's place owes what it owed, but has a tie-in of their own and none of its prizes. */
export function recast(story: Story, { id }: Fighter): void {
  story.tieIns = story.tieIns.filter(({ fighter }) => fighter !== id);
  story.chiWon = story.chiWon.filter(({ fighter }) => fighter !== id);
  if (story.duel?.from === id || story.duel?.to === id) delete story.duel;
}
