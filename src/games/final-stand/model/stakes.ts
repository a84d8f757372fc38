import { z } from 'zod';
import { whole, words } from './bounds.ts';
import { GRADES } from './sheet.ts';

export const MAX_EFFECT = 9;

/** What a choice can do that is a matter of figures. */
const figures = {
  /** For each of the party. */
  chi: whole(-MAX_EFFECT, MAX_EFFECT).optional(),
  /** Energy that each of the party loses, and takes into the next fight. It always leaves 1. */
  hurt: whole(1, MAX_EFFECT).optional(),
  /** Dice for each opponent in the next fight, with twice as much energy. Below 0 is in the party's favour. */
  edge: whole(-MAX_EFFECT, MAX_EFFECT).optional(),
};

/** The next fight is won without a blow, has another put before it, or is fought alone by whoever made the attempt. */
export const DETOURS = ['avoid', 'add', 'alone'] as const;
export type Detour = (typeof DETOURS)[number];

const effectsSchema = z.object({ ...figures, fight: z.enum(DETOURS).optional() });
export type Effects = z.infer<typeof effectsSchema>;

/** As the next major fight begins, or the last fight of the game session's last level. */
export const DUE_DATES = ['major', 'finale'] as const;

/** What a choice brings later, for good or ill. */
export const reckoningSchema = z.object({
  when: z.enum(DUE_DATES),
  /** A few words, shown before the choice and for as long as it is owed. */
  warning: z.string().max(200),
  /** Read out as it comes due. */
  text: words,
  effects: z.object(figures),
});
export type Reckoning = z.infer<typeof reckoningSchema>;

/** What hangs on an approach. One that names no skill cannot fail. */
export const stakesSchema = z.object({
  /** The lowest grade that passes, if it is not Amateur. */
  needs: z.enum(GRADES).exclude(['failure']).optional(),
  /** Only for a pass. */
  gain: effectsSchema.optional(),
  /** Pass or fail, as is `later`. */
  cost: effectsSchema.optional(),
  later: reckoningSchema.optional(),
  /** Read out afterwards. */
  passed: words.optional(),
  failed: words.optional(),
  /** What a companion says of the choice. */
  remark: words.optional(),
});
export type Stakes = z.infer<typeof stakesSchema>;
