import { must } from '../errors.ts';
import { type Dice, gradeOf, type Roll, type Throw } from './dice.ts';

/** Dice with real faces, which remember every roll. What differs between kinds is where the faces come from. */
export class FaceDice implements Dice {
  readonly rolls: Roll[] = [];
  readonly faces: number[] = [];
  readonly #source: (request: Throw, first: number) => number[];

  /** `source` gives the faces of one throw; `first` is the number of dice rolled before it. */
  constructor(source: (request: Throw, first: number) => number[]) {
    this.#source = source;
  }

  test(need: number, purpose: string, roller: string): boolean {
    return this.successes(1, need, purpose, roller) === 1;
  }

  successes(count: number, need: number, purpose: string, roller: string): number {
    if (count <= 0 || need > 6) return 0;
    if (need <= 1) return count;
    return this.#roll({ count, need, purpose, roller }).filter((face) => face >= need).length;
  }

  grade(needs: readonly number[], purpose: string, roller: string): number {
    // A die that cannot fail, such as a D3, has no target to show.
    const need = must(needs[0]);
    return gradeOf(must(this.#roll({ count: 1, ...(need > 1 && { need }), purpose, roller })[0]), needs);
  }

  face(purpose: string, roller: string): number {
    return must(this.#roll({ count: 1, purpose, roller })[0]);
  }

  #roll(request: Throw): number[] {
    const faces = this.#source(request, this.faces.length);
    const { count: _, ...about } = request;
    this.rolls.push({ ...about, faces });
    this.faces.push(...faces);
    return faces;
  }
}
