import { z } from 'zod';
import { pictureSchema } from '../../../engine/picture.ts';
import {
  MAX_ACTION,
  MAX_ATTACKS,
  MAX_COST,
  MAX_DAMAGE,
  MAX_DEFENCES,
  MAX_ENERGY,
  MAX_PILE,
  MAX_STAKE,
  MAX_STARTING_CHI,
  name,
  whole,
  words,
} from './bounds.ts';
import { costumeSchema } from './costume.ts';

export const KINDS = ['punch', 'kick', 'throw'] as const;
export type Kind = (typeof KINDS)[number];

export const SKILLS = [
  'intrusion',
  'acrobatics',
  'persuasion',
  'raw strength',
  'perception',
  'contacts',
  'independence',
] as const;
export type Skill = (typeof SKILLS)[number];

/** Where a character's skills come from. */
export const SOURCES = ['stereotype', 'style', 'form'] as const;
export type Source = (typeof SOURCES)[number];

/** A skill check's result, by the number of sources that hold a skill it names. */
export const GRADES = ['failure', 'amateur', 'student', 'master'] as const;
export type Grade = (typeof GRADES)[number];

export const ABILITIES = [
  'Dogged Tenacity',
  'Confident Manner',
  'Meditation',
  'Experienced Technique',
  'Honest Determination',
  'Gruff Pride',
  'Double Team',
  'Heavy Attack',
  'Keeping Your Cool',
  'Tireless Optimism',
  'Hidden Reserves',
  'Perfected Stance',
  'Sucker-Punch',
  'No Mercy',
] as const;
export type Ability = (typeof ABILITIES)[number];

const pile = whole(0, MAX_PILE);
/** A number for each kind: a split of action, dice to roll, or moves in hand. */
export const pilesSchema = z.object({ punch: pile, kick: pile, throw: pile });
export type Piles = z.infer<typeof pilesSchema>;

export const attackSchema = z.object({
  name,
  kind: z.enum(KINDS),
  /** In moves of its kind. */
  cost: whole(1, MAX_COST),
  damage: whole(0, MAX_DAMAGE),
  /** Moves that the victim loses. */
  movesLost: whole(0, 20),
  /** The basic defence that cannot meet it. */
  bars: z.enum(['block', 'dodge']).nullable(),
  /** It is defended with at least this many dice, or not at all. */
  minDefenceDice: whole(1, 6),
  /** Once a fight, unless recharged. */
  special: z.boolean(),
});
export type Attack = z.infer<typeof attackSchema>;

export const defenceSchema = z.object({
  name,
  /** The kind of move that it stakes. */
  kind: z.enum(KINDS),
  /** Moves staked on each die. */
  stake: whole(1, MAX_STAKE),
  need: whole(2, 6),
  stops: z.enum([...KINDS, 'any']),
  /** To the attacker, for each die that succeeds. */
  damage: whole(0, MAX_DAMAGE),
  /** Which basic defence this is. Null for a special one: one die, once a fight unless recharged. */
  basic: z.enum(['block', 'jab', 'dodge']).nullable(),
});
export type Defence = z.infer<typeof defenceSchema>;

/** A quirk or a flourish: something to say or do that pays Chi, so many times a game session. */
export const claimableSchema = z.object({ name, chi: whole(1, 20), uses: whole(1, 9) });
export type Claimable = z.infer<typeof claimableSchema>;

export const skillsSchema = z.array(z.enum(SKILLS)).max(SKILLS.length);
/** A list may repeat itself, and rewards must still be able to add every skill that it lacks. */
const heldSkills = z
  .array(z.enum(SKILLS))
  .max(2 * SKILLS.length)
  .refine((skills) => skills.length - new Set(skills).size < SKILLS.length, 'too many skills are listed twice');
const cue = z.string().max(300);
export const lookSchema = z.object({ general: cue, stereotype: cue, style: cue, form: cue });
export type Look = z.infer<typeof lookSchema>;

