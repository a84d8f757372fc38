/** How the computer runs an adventure. Where it returns null, the adventure has nothing to say and the computer GM fills in. */
import type { BotContext, Reasoned } from '../../../engine/bot.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { Hand } from '../content/story/dealing.ts';
import { write } from '../content/story/decks.ts';
import { GAP_SCENES, PLAIN_RESULTS, REINFORCEMENTS } from '../content/story/interludes.ts';
import type { Action } from '../model/actions.ts';
import type { StepOf } from '../model/adventure.ts';
import type { Content } from '../model/content.ts';
import { type Cue, cuesOf, fightsBefore, isLatestLevel, leadsToFight, nextCue, writtenTwists } from '../model/cues.ts';
import { fightOn, levelsThisSession, nextEncounter } from '../model/lookups.ts';
import { GM, type State } from '../model/state.ts';
import type { Encounter, Story, Twist } from '../model/story.ts';
import { randomGang } from '../rules/characters/opponents.ts';
import { whyNotCue } from '../rules/structure/adventure.ts';
import { storyQuestion } from '../rules/structure/decisions.ts';
import { actionFor, opponentsFor, partyFor } from './cues.ts';

/** Everyone reads the computer's reasons, so none of them names anything that is still to come. */
function asWritten(action: Action): Reasoned<Action> {
  return { action, why: () => 'As the adventure has it.' };
}

export function adventureAnswer(state: State, seat: Seat, context: BotContext<Content>): Reasoned<Action> | null {
  const { story, adventure } = state;
  if (seat !== GM || !story || !adventure) return null;
  switch (storyQuestion(state, story, seat)) {
    case 'doom':
      return asWritten(actionFor(state, must(cuesOf(adventure)[0])));
    case 'offer-twists':
      return asWritten({ type: 'offer-twists', options: twistsOf(state, story) });
    case 'choose-twist':
      return asWritten({ type: 'choose-twist', twist: context.random.pick(twistsOf(state, story)) });
    case 'direct':
      return story.phase === 'fluff' ? directFluff(state, story) : directLevel(state, story, context);
    default:
      return null;
  }
}

/** Whether the answer may be a fight that has to be sized first. */
export function isSlowToAnswer(state: State, seat: Seat): boolean {
  return seat === GM && state.adventure !== undefined && state.story?.phase === 'level' && !fightOn(state);
}

function twistsOf(state: State, story: Story): Twist[] {
  const written = writtenTwists(state);
  return written.length > 0 ? written : [{ text: PLAIN_RESULTS[must(story.twist).verdict] }];
}

function directFluff(state: State, story: Story): Reasoned<Action> | null {
  const cues = cuesOf(must(state.adventure));
  const next = nextCue(state);
  if (!next) return null;
  // A level is played from its start, wherever in it the bookmark is.
  const cue = leadsToFight(cues, next) ? must(cues.find(({ level }) => level === next.level)) : next;
  if (cue.type === 'handout') return asWritten(actionFor(state, cue));
  if (cue.type === 'scene') return asWritten(awaitingParts(state, story, cue));
  if (story.scenes > 0) return whyNotCue(state, cue) ? null : asWritten(actionFor(state, cue));
  const gap = levelsThisSession(story) === 0 ? 'opening' : cue.type === 'draft' ? 'ending' : 'between';
  const hand = new Hand(story);
  const scene = { text: hand.draw(GAP_SCENES[gap]), approaches: [], wait: true, drawn: hand.drawn };
  return { action: { type: 'scene', scene }, why: () => 'Fluff needs a scene, and the adventure has none here.' };
}

/** The characters play their parts at the fluff's last scene, before any choice that it holds. */
function awaitingParts(state: State, story: Story, cue: Cue): Action {
  const action = actionFor(state, cue);
  const after = ({ number }: Cue): Cue | null =>
    nextCue({ ...state, bookmark: { ...must(state.bookmark), cue: number + 1 } });
  let next = after(cue);
  while (next?.type === 'handout') next = after(next);
  const wait = next?.type !== 'scene' && story.owesLine.length > 0;
  return action.type === 'scene' ? { ...action, scene: { ...action.scene, wait } } : action;
}

function directLevel(state: State, story: Story, context: BotContext<Content>): Reasoned<Action> | null {
  const cues = cuesOf(must(state.adventure));
  const fight = cues.find(
    (cue) => cue.type === 'fight' && isLatestLevel(story, cue.level) && fightsBefore(story, cues, cue) >= 0,
  );
  const planned = nextEncounter(story);
  if (!fight || planned.opponents.length > 0) return null;
  const next = nextCue(state);
  const cue = next && next.type !== 'level' && next.level === fight.level && leadsToFight(cues, next) ? next : fight;
  if (!planned.added || cue.type === 'handout') return asWritten(actionFor(state, cue));
  return {
    action: { type: 'fight', encounter: reinforcements(state, story, planned, context) },
    why: () => 'The last approach brought on a fight that the adventure does not describe.',
  };
}

function reinforcements(state: State, story: Story, planned: Encounter, context: BotContext<Content>): Encounter {
  const hand = new Hand(story);
  const intro = write(hand.draw(REINFORCEMENTS), { gang: 'the enemy' });
  const gang = randomGang(context.random, context.content, { name: 'Reinforcements' });
  const fight: StepOf<'fight'> = {
    type: 'fight',
    kind: 'normal',
    intro,
    opponents: [gang],
    strength: 'easy',
    notes: '',
  };
  const opponents = opponentsFor(must(state.adventure), fight, partyFor(state, planned.alone));
  return { ...planned, kind: 'normal', intro, opponents, drawn: hand.drawn };
}
