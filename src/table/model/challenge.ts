import { z } from 'zod';

const MAX_LEVEL = 9;
export const MAX_SCORE = 999;
export const MAX_SPARE = 999_999;

/** A date in UTC, such as 2027-01-31. */
export const daySchema = z.iso.date();

/** How well a run went. `Showing` says what the figures are. */
export const resultSchema = z.object({
  level: z.int().min(1).max(MAX_LEVEL),
  score: z.int().min(0).max(MAX_SCORE),
  spare: z.int().min(0).max(MAX_SPARE),
  won: z.boolean(),
  helped: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

/** What sets a game apart that others are dealt too. */
export const challengeSchema = z.object({
  /** Absent for a run that a friend sent. */
  day: daySchema.optional(),
  /** Begun after its day, so it mends no streak. */
  late: z.boolean().optional(),
  /** The player has been dealt it before. */
  again: z.boolean().optional(),
  toBeat: resultSchema.optional(),
});
export type Challenge = z.infer<typeof challengeSchema>;

const HELPS = ['hint', 'computer', 'overrule', 'undo', 'typed-dice', 'opposition', 'company', 'again'] as const;
export type Help = (typeof HELPS)[number];
export const helpsSchema = z.array(z.enum(HELPS)).max(HELPS.length);

/** Each once, and always in the same order. */
export function joinHelps(...lists: (readonly Help[] | undefined)[]): Help[] {
  return HELPS.filter((help) => lists.some((list) => list?.includes(help)));
}

/** Whose record a game belongs in. It is made up by a browser, and opens nothing. */
export const playerId = z.string().regex(/^[\w-]{1,40}$/);
