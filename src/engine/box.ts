import type { ZodType } from 'zod';
import type { Bot, BotName } from './bot.ts';
import type { Errata } from './errata.ts';
import type { Game, GameTypes, Log, Seat, Tagged } from './game.ts';
import type { GamePart, Migration } from './migration.ts';
import type { Narrator } from './narration.ts';
import type { Random } from './random.ts';

/** The games that have a rulebook of their own. */
export const BOOK_IDS = ['final-stand', 'last-stand'] as const;
export type BookId = (typeof BOOK_IDS)[number];

export const GAME_IDS = [...BOOK_IDS, 'companion'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const REMATCHES = ['easier', 'same', 'harder'] as const;
export type Rematch = (typeof REMATCHES)[number];

/** What a player takes from one game to the next. An empty object is the memory of someone new. */
export interface Remembering<T extends GameTypes, Memory extends object = object> {
  schema: ZodType<Memory>;
  /** The memory, with whatever this game has added to it so far. */
  after(view: T['view'], memory: Memory): Memory;
  /** The game as it is for someone who remembers this much. */
  brought(input: T['input'], memory: Memory, random: Random): T['input'];
  /** All that either remembers. Merging the same again adds nothing. */
  merged(own: Memory, other: Memory): Memory;
}

export const MODES = ['tournament', 'siege', 'fight', 'stand', 'story'] as const;
export type Mode = (typeof MODES)[number];

/** How far the players have got. */
export interface Showing {
  mode: Mode;
  hero: string;
  /** The belt or the tier, from 1. */
  level: number;
  /** Bouts, waves or levels won. */
  score: number;
  /** Standing or points in hand, which settle a tie. */
  spare: number;
}

/** What the player's record and a challenge need to know of a game. */
export interface Scoring<T extends GameTypes> {
  showing(state: T['state']): Showing;
  /** Whether a person who takes this action sets the rules aside, or brings in another hero. */
  helpIn(action: T['action']): 'overrule' | 'company' | null;
  /** The input with no higher belt or tier open than the one that was played. */
  asPlayed(input: T['input'], state: T['state']): T['input'];
}

/** Everything that comes in a game's box: all that a table needs to run it. */
export interface GameBox<T extends GameTypes> {
  id: GameId;
  /** Rises when the same actions and dice could give another result. */
  rulesVersion: number;
  rules: Game<T>;
  /**
   * Played with real pieces, in one room: the computer takes no player's seat, whoever acts types in all of the dice,
   * and undo may pass a roll.
   */
  atRealTable?: true;
  /** These bound every number, list and text, since what they check comes from strangers. */
  schemas: { input: ZodType<T['input']>; action: ZodType<T['action']>; state: ZodType<T['state']> };
  /** The built-in content, with the changes of a house-rules pack (YAML) if one is given. */
  content(pack?: string): T['content'];
  presets: Record<string, (random: Random, content: T['content']) => T['input']>;
  bots: Record<BotName, Bot<T>>;
  /** What is impossible about a state that fits the schema, one sentence each. Empty in every real game. */
  faults(state: T['state']): string[];
  /** Whether an input, state or action, not yet checked, may take the rules longer than a server can spare. */
  isSlowToCheck?(value: unknown): boolean;
  /** The same for the answer that any bot would give for this seat. */
  isSlowToAnswer?(state: T['state'], seat: Seat): boolean;
  /** The keys of a state's bulky parts that the rules may replace, but never change in place. A table does not copy them. */
  unchanging?: ReadonlySet<string>;
  /** Whether an action turns up something unknown, as a market's new wares are. Undo treats it as a roll. */
  isDraw?(action: T['action']): boolean;
  /** Whether an action only changes how someone is shown. A rematch keeps these, whichever seat took them. */
  isLook?(action: Tagged): boolean;
  /** A default title and where play stands ("Wave 4"), for lists of games. */
  describe(state: T['state']): { title: string; progress: string };
  /** The action by which `HOST` gives a newcomer's character a new seat, or another's place. The table checks it like any other. */
  enrol(character: unknown, replacing?: Seat): unknown;
  /** Whether a newcomer's character could take the place of the one in this seat now. */
  mayReplace?(state: T['state'], seat: Seat): boolean;
  /** What `HOST` does when the first guest joins, for a game that plays differently online. */
  goOnline?: T['action'];
  /** The input with a place from the start for whoever one of these actions enrolled, and any rules, looks or secrets that they set. */
  withNewcomers(input: T['input'], actions: readonly T['action'][], random: Random, content: T['content']): T['input'];
  rematch(input: T['input'], change: Rematch, random: Random, content?: T['content']): T['input'];
  memory?: Remembering<T>;
  scoring?: Scoring<T>;
  /** The story so far in a few paragraphs, for a game that has one, and the events at which the table hears it. */
  recap?: { of(view: T['view']): string[]; isReadAt(event: T['event']): boolean };
  narrator(): Narrator<T['event']>;
  errata: Pick<Errata<string>, 'under'>;
  migrations: readonly Migration<GamePart>[];
  /** Logs all that a narrator and a reader need to know of a position that a game starts from. */
  introduce(state: T['state'], log: Log<T['event']>): void;
}
