import type { Dice } from './dice/dice.ts';
import type { GameTypes, Seat } from './game.ts';

/** A seat's decision in a fight or a wave. */
export interface Position<T extends GameTypes> {
  state: T['state'];
  seat: Seat;
  content: T['content'];
}

export interface Rival<Action> {
  action: Action;
  /** For an action that says too little without the board: "Take cover in the ruin". */
  label?: string;
  /** What rules of thumb expect it to add to the chance of winning, beside the action that was played. */
  promise: number;
}

/** One respect in which two actions can differ. */
export interface Measure {
  label: string;
  /** The least change that is worth a mention: negative where less is better. */
  notable: number;
  /** A chance, or else a mean. */
  isChance?: true;
  /** The decimal places of a mean, if not one. */
  places?: number;
  /** Finishes "It …", given the better action's figure and the played one's. */
  says(better: string, played: string): string;
}

/** How closely a review looks. */
export interface Terms {
  /** The playouts of effort 1 that each decision earns. */
  allowance: number;
  /** The least gain that so many playouts can be expected to prove. None are spent on a rival with no hope of it. */
  sought: number;
}

/** What a review needs of a game. Nothing here changes the state that it is given. */
export interface Judge<T extends GameTypes, Key extends string = string> {
  /** Whether an action answers the seat's decision, as an extra does not. */
  isAnswer(action: T['action']): boolean;
  /** Whether this seat plays against the players' side, as the challenged one in a duel does. */
  isOpposed(state: T['state'], seat: Seat): boolean;
  /** What the fight or wave is called, and its number where that is not simply its place in the game. */
  nameOf(state: T['state']): { noun: string; number?: number };
  /** The other answers that are worth weighing. */
  rivals(position: Position<T>, played: T['action']): Rival<T['action']>[];
  /** What an action's name leaves out: "4 punch, 5 kick and 6 throw dice". */
  detailOf?(state: T['state'], seat: Seat, action: T['action']): string | undefined;
  /** Whose luck a roller has, where that is not simply its own. */
  trackOf?(state: T['state'], roller: string): string;
  /** The players' chance if rules of thumb play on from here, where the game can tell it without a playout. */
  glance?(state: T['state']): number | undefined;
  /** For a game whose first decision is here. */
  terms(state: T['state']): Terms;
  /** How far apart two actions may come out on the same dice when not looked at closely, if less than a win from a loss. */
  swing?(state: T['state']): number;
  /** Roughly how long a playout from here takes, beside the others of its game. */
  effort(state: T['state']): number;
  /**
   * Gives 1 if the players' side wins and 0 if not, after this action and then rules of thumb for everyone. A playout may
   * stop short, where the game can tell the chance from there, and give that. It goes further if it is to look `closely`.
   */
  playouts(position: Position<T>, action: T['action'], closely: boolean): (dice: Dice) => number;
  measures: Record<Key, Measure>;
  /** Gives what comes of this action on one fall of the dice. A measure that does not apply is left out. */
  samples(position: Position<T>, action: T['action']): (dice: Dice) => Partial<Record<Key, number>>;
  /** What can be told of it without rolling. */
  foresee(position: Position<T>, action: T['action']): Partial<Record<Key, number>>;
}
