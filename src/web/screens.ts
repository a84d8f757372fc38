import type { ComponentType, ReactNode } from 'react';
import type { BotName, Choice } from '../engine/bot.ts';
import type { GameBox } from '../engine/box.ts';
import type { Throw } from '../engine/dice/dice.ts';
import type { GameTypes, Outcome, Seat } from '../engine/game.ts';
import type { Narration, RuleEntry } from '../engine/narration.ts';
import type { Snapshot, Turn } from '../table/messages/snapshot.ts';
import type { Line } from '../table/model/entry.ts';
import type { ShelfKind } from '../table/model/shelf.ts';

/** All that a game gives the page. The page brings the toolbar, the log, people, undo, hints, dice and the rest. */
export interface GameScreens<T extends GameTypes> {
  box: GameBox<T>;
  reference: readonly RuleEntry[];
  NewGame: ComponentType<NewGameProps<T>>;
  /** Fills the space beside the log. Spectators and the replay viewer see it too, with no turns. */
  Table: ComponentType<{ table: TableHandle<T> }>;
  /** Is docked beside the play, above the log, or between them on a narrow screen. It may show nothing. */
  Dock?: ComponentType<{ table: TableHandle<T> }>;
  /** Goes under an event's line in the log, where there is more to it than words. */
  LogExtra?: ComponentType<{ event: T['event'] }>;
  /** Lets a guest build or bring a character. */
  Newcomer: ComponentType<NewcomerProps<T>>;
  shelf: readonly ShelfSection[];
  /** How long an event holds the stage at normal speed, in milliseconds. 0 passes over it. */
  duration(event: T['event'], view: T['view']): number;
  /** The view with this event's visible effect on it, as a new object. The true view follows when the action ends. */
  advance(view: T['view'], event: T['event']): T['view'];
  /** An action in a few words, for Hint: "Heavy Kick", "Charge Ghoul 2". */
  describe(action: T['action'], view: T['view']): string;
  /** What hangs on real dice that are wanted, where the game can say more than their purpose. */
  askForDice?(wanted: Throw, view: T['view']): string;
  /** What the rematch is called, where this game has no easier or harder one. */
  soleRematch?(view: T['view'], memory: object): string | null;
  /** The game's own keys, for the list of shortcuts. The page has U, H, P, M, ? and the full stop. */
  shortcuts: readonly [key: string, does: string][];
}

export interface NewcomerProps<T extends GameTypes> {
  content: T['content'];
  view: T['view'];
  /** The seat whose character it is to take the place of. */
  replacing?: Seat | undefined;
  /** The character goes to the box's `enrol`. */
  onChoose(character: unknown): void;
}

export interface NewGameProps<T extends GameTypes> {
  content: T['content'];
  /** `bots` names the seats that differ from the game's default: a bot, or null for a person. Errors are shown. */
  start(game: { input: T['input']; bots?: Record<Seat, BotName | null>; title?: string }): Promise<void>;
}

/** The event that has the stage. */
export interface Beat<T extends GameTypes> extends Line<T['event']> {
  /** Differs from beat to beat: use it as a React key to restart an animation. */
  key: string;
  /** How long it lasts at the player's chosen speed. */
  ms: number;
  narration: Narration | null;
  /** The view before this event. */
  before: T['view'];
}

export interface Ping {
  key: string;
  x: number;
  y: number;
  name: string;
}

export interface TableHandle<T extends GameTypes> {
  /** The game as far as the animation has got, the current beat's event included. */
  view: T['view'];
  content: T['content'];
  beat: Beat<T> | null;
  /** Every line so far that was not undone, up to and including the current beat. */
  lines: readonly (Line<T['event']> & { key: string; seq: number; narration: Narration | null })[];
  /** This person's seats, `HOST` among them for the host. A decision shows once the animation has reached it. */
  turns: readonly Turn<T>[];
  seats: Snapshot['seats'];
  /** Set once the animation has reached the end of the game. */
  outcome: Outcome | null;
  /** The rematch buttons and the player's record, to be placed on the game's own end screen. */
  ending: ReactNode;
  /** Set where a win opens no belt or tier: in a friend's challenge, or a game from a position. */
  unranked?: boolean;
  /** The way to the review, for an end screen that folds the rest of `ending` away. */
  reviewLink?: ReactNode;
  /** The hint on show, to be highlighted. */
  hint: (Choice<T['action']> & { seat: Seat }) | null;
  /** A move that the review would have made from here, to be drawn although nobody is asked for one. */
  better?: { seat: Seat; action: T['action'] } | undefined;
  /** The player is to work it out alone: the prompts suggest no answer, and show no odds. */
  unaided?: boolean;
  /** Goes above the question, and stands in for the waiting hand when there is none. */
  floor?: ReactNode;
  /** Resolves to whether the action was taken. If not, the reason has been shown. */
  act(seat: Seat, action: T['action']): Promise<boolean>;
  /** Points something out to the others, in the game's own coordinates. Absent when there are no others. */
  ping?: ((at: { x: number; y: number }) => void) | undefined;
  /** Pings from the last few seconds. */
  pings: readonly Ping[];
}

/** One kind of thing that the shelf keeps, always as the text of its file. */
export interface ShelfSection {
  kind: ShelfKind;
  title: string;
  extension: 'yaml' | 'csv';
  /** Throws `InputError` if the text is no such thing. `text` comes back in the form that is kept and exported. */
  read(text: string): { name: string; text: string; warnings: string[] };
  /** Gives the text to be read. */
  preview?: Preview<string> | undefined;
  /** A sheet or card that is good to look at and to print. */
  Card: ComponentType<{ text: string }>;
  /** Heads the section, whether or not it holds anything. */
  Lead?: ComponentType;
  /** Where an item is edited. It gets its name there, and its card is not for printing. */
  editorAddress?(name: string): string;
}

/** Shows how a file was understood, and lets that be changed, before it is taken. */
export interface Preview<T> {
  /** Throws `InputError` if there is nothing to show. */
  check(text: string): unknown;
  render(props: PreviewProps<T>): ReactNode;
}

export interface PreviewProps<T> {
  text: string;
  onTake(value: T): unknown;
  onDiscard(): void;
}
