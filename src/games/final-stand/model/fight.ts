import { z } from 'zod';
import { pictureSchema } from '../../../engine/picture.ts';
import { tally } from '../../../engine/tally.ts';
import {
  figure,
  id,
  ids,
  MAX_ATTACKS,
  MAX_BLOW,
  MAX_CLAIMED,
  MAX_DEFENCES,
  MAX_HELD_ENERGY,
  MAX_PARTY,
  name,
  signedFigure,
  whole,
} from './bounds.ts';
import { pilesSchema, sheetSchema } from './sheet.ts';

/** `duel` is an official duel, `casual` one that moves no Standing, and `sparring` one that is undone afterwards. */
export const DUEL_KINDS = ['duel', 'casual', 'sparring'] as const;
export type DuelKind = (typeof DUEL_KINDS)[number];
export const FIGHT_KINDS = ['normal', 'major', ...DUEL_KINDS] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

export const SIDES = ['party', 'opponents'] as const;
export type Side = (typeof SIDES)[number];

/** The places of Big City that a fight can be drawn in and told about. */
export const BACKDROPS = ['street', 'rooftops', 'teahouse', 'temple', 'docks', 'bamboo', 'palace', 'foundry'] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** Standing by where it came from. Their sum is the Standing. */
const standingSchema = z.object({
  victory: signedFigure,
  flawless: signedFigure,
  flair: signedFigure,
  confidence: signedFigure,
  duels: signedFigure,
  knockouts: signedFigure,
  overruled: signedFigure,
  /** Only in the Tournament. */
  purses: signedFigure.optional(),
  spent: signedFigure.optional(),
});
export type StandingBySource = z.infer<typeof standingSchema>;
export type StandingSource = keyof StandingBySource;

export const STANDING_LABELS: Record<StandingSource, string> = {
  victory: 'Victory',
  flawless: 'Flawless',
  flair: 'Flair',
  confidence: 'Confidence',
  duels: 'Duels',
  knockouts: 'Knocked out',
  overruled: 'GM’s ruling',
  purses: 'Purse',
  spent: 'Spent',
};

/** Standing orders answer for a fighter, so that its player is asked less. None of them ever lets a KO through. */
export const ordersSchema = z.object({
  /** Take any attack of less damage than this without being asked. 0 always asks. */
  takeUnder: whole(0, 20),
  /** Lose moves from the largest pile without being asked. */
  autoDiscard: z.boolean(),
  /** Do not stop after the roll to offer Ultimate Stance or Hidden Reserves. */
  skipStance: z.boolean(),
});
export type Orders = z.infer<typeof ordersSchema>;

/** A character or an opponent in play. */
export const fighterSchema = z.object({
  /** A character's id is its player's seat ("p1"). Opponents are "o1", "o2" …, never reused in a game. */
  id,
  side: z.enum(SIDES),
  /** The seat that decides for it. */
  seat: id,
  /** A character that the computer plays from the start. Choices for the whole party go to the others. */
  companion: z.boolean(),
  retired: z.boolean(),
  sheet: sheetSchema,
  /** The present split, which Realign and a training montage change. */
  split: pilesSchema,
  energy: whole(0, MAX_HELD_ENERGY),
  /** The top of the energy bar: the sheet's energy, less Confidence. Meditation can take energy above it. */
  full: whole(0, MAX_HELD_ENERGY),
  chi: figure,
  abilityUses: whole(0, 99),
  /** The name of each quirk and flourish claimed this game session, once for each time. */
  claimed: z.array(name).max(MAX_CLAIMED),
  /** A claim has paid it in this round, scene or pause. */
  justClaimed: z.boolean().optional(),
  /** Whether it has issued its one official challenge. */
  challenged: z.boolean(),
  standing: standingSchema,
  orders: ordersSchema,

  // The rest belongs to the latest fight.
  down: z.boolean(),
  /** Who knocked this opponent out, and so may still declare it dead. */
  felledBy: id.nullable(),
  /** Whom it is paired with in a normal fight. */
  foe: id.nullable(),
  /** Times that each of `sheet.attacks` and `sheet.defences` has been used; only specials are counted. */
  attacksUsed: z.array(figure).max(MAX_ATTACKS),
  defencesUsed: z.array(figure).max(MAX_DEFENCES),
  /** Honest Determination is in force. */
  determined: z.boolean(),
  /** Standing earned by Flair. */
  flair: figure,
  /** Energy given up for Confidence. */
  confidence: tally,
  rounds: tally,
  satOut: z.boolean(),
  /** Its last round had no attack in it. Kept on whoever decides first in the pair. */
  stalled: z.boolean(),
  /** Those whose techniques have cost it energy or moves, which spoils Flawless. */
  hurtBy: z.array(id).max(2 * MAX_PARTY),
  /** It has made its choices for the coming roll. */
  prepared: z.boolean(),
  /** It has just turned down its free attack. */
  waived: z.boolean(),
  /** This round's dice, the failures among them, and the moves still in hand. */
  dice: pilesSchema,
  failures: pilesSchema,
  moves: pilesSchema,
});
export type Fighter = z.infer<typeof fighterSchema>;

