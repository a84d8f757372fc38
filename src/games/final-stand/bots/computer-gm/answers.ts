/** The computer's answer to any of the story's questions, as GM or as a player. */

import type { BotContext, Reasoned } from '../../../../engine/bot.ts';
import { must } from '../../../../engine/errors.ts';
import type { Seat } from '../../../../engine/game.ts';
import { counted } from '../../../../engine/text/words.ts';
import { explanationOf } from '../../content/story/rewards.ts';
import type { Action } from '../../model/actions.ts';
import type { Content } from '../../model/content.ts';
import type { DraftOption } from '../../model/decisions.ts';
import { fighterOf, isToldOut, levelsThisSession, nextEncounter, partyOf } from '../../model/lookups.ts';
import type { Sheet } from '../../model/sheet.ts';
import type { State } from '../../model/state.ts';
import type { Reward, Story } from '../../model/story.ts';
import { rewardChoices } from '../../rules/rewards/rewards.ts';
import { storyDecision } from '../../rules/structure/decisions.ts';
import { chooseApproach } from './approaches.ts';
import { nextDoom } from './dooms.ts';
import { encounterFor } from './encounters.ts';
import { nextLevel } from './levels.ts';
import { fluffScenes, levelScene } from './scenes.ts';
import { twistsFor } from './twists.ts';

/** A duel is refused when the challenger holds this much more Chi. */
const DAUNTING_CHI = 8;

export function storyAnswer(state: State, seat: Seat, context: BotContext<Content>): Reasoned<Action> {
  const { random } = context;
  const story = must(state.story);
  const decision = must(storyDecision(state, seat), `a decision for ${seat}`);
  switch (decision.type) {
    case 'doom':
      return {
        action: nextDoom(story, state.settings.volume),
        why: () => `For game session ${story.session}, the Doom that has been longest in coming.`,
      };
    case 'tie-in':
      return {
        action: { type: 'tie-in', text: must(decision.suggestions[0]), name: decision.names[0] },
        why: () => `The first of ${counted(decision.suggestions.length, 'tie-in')} dealt for this Doom.`,
      };
    case 'reward':
      return {
        action: { type: 'reward', reward: must(decision.suggestions[0]) },
        why: () =>
          `The first of ${counted(decision.suggestions.length, 'reward')} dealt, worth about ${Math.round(worthOf(must(decision.suggestions[0])))} energy.`,
      };
    case 'direct':
      return story.phase === 'fluff' ? directFluff(state, story) : directLevel(state, story, context);
    case 'scene':
      return {
        action: { type: 'part', line: decision.line, deed: decision.deed },
        why: () => `The scene awaits a line and a deed from ${counted(story.awaited.length, 'character')}.`,
      };
    case 'attempt':
      return chooseApproach(state, story, decision.options, random);
    case 'answer': {
      const [theirs, mine] = [fighterOf(state, decision.from).chi, fighterOf(state, seat).chi];
      const accept = theirs - mine < DAUNTING_CHI;
      const { standing } = decision;
      const why = (): string => {
        const odds = `Has ${mine} Chi to the challenger’s ${theirs}`;
        if (!accept) return `${odds}, and refuses when ${DAUNTING_CHI} or more behind.`;
        return standing
          ? `${odds}. Accepting earns ${standing.accept} Standing, and refusing costs ${-standing.refuse}.`
          : `${odds}, and no Standing to lose.`;
      };
      return { action: { type: 'answer', accept }, why };
    }
    case 'offer-twists':
      return {
        action: { type: 'offer-twists', options: twistsFor(story) },
        why: () => `The level ended with ${fightsWon(story)}.`,
      };
    case 'choose-twist': {
      const twists = decision.options.length > 0 ? decision.options : twistsFor(story);
      return {
        action: { type: 'choose-twist', twist: random.pick(twists) },
        why: () => `Picked at random from ${counted(twists.length, 'twist')}.`,
      };
    }
    case 'tell-twist':
      return { action: { type: 'tell-twist' }, why: () => `Tells it as it was chosen, after ${fightsWon(story)}.` };
    case 'strike-reward':
      return {
        action: { type: 'strike-reward', reward: bestReward(decision.options).index },
        why: () => whyBest(decision.options),
      };
    case 'take-reward':
      return {
        action: chooseReward(story, fighterOf(state, seat).sheet, decision.options),
        why: () => whyBest(decision.options),
      };
  }
}

function directFluff(state: State, story: Story): Reasoned<Action> {
  const scenes = fluffScenes(state, story);
  const scene = scenes[story.scenes];
  const told = levelsThisSession(story);
  if (scene)
    return {
      action: { type: 'scene', scene },
      why: () => `Scene ${story.scenes + 1} of ${scenes.length} in this fluff.`,
    };
  if (isToldOut(story))
    return { action: { type: 'draft' }, why: () => `The story is told, in ${counted(told, 'level')}.` };
  return {
    action: { type: 'level', plan: story.prepared[0] ?? nextLevel(story) },
    why: () => `Level ${told + 1} of ${story.length}, from the latest lead.`,
  };
}

function directLevel(state: State, story: Story, { random, content }: BotContext<Content>): Reasoned<Action> {
  const scene = story.scenes === 0 ? levelScene(state, story) : null;
  if (scene)
    return { action: { type: 'scene', scene }, why: () => `Puts something in the way of ${nextFight(story)}.` };
  if (nextEncounter(story).opponents.length > 0)
    return { action: { type: 'fight' }, why: () => `Starts ${nextFight(story)}, as planned.` };
  const encounter = encounterFor(state, story, random, content);
  return {
    action: { type: 'fight', encounter },
    why: () =>
      `Sends ${counted(encounter.opponents.length, 'opponent')} into ${nextFight(story)}, for a party of ${encounter.alone ? 1 : partyOf(state).length}.`,
  };
}

function nextFight({ level }: Story): string {
  const { plan, results } = must(level);
  return `fight ${results.length + 1} of ${plan.fights.length}`;
}

function fightsWon({ level }: Story): string {
  const { results } = must(level);
  return `${results.filter((result) => result === 'won').length} of ${counted(results.length, 'fight')} won`;
}

/** Roughly, in points of energy. */
function worthOf({ kind, amount }: Reward): number {
  return {
    energy: amount,
    action: 3 * amount,
    damage: 2 * amount,
    chi: amount / 4,
    special: 2,
    cheaper: 4,
    skill: 1,
    other: 1,
  }[kind];
}

function bestReward(options: readonly DraftOption[]): DraftOption {
  return must(options.toSorted((a, b) => worthOf(b.reward) - worthOf(a.reward))[0]);
}

function whyBest(options: readonly DraftOption[]): string {
  const [best, next] = options.map(({ reward }) => Math.round(worthOf(reward))).sort((a, b) => b - a);
  return `Worth about ${best} energy, ${next === undefined ? 'and the last one left' : `against ${next} for the next best`}.`;
}

/** Each technique's damage for a move, weighed by the dice that feed it. A basic one comes round more often. */
function firepowerOf({ attacks, split }: Sheet): number {
  return attacks.reduce(
    (sum, { damage, cost, kind, special }) => sum + (damage / cost) ** 2 * split[kind] * (special ? 1 : 3),
    0,
  );
}

function chooseReward(story: Story, sheet: Sheet, options: readonly DraftOption[]): Action {
  const { index, reward } = bestReward(options);
  const [best] = [...rewardChoices(story.catalogue, sheet, reward)].sort(
    ([, a], [, b]) => firepowerOf(b) - firepowerOf(a),
  );
  return { type: 'take-reward', reward: index, choice: best?.[0], words: explanationOf(reward) };
}
