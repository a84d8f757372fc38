import type { Seat } from '../../../engine/game.ts';
import type { Action } from '../model/actions.ts';
import type { FightInput, State } from '../model/state.ts';

export const PUZZLE_KINDS = ['attack', 'defence', 'burn', 'chi', 'initiative'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

export const KIND_NAMES: Record<PuzzleKind, string> = {
  attack: 'Attack',
  defence: 'Defence',
  burn: 'Burn',
  chi: 'Chi',
  initiative: 'Initiative',
};

export const HARDEST = 3;
/** The least by which the answer beats the next best. */
export const MARGIN = 0.1;

export interface Solved {
  action: Action;
  /** Of winning the fight, if both sides play their best from then on. */
  chance: number;
}

export interface Option extends Solved {
  label: string;
  /** What comes of it, a sentence at a time. */
  why: string[];
}

/** The simulated fight, as far as the puzzle. */
export interface Lead {
  input: FightInput;
  /** The faces that the set-up rolled. */
  dice: number[];
  actions: { seat: Seat; action: Action; dice: number[] }[];
}

export interface Puzzle {
  seed: string;
  kind: PuzzleKind;
  /** From 1 to `HARDEST`. */
  grade: number;
  state: State;
  seat: Seat;
  /** Best first. A play is listed again with more Power Up only where that changes its chance. */
  options: Option[];
  lead: Lead;
}
