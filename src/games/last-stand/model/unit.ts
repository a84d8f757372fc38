import { z } from 'zod';
import { pictureSchema } from '../../../engine/picture.ts';
import { pointSchema } from './terrain.ts';

export const RULE_NAMES = [
  'Armored',
  'Camouflaged',
  'Deadly',
  'Death Blow',
  'Fast',
  'Fearless',
  'Fire',
  'Flying',
  'Freeze',
  'Frenzy',
  'Healer',
  'Hit & Run',
  'Intimidating',
  'Large',
  'Leader',
  'Mounted',
  'Poison',
  'Regeneration',
  'Shooter (short)',
  'Shooter (medium)',
  'Shooter (long)',
  'Slow',
  'Small',
  'Stealthy',
  'Strider',
  'Tough',
  'Undead',
  'Wizard',
] as const;
const ruleSchema = z.enum(RULE_NAMES);
export type RuleName = z.infer<typeof ruleSchema>;

export const QUALITIES = [2, 3, 4, 5, 6] as const;
/** The face that a Quality test needs, so 2 is best. */
const qualitySchema = z.literal(QUALITIES, 'Quality runs from 2+ to 6+');
export type Quality = z.infer<typeof qualitySchema>;

export const MAX_NAME = 60;
export const MAX_POINTS = 100_000;
export const MAX_WOUNDS = 99;

export const nameSchema = z.string().trim().min(1).max(MAX_NAME);
export const idSchema = z.string().min(1).max(16);
export const pointsSchema = z.int().min(0).max(MAX_POINTS);

/** What a unit's card says. `whyNotCombine` in rules/units.ts knows which rules may go together. */
export const profileSchema = z.object({
  name: nameSchema,
  quality: qualitySchema,
  rules: z.array(ruleSchema).max(RULE_NAMES.length),
  /** A name in the game-icons set. Users' own units often have none. */
  icon: z
    .string()
    .regex(/^[a-z0-9-]{1,40}$/)
    .optional(),
  /** Drawn on its base in place of a figure. */
  token: pictureSchema.optional(),
});
export type Profile = z.infer<typeof profileSchema>;

/** The same unit with this token, or with none. */
export function withToken<T extends Pick<Profile, 'token'>>(unit: T, token: Profile['token']): T {
  const { token: _, ...bare } = unit;
  return { ...bare, ...(token && { token }) } as T;
}

/** The part of a profile that dice and prices depend on. */
export type Stats = Pick<Profile, 'quality' | 'rules'>;

/** One step of Quality, or a special rule. A longer Shooter range replaces a shorter one, for the difference. */
export const upgradeSchema = z.enum(['Quality', ...RULE_NAMES]);
export type Upgrade = z.infer<typeof upgradeSchema>;

const purchaseSchema = z.object({ upgrade: upgradeSchema, paid: pointsSchema, replaces: ruleSchema.optional() });
export type Purchase = z.infer<typeof purchaseSchema>;

/** A player's model as it goes from wave to wave. Its Quality and rules already include what it has `bought`. */
export const heroSchema = profileSchema.extend({
  id: idSchema,
  bought: z.array(purchaseSchema).max(RULE_NAMES.length + QUALITIES.length),
});
export type Hero = z.infer<typeof heroSchema>;

export const sideSchema = z.enum(['heroes', 'horde']);
export type Side = z.infer<typeof sideSchema>;

/** What a boss of the Siege does as each round begins. */
export const HABIT_NAMES = ['tires', 'rages', 'summons', 'shelters', 'swoops', 'mends'] as const;
export const habitSchema = z.enum(HABIT_NAMES);
export type Habit = z.infer<typeof habitSchema>;

/** One model in a wave. A hero keeps its id for the whole game, and identical enemies are numbered: "Ghoul 2". */
export const modelSchema = profileSchema.extend({
  id: idSchema,
  name: z
    .string()
    .min(1)
    .max(MAX_NAME + 4),
  side: sideSchema,
  seat: idSchema,
  /** In a Siege: it is the wave's boss, and has this habit. */
  boss: habitSchema.optional(),
  /** In a Siege: it is what the heroes protect. It is on their side, but is no hero and never activates. */
  ward: z.literal(true).optional(),
  /** In a Siege: it goes for the ward, and for no hero while that stands. */
  raider: z.literal(true).optional(),
});
export type Model = z.infer<typeof modelSchema>;

/** A model that stands on the table. */
export const unitSchema = modelSchema.extend({
  /** The centre of its base. */
  at: pointSchema,
  wounds: z.int().min(0).max(MAX_WOUNDS),
  stunned: z.boolean(),
  /** It cannot move in its next activation. */
  frozen: z.boolean(),
  hunkered: z.boolean(),
  guarding: z.boolean(),
  /** It has had its activation this round. */
  activated: z.boolean(),
});
export type Unit = z.infer<typeof unitSchema>;

/** What players mark beside a model. */
export type Markers = Partial<Pick<Unit, 'wounds' | 'stunned' | 'frozen' | 'hunkered' | 'guarding'>>;

export const SPELLS = ['fire', 'freeze'] as const;
export type Spell = (typeof SPELLS)[number];

const price = z.int().min(-1000).max(1000);

export const pricesSchema = z.object({
  quality: z.object({ 2: price, 3: price, 4: price, 5: price, 6: price }),
  rules: z.record(ruleSchema, price),
});
export type Prices = z.infer<typeof pricesSchema>;

export function has(unit: Pick<Stats, 'rules'>, rule: RuleName): boolean {
  return unit.rules.includes(rule);
}

/** "3+, Armored, Shooter (medium)" */
export function statLine({ quality, rules }: Stats): string {
  return [`${quality}+`, ...rules].join(', ');
}
