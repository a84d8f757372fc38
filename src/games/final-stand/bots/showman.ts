/** How a character plays to the gallery in a story or the Tournament: claiming Chi, showing Confidence and calling duels. */
import type { Reasoned } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { timelyClaims } from '../advice/claims.ts';
import { dealt, nth } from '../content/story/dealing.ts';
import { CHALLENGES, RETURN_CHALLENGES } from '../content/story/parts.ts';
import type { Action } from '../model/actions.ts';
import type { Fight, Fighter } from '../model/fight.ts';
import { fightOn, isDuel, levelsThisSession, partyOf, standingOf } from '../model/lookups.ts';
import type { State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { claimTerms, suggestedClaim } from '../rules/rewards/chi.ts';
import { confidenceRoom, STANDING } from '../rules/rewards/standing.ts';
import { storyQuestion } from '../rules/structure/decisions.ts';

/** It would be wasted on the first scene. */
const REVELATION = 'Shocking Revelation';
/** With this much Chi in hand, a normal fight is safe enough to show off in. */
const COMFORTABLE_CHI = 6;
const CONFIDENCE = 2;

export function showmanship(state: State, seat: Seat): Reasoned<Action> | null {
  const { story } = state;
  const me = partyOf(state).find(({ id }) => id === seat);
  if (!me) return null;
  const fight = fightOn(state);
  if (fight) return isDuel(fight) ? null : (showOff(state, fight, me) ?? claimOne(state, story, me));
  if (!story) return null;
  const question = storyQuestion(state, story, seat);
  if (question === 'attempt') return claimOne(state, story, me);
  if (question !== 'scene' || story.phase !== 'fluff') return null;
  return claimOne(state, story, me) ?? callDuel(state, story, me);
}

function showOff(state: State, { kind }: Fight, me: Fighter): Reasoned<Action> | null {
  const safe = kind === 'normal' && me.chi >= COMFORTABLE_CHI && confidenceRoom(state, me) > 4 * CONFIDENCE;
  if (!safe || me.confidence > 0) return null;
  return {
    action: { type: 'confidence', energy: CONFIDENCE },
    why: () =>
      `With ${me.chi} Chi to fall back on, gives up ${CONFIDENCE} energy for ${CONFIDENCE} Standing if the fight is won.`,
  };
}

/** It keeps to a claim's moment even where a person is GM. */
function claimOne(state: State, story: Story | null, me: Fighter): Reasoned<Action> | null {
  if (!state.settings.claims) return null;
  const best = timelyClaims(claimTerms(state, me)).find(
    ({ name }) => name !== REVELATION || !story || levelsThisSession(story) > 0,
  );
  if (!best) return null;
  const { name, pays } = best;
  return {
    action: { type: 'claim', name, words: suggestedClaim(state, me, best) },
    why: () => `${name} is worth ${pays} Chi.`,
  };
}

/** Companions take it in turns, one to a fluff, to call out whoever stands highest. */
function callDuel(state: State, story: Story, me: Fighter): Reasoned<Action> | null {
  const party = partyOf(state);
  const level = levelsThisSession(story);
  const due = party.filter(({ companion }) => companion)[level - 1] === me && level < story.length;
  const [rival] = party.filter((other) => other !== me).sort((a, b) => standingOf(b) - standingOf(a));
  if (!due || !rival || me.challenged) return null;
  const words = nth(dealt(story, challengesFor(story, me, rival)), 0);
  return {
    action: { type: 'challenge', to: rival.id, kind: 'duel', words },
    why: () =>
      `${rival.sheet.name} has ${standingOf(rival)} Standing to its ${standingOf(me)}, and a duel won is worth ${STANDING.winDuel}.`,
  };
}

/** Two who have fought before have not forgotten it. */
function challengesFor({ duel }: Story, me: Fighter, rival: Fighter): readonly string[] {
  if (!duel?.winner || ![me, rival].every(({ id }) => id === duel.from || id === duel.to)) return CHALLENGES;
  return RETURN_CHALLENGES[duel.winner === me.id ? 'won' : 'lost'];
}
