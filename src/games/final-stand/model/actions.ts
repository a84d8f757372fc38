import { z } from 'zod';
import { tally } from '../../../engine/tally.ts';
import { adventureSchema, cueNumber } from './adventure.ts';
import {
  id,
  MAX_APPROACHES,
  MAX_ATTACKS,
  MAX_BOOST,
  MAX_DEFENCES,
  MAX_FIGURE,
  MAX_FREE_ROLL,
  MAX_HELD_ENERGY,
  MAX_NAME,
  MAX_SCORE,
  MAX_TWISTS,
  name,
  signedFigure,
  whole,
  words,
} from './bounds.ts';
import { DUEL_KINDS, ordersSchema, SIDES } from './fight.ts';
import { drawn } from './marks.ts';
import { appearanceSchema, pilesSchema, sheetSchema } from './sheet.ts';
import {
  doomSchema,
  encounterSchema,
  handoutSchema,
  levelPlanSchema,
  MAX_BENCH,
  MAX_FIGHTS,
  MAX_NOTES,
  MAX_PREPARED,
  MAX_QUESTION,
  ODDS,
  rewardSchema,
  sceneSchema,
  TOPICS,
  twistSchema,
  VERDICTS,
  VOLUMES,
} from './story.ts';
import { beltNumber, ladderSchema, MAX_ENTRANTS, MAX_WARES, place, wareSchema } from './tournament.ts';

function action<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** The player's own telling, in place of the narrator's. */
const told = words.optional();
/** Use the fighter's one ability, where the decision offers it. */
const ability = z.boolean().optional();
/** Chi to turn into energy first. */
const powerUp = whole(0, MAX_FIGURE).optional();
/** The adventure's cue that the action plays, as it was written or changed. The bookmark moves past it. */
const cue = cueNumber.optional();
const boost = whole(0, MAX_BOOST).optional();

/** Answers to a fight's decisions. Each is for the fighter that the seat's decision names. */
const fightActions = [
  action('ready', {}),
  action('pick', { fighter: id }),
  action('haze', { dice: pilesSchema }),
  /** Answers `prepare`. `place` is where the free dice go (see `PrepareDecision`); left out, they follow the split. */
  action('roll', {
    realign: pilesSchema.optional(),
    burn: z.literal([0, 2, 4]).optional(),
    place: pilesSchema.optional(),
    powerUp,
    ability,
    words: told,
  }),
  /** Also answer `prepare`: pass the turn in a major fight, or give up a duel. */
  action('sit-out', {}),
  action('concede', {}),
  /** Failures to turn into moves, at 2 Chi each; with `ability`, one is free. All zeros goes on as rolled. */
  action('stance', { turn: pilesSchema, ability, words: told }),
  action('attack', {
    technique: whole(0, MAX_ATTACKS - 1),
    improvise: boost,
    charge: boost,
    flair: pilesSchema.optional(),
    powerUp,
    ability,
    words: told,
  }),
  /** Also answer `attack`. After a Sucker-Punch the attacker is asked again. */
  action('pass', {}),
  action('sucker-punch', { words: told }),
  /** `dice[i]` is the number of dice on `sheet.defences[i]`. */
  action('defend', { dice: z.array(whole(0, 99)).max(MAX_DEFENCES), improvise: boost, powerUp, ability, words: told }),
  /** Answers `defend` or `brace`. */
  action('take', { powerUp, ability, words: told }),
  action('discard', { moves: pilesSchema, ability }),
  action('rise', { up: z.boolean(), words: told }),
] as const;

/** Answers to the story's decisions. */
const storyActions = [
  /** `volume` becomes the game's. */
  action('doom', { doom: doomSchema, volume: z.enum(VOLUMES).optional(), drawn, cue }),
  /** `name` is the person that it is about. A blank one is none. */
  action('tie-in', { text: words, name: z.string().max(MAX_NAME).optional() }),
  action('reward', { reward: rewardSchema }),
  /** These four answer the GM's `direct`. A level's plan leaves `prepared` if one there has its title. */
  action('scene', { scene: sceneSchema, cue }),
  action('level', { plan: levelPlanSchema, cue }),
  /**
   * Begins the level's next fight: as planned, or else the `encounter` given, which if `added` takes no planned fight's
   * place. `skip` drops so many of the planned fights first.
   */
  action('fight', { encounter: encounterSchema.optional(), skip: whole(1, MAX_FIGHTS).optional(), cue }),
  action('draft', { cue }),
  /** Answers `scene`, and is an extra in any fluff or level. As an answer, both may be left out. */
  action('part', { line: told, deed: told }),
  action('attempt', { fighter: id, approach: whole(0, MAX_APPROACHES - 1) }),
  action('answer', { accept: z.boolean(), words: told }),
  action('offer-twists', { options: z.array(twistSchema).max(MAX_TWISTS) }),
  action('choose-twist', { twist: twistSchema }),
  /** Without words, the twist is told as it was chosen. */
  action('tell-twist', { words: told }),
  /** An index into `story.rewards`, or null to strike none. */
  action('strike-reward', { reward: whole(0, 20).nullable() }),
  /** `choice` is one of the option's `choices`, if it has any. `words` explain how the character came by it. */
  action('take-reward', { reward: whole(0, 20), choice: z.string().max(200).optional(), words: told }),
] as const;