/** The ways in which the computer can play a fighter. Each is described in `content/temperaments.ts`. */
export const TEMPERAMENTS = ['gambler', 'wall', 'show-off', 'wrestler', 'hothead', 'flincher', 'hornet'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** How an opponent turns, once, when a blow first leaves it standing with half its energy or less. */
export const reversalSchema = z.object({
  name,
  /** Read out as it happens. */
  text: words,
  /** Regained, up to full. */
  energy: whole(1, MAX_DAMAGE).optional(),
  chi: whole(1, MAX_STARTING_CHI).optional(),
  /** More dice, from the next roll on. */
  action: whole(1, MAX_ACTION).optional(),
  /** One more technique. */
  attack: attackSchema.optional(),
  /** Each of these takes the place of any that it had. */
  ability: z.enum(ABILITIES).optional(),
  temperament: z.enum(TEMPERAMENTS).optional(),
});
export type Reversal = z.infer<typeof reversalSchema>;

/** How someone is shown. No rule reads it. */
export const appearanceSchema = z.object({
  costume: costumeSchema.optional(),
  /** Shown wherever a face is, in place of the drawn one. */
  portrait: pictureSchema.optional(),
});
export type Appearance = z.infer<typeof appearanceSchema>;

/** Those parts of an appearance that are given. */
export function appearanceOf({ costume, portrait }: Appearance): Appearance {
  return { ...(costume && { costume }), ...(portrait && { portrait }) };
}

/** The same sheet, with this appearance in place of all of its own. */
export function dressed<T extends Appearance>(sheet: T, appearance: Appearance): T {
  const { costume: _, portrait: __, ...bare } = sheet;
  return { ...bare, ...appearanceOf(appearance) } as T;
}

export const RANKS = ['fighter', 'gang', 'boss'] as const;
export type Rank = (typeof RANKS)[number];

/**
 * A character or an opponent with every figure resolved, so that the rules need no content. Make one with
 * `makeCharacter` or `makeOpponent`. A sheet is never changed in place: whoever edits one makes a new one.
 */
export const sheetSchema = z
  .object({
    name,
    rank: z.enum(RANKS),
    /** Names as in the content ("Smooth Operator", "Hunting", "Tiger"). An opponent's may be null, or just its looks. */
    stereotype: name.nullable(),
    style: name.nullable(),
    form: name.nullable(),
    energy: whole(1, MAX_ENERGY),
    action: whole(1, MAX_ACTION),
    /** Adds up to `action`. Under Drunken Haze it is only the owner's leaning. */
    split: pilesSchema,
    /** Drunken Haze: the opponent places three of the dice each round, and the owner the rest. */
    haze: z.boolean(),
    /** The Chi that it starts with. */
    chi: whole(0, MAX_STARTING_CHI),
    /** The basic ones, then the specials. Actions name a technique by its index here. */
    attacks: z.array(attackSchema).min(1).max(MAX_ATTACKS),
    /** Block, Jab, Dodge, then the specials. */
    defences: z.array(defenceSchema).max(MAX_DEFENCES),
    ability: z.enum(ABILITIES).nullable(),
    quirks: z.array(claimableSchema).max(4),
    skills: z.object({ stereotype: heldSkills, style: heldSkills, form: heldSkills }),
    look: lookSchema,
    ...appearanceSchema.shape,
    temperament: z.enum(TEMPERAMENTS).optional(),
    reversal: reversalSchema.optional(),
  })
  .check(({ value, issues }) => {
    const { split, action, rank, energy, attacks } = value;
    const dice = split.punch + split.kick + split.throw;
    const reject = (path: string, message: string): number =>
      issues.push({ code: 'custom', input: value, path: [path], message });
    if (dice !== action) reject('split', `the split adds up to ${dice}, but the action is ${action}`);
    if (rank === 'gang' && energy !== 2 * action) reject('energy', "a gang's energy is twice its action");
    const unarmed = whyNotArmed(attacks);
    if (unarmed) reject('attacks', unarmed);
  });
export type Sheet = z.infer<typeof sheetSchema>;

/** Without a light attack of each kind, a fighter could hold moves that do nothing, and a fight might never end. */
export function whyNotArmed(attacks: readonly Attack[]): string | null {
  const light = attacks.filter(({ special, cost, damage }) => !special && cost === 1 && damage > 0);
  const lacking = KINDS.find((kind) => light.every((attack) => attack.kind !== kind));
  return lacking ? `there must be a basic ${lacking} that costs 1 move and does damage` : null;
}
