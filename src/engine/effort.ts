/** The work that a search may still do. It is counted in steps and not by the clock, so that a seed always gives the same. */
export class Effort {
  #left: number;
  readonly #whole: Effort | undefined;

  constructor(steps: number, whole?: Effort) {
    this.#left = steps;
    this.#whole = whole;
  }

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  /** Whether some would be left after so many. */
  covers(steps: number): boolean {
    return steps < this.#left;
  }

  spend(steps = 1): void {
    this.#left -= steps;
    this.#whole?.spend(steps);
  }

  /** A part of what is left. Whatever is spent of it is spent of this too. */
  share(part: number): Effort {
    return new Effort(this.#left * part, this);
  }
}
