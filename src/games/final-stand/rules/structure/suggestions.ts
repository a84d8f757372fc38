/** What the computer suggests that a player might say, do or ask for. */

import type { Seat } from '../../../../engine/game.ts';
import { castOf } from '../../content/story/cast.ts';
import { type Card, dealt, nth, shareOf } from '../../content/story/dealing.ts';
import { write } from '../../content/story/decks.ts';
import { DEEDS, LINES, type Mood } from '../../content/story/parts.ts';
import { GM_REWARDS, REWARDS } from '../../content/story/rewards.ts';
import { TIE_INS } from '../../content/story/tie-ins.ts';
import type { Fighter } from '../../model/fight.ts';
import { fighterOf, isToldOut, levelsThisSession, partyOf } from '../../model/lookups.ts';
import { GM, type State } from '../../model/state.ts';
import type { Reward, Story } from '../../model/story.ts';

const SUGGESTIONS = 3;

function shareFor<T extends Card>(state: State, story: Story, seat: Seat, deck: readonly T[]): T[] {
  const party = partyOf(state);
  const place = party.findIndex(({ id }) => id === seat);
  return shareOf(story, deck, place, party.length);
}

/** An adventure has a cast of its own, so a text that names the decks' would be out of place in it. */
function fits({ doom }: Story, text: string): boolean {
  return !doom?.tieIns || !/\{(?!villain|rival)/.test(text);
}

export function suggestedTieIns(state: State, story: Story, seat: Seat): { suggestions: string[]; names: string[] } {
  const cast = castOf(story);
  const deck = TIE_INS.filter(({ text }) => fits(story, text)).map(({ text, name }) => ({
    text: write(text, cast),
    name,
  }));
  const party = partyOf(state);
  const written = story.doom?.tieIns?.filter((_, at) => party[at % party.length]?.id === seat) ?? [];
  const offered = [...written, ...shareFor(state, story, seat, deck)].slice(0, SUGGESTIONS);
  return { suggestions: offered.map(({ text }) => text), names: offered.map(({ name = '' }) => name) };
}

export function suggestedRewards(state: State, story: Story, seat: Seat): Reward[] {
  if (seat === GM && state.adventure?.rewards.length) return state.adventure.rewards;
  const deck = (seat === GM ? GM_REWARDS : REWARDS).map(({ reward }) => reward);
  return (seat === GM ? dealt(story, deck) : shareFor(state, story, seat, deck)).slice(0, SUGGESTIONS);
}

export function suggestedPart(state: State, story: Story, speaker: Fighter): { line: string; deed: string } {
  const { duel } = story;
  const rival = duel && fighterOf(state, duel.from === speaker.id ? duel.to : duel.from).sheet.name;
  const names = { ...castOf(story), ...(rival && { rival }) };
  const lines = LINES[moodOf(story, speaker)].filter((line) => fits(story, line)).map((line) => write(line, names));
  const first = (deck: readonly string[]): string => nth(shareFor(state, story, speaker.id, deck), 0);
  return { line: first(lines), deed: first(DEEDS) };
}

/** What is most on a character's mind: how it all ended, a duel one level ago, a knockout, or the last level. */
function moodOf(story: Story, { id, down }: Fighter): Mood {
  const { duel, recap, level, levelsPlayed } = story;
  const verdict = recap.at(-1)?.verdict;
  if (!verdict || levelsThisSession(story) === 0) return 'opening';
  if (isToldOut(story)) return level?.results.at(-1) === 'lost' ? 'doomed' : 'saved';
  if (duel?.level === levelsPlayed - 1 && [duel.from, duel.to].includes(id)) {
    if (duel.winner === null) return duel.from === id ? 'refusedDuel' : 'duckedDuel';
    return duel.winner === id ? 'wonDuel' : 'lostDuel';
  }
  return down && verdict !== 'gm' ? 'felled' : verdict;
}