/** Answers to the Tournament's decisions. */
const tournamentActions = [
  /** `entrant` is one of those on offer, by index, or the player's own. The belt is the highest open unless given. */
  action('enter', { entrant: z.union([whole(0, MAX_ENTRANTS - 1), sheetSchema]), belt: beltNumber.optional() }),
  action('draw-ladder', { ladder: ladderSchema }),
  action('stock-wares', { wares: z.array(wareSchema).max(MAX_WARES) }),
  /** These two answer `climb`. `split` goes with training. */
  action('buy', { ware: whole(0, MAX_WARES - 1), split: pilesSchema.optional() }),
  action('climb', { place }),
] as const;

export const OVERRULABLE = ['energy', 'full', 'chi', 'standing', 'abilityUses', 'punch', 'kick', 'throw'] as const;
export type Overrulable = (typeof OVERRULABLE)[number];

/** Each of these is allowed when `extras` lists an entry of the same type. */
const extraActions = [
  /** For the fighter that the seat is deciding for. */
  action('power-up', { chi: whole(1, MAX_FIGURE), words: told }),
  action('orders', { fighter: id, orders: ordersSchema }),
  /** Replaces the whole of how a fighter is shown. */
  action('dress', { fighter: id, ...appearanceSchema.shape }),
  action('confidence', { energy: whole(1, MAX_HELD_ENERGY), words: told }),
  action('meditate', { words: told }),
  action('claim', { name, words }),
  /** A new split between fights: free in fluff (a training montage), 2 Chi in a level (Realign). */
  action('resplit', { split: pilesSchema, words: told }),
  action('challenge', { to: id, kind: z.enum(DUEL_KINDS), words: told }),
  /** Whoever landed the KO says that the opponent is dead. */
  action('slay', { fighter: id, words: told }),
  /** With `newDoom`, or an adventure that has yet to begin, a person who is GM opens it with another Doom. */
  action('next-session', { newDoom: z.boolean().optional() }),
  /** A `question` gets a yes or a no, at even `odds` unless others are given. A `topic` gets a prompt. */
  action('oracle', {
    question: z.string().max(MAX_QUESTION).optional(),
    odds: z.enum(ODDS).optional(),
    topic: z.enum(TOPICS).optional(),
  }),

  // For the GM and the host.
  action('simultaneous', { on: z.boolean() }),
  action('volume', { volume: z.enum(VOLUMES) }),
  action('enrol', { sheet: sheetSchema, computer: z.boolean().optional() }),
  /** Another character takes this one's seat. */
  action('replace', { fighter: id, sheet: sheetSchema }),
  action('retire', { fighter: id }),
  /** Sets a number. `punch`, `kick` and `throw` are moves in hand. */
  action('overrule', { fighter: id, what: z.enum(OVERRULABLE), value: signedFigure }),
  action('overrule-score', { what: z.enum(VERDICTS), value: whole(0, MAX_SCORE) }),
  action('edit-sheet', { fighter: id, sheet: sheetSchema }),
  /** Gives an opponent to "gm", "automaton" or a player's seat. */
  action('assign', { fighter: id, seat: id }),
  action('end-fight', { winner: z.enum(SIDES), how: z.enum(['flight', 'surrender']) }),
  action('strike-claim', { claim: tally }),
  /** Asks a player to put up another reward. */
  action('veto-reward', { seat: id, words: told }),
  /** Goes on without those whom a scene or an obstacle is waiting for. */
  action('move-on', {}),
  action('free-roll', { count: whole(1, MAX_FREE_ROLL), words: told }),
  action('recap', {}),

  // For the GM alone.
  action('pace-claims', { on: z.boolean() }),
  /** To everyone, or in private `to` one player's seat. */
  action('show', { handout: handoutSchema, to: id.optional(), cue }),

  // For the GM alone, and private. Each replaces the whole of what it names.
  action('notes', { text: z.string().max(MAX_NOTES) }),
  action('prepare-levels', { levels: z.array(levelPlanSchema).max(MAX_PREPARED) }),
  action('bench', { opponents: z.array(sheetSchema).max(MAX_BENCH) }),
  /** Null puts it away. Between game sessions the host may bring one too, as a computer GM cannot. */
  action('adventure', { adventure: adventureSchema.nullable() }),
  /** Moves the bookmark, to skip or to go back. */
  action('turn-to', { cue: cueNumber }),
] as const;

export const actionSchema = z.discriminatedUnion('type', [
  ...fightActions,
  ...storyActions,
  ...tournamentActions,
  ...extraActions,
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
