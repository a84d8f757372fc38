// Fits a network of bots/network.ts by backpropagation, with Adam.
import type { Random } from '../../src/engine/random.ts';
import { pooled, positive, rectified, weighed } from '../../src/games/last-stand/bots/network.ts';

export interface Sample {
  members: number[][];
  facts: number[];
  target: number;
}

const BATCH = 64;
const LAYERS = ['member', 'whole', 'output'] as const;
type Weights = Record<(typeof LAYERS)[number], number[]>;

export class Learner {
  readonly network: Weights;
  readonly #slope: Weights;
  readonly #momentum: Weights;
  readonly #spread: Weights;

  constructor({ member, facts, hidden }: { member: number; facts: number; hidden: number }, random: Random) {
    const layer = (inputs: number, outputs: number) =>
      Array.from({ length: (inputs + 1) * outputs }, () => (2 * random.fraction() - 1) / Math.sqrt(inputs));
    this.network = { member: layer(member, hidden), whole: layer(hidden + facts, hidden), output: layer(hidden, 1) };
    const filled = (value: number) =>
      Object.fromEntries(LAYERS.map((name) => [name, this.network[name].map(() => value)]));
    [this.#slope, this.#momentum, this.#spread] = [filled(1e-9), filled(1e-9), filled(1)];
  }

  guess(sample: Sample): number {
    return positive(this.#forward(sample).sum);
  }

  learn(samples: Sample[], rate: number): void {
    for (const [place, sample] of samples.entries()) {
      this.#blame(sample);
      if (place % BATCH === BATCH - 1) this.#step(rate);
    }
  }

  #forward({ members, facts }: Sample) {
    const read = members.map((member) => rectified(this.network.member, member));
    const pool = pooled(read, facts);
    const hidden = rectified(this.network.whole, pool);
    return { read, pool, hidden, sum: weighed(this.network.output, hidden)[0] };
  }

  /** The loss is Poisson's, whose best guess is the mean. */
  #blame(sample: Sample): void {
    const { read, pool, hidden, sum } = this.#forward(sample);
    const error = (positive(sum) - sample.target) / Math.sqrt(sum * sum + 1);
    const ofHidden = this.#back('output', hidden, [1], [error]);
    const ofPool = this.#back('whole', pool, hidden, ofHidden);
    for (const [place, member] of sample.members.entries()) this.#back('member', member, read[place], ofPool);
  }

  /** Adds to a layer's slopes, and returns those of its inputs. */
  #back(name: keyof Weights, inputs: number[], outputs: number[], errors: number[]): number[] {
    const [layer, slope] = [this.network[name], this.#slope[name]];
    const blame = inputs.map(() => 0);
    for (let output = 0; output < outputs.length; output++) {
      if (outputs[output] <= 0) continue;
      const [error, row] = [errors[output], output * (inputs.length + 1)];
      for (let input = 0; input < inputs.length; input++) {
        slope[row + input] += error * inputs[input];
        blame[input] += error * layer[row + input];
      }
      slope[row + inputs.length] += error;
    }
    return blame;
  }

  #step(rate: number): void {
    for (const name of LAYERS) {
      const [layer, slope, momentum, spread] = [this.network, this.#slope, this.#momentum, this.#spread].map(
        (all) => all[name],
      );
      for (let place = 0; place < layer.length; place++) {
        momentum[place] += 0.1 * (slope[place] - momentum[place]);
        spread[place] += 0.002 * (slope[place] ** 2 - spread[place]);
        layer[place] -= (rate * momentum[place]) / (Math.sqrt(spread[place]) + 1e-6);
        slope[place] = 0;
      }
    }
  }
}
