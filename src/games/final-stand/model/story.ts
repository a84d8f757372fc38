import { z } from 'zod';
import { pictureSchema } from '../../../engine/picture.ts';
import { tally } from '../../../engine/tally.ts';
import {
  id,
  ids,
  MAX_APPROACHES,
  MAX_LEVELS,
  MAX_PARTY,
  MAX_REWARD,
  MAX_TWISTS,
  name,
  whole,
  words,
} from './bounds.ts';
import { BACKDROPS, DUEL_KINDS } from './fight.ts';
import { drawn, marks } from './marks.ts';
import { villains } from './memory.ts';
import { appearanceSchema, attackSchema, defenceSchema, GRADES, sheetSchema, skillsSchema } from './sheet.ts';
import { MAX_EFFECT, reckoningSchema, stakesSchema } from './stakes.ts';

export const MAX_FIGHTS = 8;
export const MAX_PREPARED = 8;
export const MAX_BENCH = 24;
export const MAX_NOTES = 10_000;
export const MAX_RECAP = 6;
export const MAX_RECKONINGS = 24;
export const MAX_QUESTION = 300;
export const MAX_LABEL = 200;
export const MAX_REWARD_TEXT = 300;
export const MAX_SHOWN = 48;
export const MAX_TIE_INS = 12;

export const VOLUMES = ['quiet', 'cranked', 'to the max', 'blow the amp'] as const;
export type Volume = (typeof VOLUMES)[number];

/** A mark by which the computer GM knows its own threads again. People leave it out. */
const thread = z.string().max(60).optional();

export const doomSchema = z.object({
  title: name,
  happened: words,
  coming: words,
  /** Who is behind it. Left out, the computer GM looks for a name in the text. */
  villain: name.optional(),
  thread,
  /** The thread of the Doom before it. */
  follows: thread,
  /** An adventure's: the tie-ins that the players are offered. With these, suggestions use none of the decks' names. */
  tieIns: z
    .array(z.object({ text: words, name: name.optional() }))
    .max(MAX_TIE_INS)
    .optional(),
});
export type Doom = z.infer<typeof doomSchema>;

/** `name` is the person that it is about. */
const tieInSchema = z.object({ fighter: id, text: words, name: name.optional() });
export type TieIn = z.infer<typeof tieInSchema>;

/**
 * `energy`, `action`, `damage` (on one technique) and `chi` change by `amount`. `special` is one more from any Way,
 * `cheaper` takes a move off one technique, `skill` is one more for a source, and `other` is for the GM to apply.
 */
export const REWARD_KINDS = ['energy', 'action', 'damage', 'chi', 'special', 'cheaper', 'skill', 'other'] as const;
export const COUNTED_REWARDS: readonly Reward['kind'][] = ['energy', 'action', 'damage', 'chi'];
export const rewardSchema = z.object({
  kind: z.enum(REWARD_KINDS),
  /** Below 0 is a penalty, which only the GM may put up. 0 for the kinds that have no amount. */
  amount: whole(-MAX_REWARD, MAX_REWARD),
  /** Needed for `other`; a flavourful name for the rest. */
  text: z.string().max(MAX_REWARD_TEXT),
});
export type Reward = z.infer<typeof rewardSchema>;

export function whyNotReward({ kind, amount, text }: Reward): string | null {
  if (COUNTED_REWARDS.includes(kind) && amount === 0) return 'Say how much the reward gives.';
  return kind === 'other' && text.trim() === '' ? 'Say what the reward is.' : null;
}

export const encounterSchema = z.object({
  kind: z.enum(['normal', 'major']),
  /** Read out as the fight begins. */
  intro: words,
  /** One for a major fight. A normal fight trims the list, or repeats it, to match the party. May be filled in later. */
  opponents: z.array(sheetSchema).max(MAX_PARTY),
  /** One character fights it, and that is whoever tried the obstacle before it. */
  alone: z.boolean().optional(),
  /** In a level's plan: the level goes with this fight, whatever came of the others. */
  decides: z.boolean().optional(),
  /** In a level's plan: an approach or the GM brought it on, and it does not count toward the level. */
  added: z.boolean().optional(),
  drawn,
});
export type Encounter = z.infer<typeof encounterSchema>;

