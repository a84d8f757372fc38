/** The Tournament. A `Match` is what players call a bout: here, a `Bout` is one round between two fighters. */
import { z } from 'zod';
import { figure, MAX_BELT, MAX_REWARD, name, whole, words } from './bounds.ts';
import { BACKDROPS } from './fight.ts';
import { attackSchema, defenceSchema, sheetSchema } from './sheet.ts';
import { rewardSchema } from './story.ts';

export const RUNGS = 8;
export const MAX_ENTRANTS = 3;
const MAX_MATCHES = 3;
export const MAX_WARES = 8;

export const beltNumber = whole(1, MAX_BELT);
/** A match's place on its rung, from the left. */
export const place = whole(0, MAX_MATCHES - 1);

const matchSchema = z.object({
  /** A boss is a champion. */
  opponent: sheetSchema,
  backdrop: z.enum(BACKDROPS),
  intro: words,
  /** Standing for winning it, on top of the book's. */
  purse: whole(0, MAX_REWARD),
  /** The places on the next rung that its winner can go on to. */
  leadsTo: z.array(place).max(MAX_MATCHES),
});
export type Match = z.infer<typeof matchSchema>;

/** The lowest rung first. */
export const ladderSchema = z.array(z.array(matchSchema).min(1).max(MAX_MATCHES)).max(RUNGS);
export type Ladder = z.infer<typeof ladderSchema>;

/** Something that Standing can buy between two matches. */
export const wareSchema = z.discriminatedUnion('kind', [
  /** `choice` is the technique that it applies to. A `special` brings that technique with it, as its `lesson`. */
  z.object({
    kind: z.literal('reward'),
    price: figure,
    reward: rewardSchema,
    choice: name.optional(),
    lesson: z.union([attackSchema, defenceSchema]).optional(),
  }),
  z.object({ kind: z.literal('rest'), price: figure, energy: figure }),
  /** A training montage: any new split, the ability's uses back, and some Chi. */
  z.object({ kind: z.literal('training'), price: figure, chi: figure }),
]);
export type Ware = z.infer<typeof wareSchema>;

/** After `entry` and `draw`, each rung is `stock` (but for the first), `break` and `match`. */
const STAGES = ['entry', 'draw', 'stock', 'break', 'match', 'ended'] as const;

export const tournamentSchema = z.object({
  /** The ladder and the wares follow from this, so a declared seed deals everyone the same run. */
  seed: z.string().max(100),
  stage: z.enum(STAGES),
  /** Until the entry, the highest that is open. */
  belt: beltNumber,
  /** Until the entry, the fighters on offer. */
  entrants: z.array(sheetSchema).max(MAX_ENTRANTS),
  ladder: ladderSchema,
  /** The place of each match that has begun. */
  path: z.array(place).max(RUNGS),
  won: whole(0, RUNGS),
  wares: z.array(wareSchema).max(MAX_WARES),
  /** Indexes into `wares`. */
  bought: z.array(whole(0, MAX_WARES - 1)).max(MAX_WARES),
});
export type Tournament = z.infer<typeof tournamentSchema>;

export interface WareOffer {
  /** The `ware` to send. */
  index: number;
  ware: Ware;
  /** What it would change: "Heavy Kick: damage 5 → 6". */
  effect: string;
  sold: boolean;
  /** Why it cannot be bought, or null. */
  disabled: string | null;
}

export type TournamentDecision =
  /** `entrants` are as they would fight, with the training that all who enter get. Any belt up to `belt` is open. */
  | { type: 'enter'; entrants: Tournament['entrants']; belt: number }
  /** These two are the computer's. */
  | { type: 'draw-ladder' }
  | { type: 'stock-wares' }
  /** Answered by `buy`, any number of times, and then `climb` to one of the `places` on `rung` (from 0). */
  | { type: 'climb'; rung: number; places: number[]; standing: number; wares: WareOffer[] };