/** An attack on its way, or a defence's damage on its way back. */
const blowSchema = z.object({
  /** An index into the attacker's `sheet.attacks`, or -1 for a defence's damage. */
  technique: whole(-1, MAX_ATTACKS),
  /** With every boost counted. */
  damage: whole(0, MAX_BLOW),
  movesLost: figure,
  /** To each defence die: -1 under No Mercy. */
  modifier: whole(-1, 0),
  /** Moves thrown away for Flair. */
  flair: figure,
});
export type Blow = z.infer<typeof blowSchema>;

const STEPS = ['haze', 'prepare', 'stance', 'attack', 'defend', 'brace', 'discard', 'rise'] as const;
export type Step = (typeof STEPS)[number];

/** One round in progress between two fighters. */
const boutSchema = z.object({
  /** Who decides first where the order is even: the GM's fighter, or a duel's challenger. */
  first: id,
  second: id,
  /** What is being decided, and by which fighter. */
  step: z.enum(STEPS),
  asked: id,
  /** A seat that is asked in several bouts answers the lowest ticket first, so its decision never shifts under it. */
  ticket: tally,
  /** Meaningful from the `attack` step on. */
  attacker: id,
  /** Who is still to be offered a stance. */
  stanceNext: id.nullable(),
  blow: blowSchema.nullable(),
  /** Moves that the asked fighter must discard. */
  owed: figure,
  /** Passes in a row. */
  passes: whole(0, 9),
  attacked: z.boolean(),
  /** The attacker has used Sucker-Punch ahead of the coming technique. */
  suckered: z.boolean(),
});
export type Bout = z.infer<typeof boutSchema>;

export const fightSchema = z.object({
  kind: z.enum(FIGHT_KINDS),
  backdrop: z.enum(BACKDROPS),
  /** Shown in place of the drawn backdrop. */
  picture: pictureSchema.optional(),
  /** The characters in it, in turn order. In a duel: the challenger, then the challenged. */
  party: ids.min(1),
  opponents: ids,
  /** Characters who have yet to say that they are ready. */
  unready: ids,
  /** Who has yet to make an opening pick: of an opponent or, in a major fight, of who goes first. */
  unpaired: ids,
  /** The index in `party` of whoever's turn comes next. */
  turn: whole(0, MAX_PARTY),
  /** Turns passed in a row in a major fight. */
  satOut: whole(0, MAX_PARTY),
  /** Rounds rolled so far, by all pairs together. */
  rounds: tally,
  /** A choice of opponent, or of who faces the boss first. `by` is a fighter. */
  pick: z.object({ by: id, options: ids.min(1), ticket: tally }).nullable(),
  /** The rounds being played now: one, or one for each pair when they play at the same time. */
  bouts: z.array(boutSchema).max(MAX_PARTY),
  tickets: tally,
  /** The duellists as they were before a duel. */
  before: z.array(fighterSchema).max(2),
  /** Null while the fight is on. In a duel, `party` means that the challenger won. */
  winner: z.enum(SIDES).nullable(),
});
export type Fight = z.infer<typeof fightSchema>;
