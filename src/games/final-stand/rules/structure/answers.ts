import type { Bot } from '../../../../engine/bot.ts';
import type { Seat } from '../../../../engine/game.ts';
import { Random } from '../../../../engine/random.ts';
import { explanationOf } from '../../content/story/rewards.ts';
import type { Action } from '../../model/actions.ts';
import type { Content } from '../../model/content.ts';
import type { StoryDecision } from '../../model/decisions.ts';
import type { FinalStand, RuleContext } from '../../model/game.ts';
import { fighterOf } from '../../model/lookups.ts';
import type { State } from '../../model/state.ts';
import type { Story } from '../../model/story.ts';
import { errata } from '../errata.ts';
import { type StoryQuestion, storyDecision, storyQuestion, storySeats } from './decisions.ts';
import { beginDraft, offerReward, strikeReward, takeReward } from './draft.ts';
import { answerChallenge, attempt, playPart, setScene } from './fluff.ts';
import { beginEncounter, beginLevel, chooseTwist, offerTwists, tellTwist } from './levels.ts';
import { proceed, proclaimDoom, tieIn } from './session.ts';

/** The question that an action answers, where the two are not named alike. */
const ANSWERS: Partial<Record<Action['type'], StoryQuestion>> = {
  scene: 'direct',
  level: 'direct',
  fight: 'direct',
  draft: 'direct',
  part: 'scene',
};

/** Returns false, having done nothing, if the action is no answer to the seat's question. */
export function answerInStory(context: RuleContext, seat: Seat, action: Action): boolean {
  const { story } = context.state;
  if (!story || storyQuestion(context.state, story, seat) !== (ANSWERS[action.type] ?? action.type)) return false;
  answer(context, story, seat, action);
  proceed(context, story);
  const foregone = foregoneAnswer(context.state, story);
  if (foregone) answerInStory(context, foregone.seat, foregone.action);
  return true;
}

function answer(context: RuleContext, story: Story, seat: Seat, action: Action): void {
  if (action.type === 'doom') proclaimDoom(context, story, action);
  else if (action.type === 'tie-in') tieIn(context, story, seat, action);
  else if (action.type === 'reward') offerReward(context, story, seat, action.reward);
  else if (action.type === 'scene') setScene(context, story, action.scene);
  else if (action.type === 'level') beginLevel(context, story, action.plan);
  else if (action.type === 'fight') beginEncounter(context, story, action);
  else if (action.type === 'draft') beginDraft(context, story);
  else if (action.type === 'part') playPart(context, story, seat, action);
  else if (action.type === 'attempt') attempt(context, story, action);
  else if (action.type === 'answer') answerChallenge(context, story, action);
  else if (action.type === 'offer-twists') offerTwists(story, action.options);
  else if (action.type === 'choose-twist') chooseTwist(story, action.twist);
  else if (action.type === 'tell-twist') tellTwist(context, story, action.words);
  else if (action.type === 'strike-reward') strikeReward(context, story, action.reward);
  else if (action.type === 'take-reward') takeReward(context, story, fighterOf(context.state, seat), action);
}

/** A question that has only one answer is never put: this is that answer, and whose it is. */
function foregoneAnswer(state: State, story: Story): { seat: Seat; action: Action } | null {
  for (const seat of storySeats(state, story)) {
    const action = onlyAnswer(storyDecision(state, seat));
    if (action) return { seat, action };
  }
  return null;
}

function onlyAnswer(decision: StoryDecision | null): Action | null {
  switch (decision?.type) {
    case 'attempt': {
      const option = sole(decision.options);
      return option && { type: 'attempt', fighter: option.fighter, approach: option.approach };
    }
    case 'choose-twist': {
      const twist = decision.mayWrite ? null : sole(decision.options);
      return twist && { type: 'choose-twist', twist };
    }
    case 'take-reward': {
      // Even with no choice of reward, it is the player's to explain.
      if (errata.inForce('the last to draft is asked too')) return null;
      const last = sole(decision.options);
      if (!last || last.choices.length > 1) return null;
      return { type: 'take-reward', reward: last.index, choice: last.choices[0], words: explanationOf(last.reward) };
    }
    default:
      return null;
  }
}

function sole<T>([first, ...others]: readonly T[]): T | null {
  return others.length === 0 ? (first ?? null) : null;
}

/** Whoever writes an answer to a question that wants words: a Doom, a scene, a level. */
export type Author = Bot<FinalStand>;

/** Every option where the question has a list of them. Where it wants writing, what the author would write. */
export function storyCandidates(state: State, seat: Seat, content: Content, author: Author): Action[] {
  const decision = storyDecision(state, seat);
  if (!decision) return [];
  const options = optionsOf(decision);
  if (options.length > 0) return options;
  const random = new Random(`${state.story?.seed}/${state.opponentsMet}`);
  return [author(state, seat, { content, random }).action];
}

function optionsOf(decision: StoryDecision): Action[] {
  switch (decision.type) {
    case 'tie-in':
      return decision.suggestions.map((text, place) => ({ type: 'tie-in', text, name: decision.names[place] }));
    case 'reward':
      return decision.suggestions.map((reward) => ({ type: 'reward', reward }));
    case 'answer':
      return [true, false].map((accept) => ({ type: 'answer', accept }));
    case 'attempt':
      return decision.options.map(({ fighter, approach }) => ({ type: 'attempt', fighter, approach }));
    case 'choose-twist':
      return decision.options.map((twist) => ({ type: 'choose-twist', twist }));
    case 'strike-reward':
      return [null, ...decision.options.map(({ index }) => index)].map((reward) => ({ type: 'strike-reward', reward }));
    case 'take-reward':
      return decision.options.flatMap(({ index, choices }) =>
        (choices.length > 0 ? choices : [undefined]).map((choice) => ({ type: 'take-reward', reward: index, choice })),
      );
    default:
      return [];
  }
}
