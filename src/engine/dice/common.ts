import { type Dice, gradeOf } from './dice.ts';

/** The rolls that one roller makes for one purpose. */
interface Track {
  key: number;
  rolls: number;
}

/**
 * Imagined dice that fall the same way in the same run, so that rival actions meet the same luck and few playouts tell them
 * apart. Each roller has a track for each purpose, which keeps the luck in step when the play differs. Within any run the
 * dice are fair and independent, and over each six runs every die shows every face.
 */
export class CommonDice implements Dice {
  readonly #seed: string;
  readonly #trackOf: (roller: string) => string;
  readonly #named = new Map<string, Track>();
  readonly #found = new Map<string, Map<string, Track>>();
  #block = 0;
  #turn = 0;

  /** Rollers with the same `trackOf` share their luck. */
  constructor(seed: string, trackOf = (roller: string): string => roller) {
    this.#seed = seed;
    this.#trackOf = trackOf;
  }

  /** Goes to the start of a run. */
  rewind(run: number): void {
    this.#block = scrambled(Math.floor(run / 6));
    this.#turn = run % 6;
    for (const track of this.#named.values()) track.rolls = 0;
  }

  successes(count: number, need: number, purpose: string, roller: string): number {
    const roll = this.#next(purpose, roller);
    let successes = 0;
    for (let die = 0; die < count; die++) if (this.#faceOf(roll + die) >= need) successes++;
    return successes;
  }

  test(need: number, purpose: string, roller: string): boolean {
    return this.face(purpose, roller) >= need;
  }

  grade(needs: readonly number[], purpose: string, roller: string): number {
    return gradeOf(this.face(purpose, roller), needs);
  }

  face(purpose: string, roller: string): number {
    return this.#faceOf(this.#next(purpose, roller));
  }

  #faceOf(die: number): number {
    return 1 + (((scrambled(die) >>> 2) + this.#turn) % 6);
  }

  #next(purpose: string, roller: string): number {
    const track = this.#found.get(roller)?.get(purpose) ?? this.#find(purpose, roller);
    return scrambled(scrambled(track.key ^ this.#block) + track.rolls++);
  }

  #find(purpose: string, roller: string): Track {
    const name = `${this.#seed}/${this.#trackOf(roller)}/${purpose}`;
    const track = this.#named.get(name) ?? { key: keyOf(name), rolls: 0 };
    this.#named.set(name, track);
    this.#found.set(roller, (this.#found.get(roller) ?? new Map()).set(purpose, track));
    return track;
  }
}

function keyOf(name: string): number {
  let key = 0;
  for (let place = 0; place < name.length; place++) key = scrambled(key + name.charCodeAt(place));
  return key;
}

/** MurmurHash3's finaliser. */
function scrambled(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