/** The kinds of level that the computer GM runs. Each is described in `content/story/shapes.ts`. */
export const SHAPES = ['raid', 'chase', 'siege', 'rescue', 'ambush', 'duel'] as const;
export type Shape = (typeof SHAPES)[number];

export const levelPlanSchema = z.object({
  title: name,
  hook: words,
  environment: words,
  backdrop: z.enum(BACKDROPS),
  /** Shown in place of the drawn backdrop. */
  picture: pictureSchema.optional(),
  /** Until a fight begins, only the GM sees its `intro` and `opponents`. */
  fights: z.array(encounterSchema).min(1).max(MAX_FIGHTS),
  /** The most energy that comes back between its fights. */
  rest: whole(1, 99).optional(),
  /** Whether it is the finale. Left out, the count of levels says. */
  last: z.boolean().optional(),
  shape: z.enum(SHAPES).optional(),
  /** Whom the computer GM has put in charge of it. */
  chief: name.optional(),
  thread,
  drawn,
});
export type LevelPlan = z.infer<typeof levelPlanSchema>;

/** One way past an obstacle, or one horn of a dilemma, which has stakes and takes no skill. */
export const approachSchema = z.object({
  label: z.string().trim().min(1).max(MAX_LABEL),
  skills: skillsSchema,
  stakes: stakesSchema.optional(),
});
export type Approach = z.infer<typeof approachSchema>;

/** Somebody in a scene who is not one of the party. */
const speakerSchema = z.object({ name, ...appearanceSchema.shape });
export type Speaker = z.infer<typeof speakerSchema>;

export const sceneSchema = z.object({
  text: words,
  /** If there are any, the scene is a skill check, and the players choose who tries which. */
  approaches: z.array(approachSchema).max(MAX_APPROACHES),
  /** Whether each player is asked for a part before the GM goes on. The computer GM sets it; a person need not. */
  wait: z.boolean(),
  speaker: speakerSchema.optional(),
  drawn,
});
export type Scene = z.infer<typeof sceneSchema>;

export function whyNotScene({ text, approaches }: Pick<Scene, 'text' | 'approaches'>): string | null {
  if (text.trim() === '') return 'A scene needs a few words.';
  const blank = approaches.some(({ label, skills, stakes }) => !label.trim() || (skills.length === 0 && !stakes));
  return blank ? 'Each way past needs a name, and a skill or stakes.' : null;
}

export const handoutSchema = z.object({ title: name, text: words, picture: pictureSchema.optional() });
export type Handout = z.infer<typeof handoutSchema>;

export function whyNotHandout({ text, picture }: Handout): string | null {
  return text.trim() || picture ? null : 'A handout needs words or a picture.';
}

export const twistSchema = z.object({ text: words.min(1), thread, drawn });
export type Twist = z.infer<typeof twistSchema>;

/** How likely the oracle is to say yes, and what it can be asked to make up. */
export const ODDS = ['far-fetched', 'unlikely', 'even', 'likely', 'all but sure'] as const;
export type Odds = (typeof ODDS)[number];
export const TOPICS = ['person', 'place', 'trouble'] as const;
export type Topic = (typeof TOPICS)[number];

/** Whose a level is: more fights won, more lost, or as many of each. */
export const VERDICTS = ['players', 'gm', 'even'] as const;
export type Verdict = (typeof VERDICTS)[number];

/**
 * A game session runs: doom, rewards (with tie-ins), fluff, then level, twist and fluff any number
 * of times, then draft and ended. From `ended`, the extra `next-session` goes back to rewards, or
 * under the computer to a new Doom.
 */
const PHASES = ['doom', 'rewards', 'fluff', 'level', 'twist', 'draft', 'ended'] as const;
export type Phase = (typeof PHASES)[number];

const results = z.array(z.enum(['won', 'lost'])).max(MAX_FIGHTS);

