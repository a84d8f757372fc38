import { z } from 'zod';
import { tally } from '../../../engine/tally.ts';
import { adventureSchema, bookmarkSchema } from './adventure.ts';
import { id, MAX_PARTY, name, whole, words } from './bounds.ts';
import { BACKDROPS, FIGHT_KINDS, fighterSchema, fightSchema } from './fight.ts';
import { loreSchema } from './memory.ts';
import { claimableSchema, sheetSchema } from './sheet.ts';
import { doomSchema, storySchema, VOLUMES } from './story.ts';
import { tournamentSchema } from './tournament.ts';

export const GM = 'gm';
/** The seat of opponents that the GM leaves to the computer. */
export const AUTOMATON = 'automaton';

export const MAX_RETIRED = 12;
export const MAX_RECENT_CLAIMS = 8;

const settingsSchema = z.object({
  volume: z.enum(VOLUMES),
  /** Energy regained between a level's fights under the edgy setting (6 is usual). Null heals in full. */
  edgy: whole(1, 99).nullable(),
  /** No refresh of claims and abilities between game sessions, and no caps on carried Chi or on Flair. */
  byTheBook: z.boolean(),
  /** The pairs of a normal fight play their rounds at the same time. */
  simultaneous: z.boolean(),
  /** Whether quirks and flourishes pay Chi. Simulations turn it off. */
  claims: z.boolean(),
  /** Whether a claim pays only at its moment. Unless the GM says, it does in a game begun with the computer as GM. */
  pacedClaims: z.boolean().optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  volume: 'cranked',
  edgy: null,
  byTheBook: false,
  simultaneous: false,
  claims: true,
};

const common = {
  /** They take the seats "p1", "p2" … in order. */
  party: z
    .array(z.object({ sheet: sheetSchema, computer: z.boolean() }))
    .min(1)
    .max(MAX_PARTY),
  /** Who starts in the seat "gm", which in a bare fight simply plays the opponents. */
  gm: z.enum(['person', 'computer']),
  settings: settingsSchema,
};

export const inputSchema = z.discriminatedUnion('mode', [
  /** One fight. Normal: as many opponents as characters. Major: one. A duel of any kind: two characters and none. */
  z.object({
    mode: z.literal('fight'),
    ...common,
    kind: z.enum(FIGHT_KINDS),
    opponents: z.array(sheetSchema).max(MAX_PARTY),
    backdrop: z.enum(BACKDROPS),
    picture: fightSchema.shape.picture,
  }),
  /** A game of any number of game sessions. `seed` (any text) and `length` (levels) guide the computer GM and Hint. */
  z.object({
    mode: z.literal('story'),
    ...common,
    seed: storySchema.shape.seed,
    length: storySchema.shape.length,
    /** The first Doom, if a player has written it. */
    doom: doomSchema.optional(),
    /** The volume that was drawn for a player who chose none. While the settings have it, a new Doom may change it. */
    drawnVolume: settingsSchema.shape.volume.optional(),
    lore: loreSchema.optional(),
    /** For the first game session. Only the GM sees it. */
    adventure: adventureSchema.optional(),
  }),
  /** One run, for one of the `entrants` or a character of the player's own. `belt` is the highest that is open. */
  z.object({
    mode: z.literal('tournament'),
    entrants: tournamentSchema.shape.entrants.min(1),
    belt: tournamentSchema.shape.belt,
    seed: tournamentSchema.shape.seed,
    settings: settingsSchema,
  }),
]);
export type Input = z.infer<typeof inputSchema>;
export type FightInput = Extract<Input, { mode: 'fight' }>;
export type TournamentInput = Extract<Input, { mode: 'tournament' }>;
export type StoryInput = Extract<Input, { mode: 'story' }>;

const claimSchema = z.object({ id: tally, fighter: id, name, chi: whole(0, 20), words });
export type Claim = z.infer<typeof claimSchema>;

export const stateSchema = z.object({
  settings: settingsSchema,
  gm: common.gm,
  /** The characters, retired ones too, and the opponents of the latest fight. */
  fighters: z.array(fighterSchema).max(2 * MAX_PARTY + MAX_RETIRED),
  opponentsMet: tally,
  /** The fight that is on. A finished one (`winner` is set) stays until the next begins, so that it can be shown. */
  fight: fightSchema.nullable(),
  /** Null in a bare fight, and in the Tournament. */
  story: storySchema.nullable(),
  /** What the GM has prepared for the story, and the place in it. Nobody else's view has either. */
  adventure: adventureSchema.optional(),
  bookmark: bookmarkSchema.optional(),
  tournament: tournamentSchema.optional(),
  flourishes: z.array(claimableSchema).max(20),
  /** The latest claims, which the GM can still strike out. */
  claims: z.array(claimSchema).max(MAX_RECENT_CLAIMS),
  claimsMade: tally,
});
export type State = z.infer<typeof stateSchema>;

/** What a seat sees: the state less the GM's secrets. All piles are open. `standingBoard(view)` ranks the party. */
export type View = State;
