import type { Dice } from './dice/dice.ts';

/** A place at the table, such as "gm" or "p1". Who sits there, a person or the computer, is no business of the rules. */
export type Seat = string;

/** The seat of whoever hosts the table. It is in no game's `seats` and never has a decision, only extras. */
export const HOST: Seat = 'host';

/** The seat that a spectator sees the game from. It can do nothing. */
export const SPECTATOR: Seat = 'spectator';

export interface SeatInfo {
  id: Seat;
  name: string;
  /** `automaton` plays whatever has been handed to the computer inside the game; no person can take it. */
  role: 'player' | 'gm' | 'horde' | 'automaton';
  /** Whether the computer plays this seat until the table says otherwise. */
  computer: boolean;
}

export interface Tagged {
  type: string;
}

export interface GameEvent extends Tagged {
  /** The only seats that may learn of this. Absent for what everyone sees. */
  onlyFor?: Seat[];
}

/** The shapes that a game works with. All are plain JSON. */
export interface GameTypes {
  input: unknown;
  content: unknown;
  state: unknown;
  view: unknown;
  decision: Tagged;
  extra: Tagged;
  action: Tagged;
  event: GameEvent;
}

/** Write `log?.({ … })`, so that a simulation builds no events. Dice belong to the next event logged after them. */
export type Log<Event> = (event: Event) => void;

export interface Outcome {
  /** From the players' side. */
  result: 'won' | 'lost' | 'drawn';
  /** A few words for lists: "Fell in wave 7". */
  summary: string;
  /** For a personal best, where the game has one: waves cleared. */
  score?: number;
  /** The same game can go on from here, as a campaign does after each evening. */
  goesOn?: boolean;
}

/** A game's rules: a state machine over plain JSON. People, bots, tests and the lab all go through this one door. */
export interface Game<T extends GameTypes> {
  /** Throws `InputError` if it cannot make a game. */
  setup(input: T['input'], content: T['content'], dice: Dice, log?: Log<T['event']>): T['state'];
  /** The seat that sees most comes first. Seats may come and go in play, but an id is never used again. */
  seats(state: T['state']): SeatInfo[];
  /** The seats that have a decision. Empty exactly when the game is over. */
  toAct(state: T['state']): readonly Seat[];
  /** What this seat must decide. It stays the same while other seats do things that do not touch it. */
  decision(state: T['state'], seat: Seat): T['decision'] | null;
  /** What this seat may do besides, in or out of turn. */
  extras(state: T['state'], seat: Seat): T['extra'][];
  /** Legal answers to this seat's decision: at least one, though not always all. Random picks must end the game. */
  candidates(state: T['state'], seat: Seat, content: T['content']): readonly T['action'][];
  /** Throws `IllegalAction` before changing anything, or else changes the state in place. */
  apply(state: T['state'], seat: Seat, action: T['action'], dice: Dice, log?: Log<T['event']>): void;
  /** `others` are the seats that the same person holds. */
  view(state: T['state'], seat: Seat, others?: readonly Seat[]): T['view'];
  /** An extra may take a game on after its end, and this back to null. */
  outcome(state: T['state']): Outcome | null;
  /** The seat whose dice these are. */
  seatOf(state: T['state'], roller: string): Seat;
  secrets?: Secrets<T>;
}

/** For a game in which a seat knows things that others may not. */
export interface Secrets<T extends GameTypes> {
  /** A valid state without what this seat may not know, unless one of the `others` may. The given state is left alone. */
  conceal(state: T['state'], seat: Seat, others?: readonly Seat[]): T['state'];
  /** The same for an input. Without this, an input is public. */
  concealInput?(input: T['input'], seat: Seat): T['input'];
  /** Whether only the acting seat may see this action. Its events say for themselves who may see them. */
  isPrivate(action: T['action']): boolean;
  /**
   * An action that holds no secret, for one that was taken in this state. A game of nothing but such actions must
   * have the same dice and open events as the real one, and no secret in any state. `open` has all of those events,
   * since what is secret as an action is taken may be read out later.
   */
  disclose?(action: T['action'], state: T['state'], open: readonly T['event'][]): T['action'];
}