export const storySchema = z.object({
  /** The computer GM shuffles its decks by this. */
  seed: z.string().max(100),
  /** Levels that the computer GM runs in a game session. */
  length: whole(1, MAX_LEVELS),
  phase: z.enum(PHASES),
  /** The game session, from 1. */
  session: tally,
  /** While a new one is awaited, the last. */
  doom: doomSchema.nullable(),
  tieIns: z.array(tieInSchema).max(MAX_PARTY),
  /** What has been put up, and by which seat. The draft takes them off the list. */
  rewards: z.array(z.object({ by: id, reward: rewardSchema })).max(2 * MAX_PARTY),
  /** Seats that have a reward to put up. */
  rewardsDue: z.array(id).max(MAX_PARTY + 1),
  /** This game session's levels. */
  score: z.object({ players: tally, gm: tally, even: tally }),
  /** Levels finished in the whole game. */
  levelsPlayed: tally,
  /** The level being played, or else the last one. `results` has an entry for each fight fought. */
  level: z.object({ plan: levelPlanSchema, results }).nullable(),
  scene: sceneSchema.nullable(),
  /** Scenes since the latest fluff, level or fight began. */
  scenes: tally,
  /** Characters that the scene is waiting for. */
  awaited: ids,
  /** Whether the scene's skill check is still to be tried. */
  obstacle: z.boolean(),
  /** The latest skill check, until the next fight begins. */
  check: z.object({ fighter: id, approach: whole(0, MAX_APPROACHES - 1), grade: z.enum(GRADES) }).nullable(),
  /** In fluff, who still owes a line and who a deed. It never holds play up. */
  owesLine: ids,
  owesDeed: ids,
  challenge: z.object({ from: id, to: id, kind: z.enum(DUEL_KINDS) }).nullable(),
  /** The twist being settled, or else the last one. */
  twist: z
    .object({
      verdict: z.enum(VERDICTS),
      step: z.enum(['offer', 'choose', 'tell']),
      options: z.array(twistSchema).max(MAX_TWISTS),
      chosen: twistSchema.nullable(),
    })
    .nullable(),
  /** In the draft: whether the GM has yet to strike a reward out, and who picks, in order. */
  mayStrike: z.boolean(),
  pickers: ids,
  /** Chi rewards, which are paid as the next game session begins. */
  chiWon: z.array(z.object({ fighter: id, amount: whole(-MAX_REWARD, MAX_REWARD) })).max(MAX_PARTY),
  /** The last few levels, for opening a game session. */
  recap: z.array(z.object({ title: name, verdict: z.enum(VERDICTS), twist: words })).max(MAX_RECAP),
  /** Every Way's specials, for the reward that grants one. */
  catalogue: z.object({ attacks: z.array(attackSchema).max(600), defences: z.array(defenceSchema).max(600) }),
  /** Dice that choices have given each opponent in the next fight, or taken away. */
  edge: whole(-MAX_EFFECT, MAX_EFFECT).optional(),
  /** What choices have yet to bring. */
  reckonings: z.array(reckoningSchema).max(MAX_RECKONINGS).optional(),
  /** The latest challenge that was answered, after so many levels. A refusal has no winner. */
  duel: z.object({ from: id, to: id, winner: id.nullable(), level: tally }).optional(),
  /** Nobody has chosen the volume, so the computer GM may change it with the Doom. */
  anyVolume: z.boolean().optional(),
  /** What the player was told before this game session, and in it. */
  remembered: marks.optional(),
  told: marks.optional(),
  /** Villains who have won a story, and those of them who have since been beaten in this game. */
  atLarge: villains.optional(),
  beaten: villains.optional(),
  /** The handouts so far, the latest last. One that was shown `to` a seat is in no other player's view. */
  shown: z
    .array(z.object({ handout: handoutSchema, to: id.optional() }))
    .max(MAX_SHOWN)
    .optional(),

  // Only the GM sees these; everyone else's view has them empty.
  notes: z.string().max(MAX_NOTES),
  prepared: z.array(levelPlanSchema).max(MAX_PREPARED),
  /** Opponents kept for later. */
  bench: z.array(sheetSchema).max(MAX_BENCH),
});
export type Story = z.infer<typeof storySchema>;
