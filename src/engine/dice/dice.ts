/**
 * The one way that chance enters the rules. Ask for the outcome that matters, not for a face: exact odds branch on
 * what was asked. A `need` of 1 or less always succeeds and one of 7 or more never does; neither rolls a die.
 *
 * `purpose` is shown to people ("kick", "wound"), and `roller` is the id of the fighter or unit that rolls.
 */
export interface Dice {
  /** Whether one die shows `need` or more. */
  test(need: number, purpose: string, roller: string): boolean;
  /** How many of `count` dice show `need` or more. */
  successes(count: number, need: number, purpose: string, roller: string): number;
  /** How many of the rising `needs` one die reaches: `[3, 6]` tells a miss (0) from a hit (1) and a six (2). */
  grade(needs: readonly number[], purpose: string, roller: string): number;
  face(purpose: string, roller: string): number;
}

/** A handful of dice that the rules ask for. */
export interface Throw {
  count: number;
  purpose: string;
  roller: string;
  need?: number;
}

/** Dice as they fell. */
export interface Roll extends Omit<Throw, 'count'> {
  faces: number[];
}

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** The chance that one die shows `need` or more. */
export function chanceOf(need: number): number {
  return Math.min(6, Math.max(0, 7 - need)) / 6;
}

export function gradeOf(face: number, needs: readonly number[]): number {
  let reached = 0;
  for (const need of needs) if (face >= need) reached++;
  return reached;
}
