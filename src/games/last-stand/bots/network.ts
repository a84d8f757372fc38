// A small neural network over a set: one layer reads each member, and another reads their sum beside facts about the whole.

/** For each output in turn, its weight for each input and then its bias. */
export type Layer = readonly number[];

export interface Network {
  member: Layer;
  whole: Layer;
  output: Layer;
}

export function weighed(layer: Layer, inputs: readonly number[]): number[] {
  const outputs: number[] = [];
  for (let place = 0; place < layer.length; ) {
    let sum = 0;
    for (let input = 0; input < inputs.length; input++) sum += (inputs[input] as number) * (layer[place++] as number);
    outputs.push(sum + (layer[place++] as number));
  }
  return outputs;
}

export function rectified(layer: Layer, inputs: readonly number[]): number[] {
  const outputs = weighed(layer, inputs);
  for (let place = 0; place < outputs.length; place++) outputs[place] = Math.max(0, outputs[place] as number);
  return outputs;
}

/** What the `whole` layer reads: the sum of what the `member` layer made of each member, and then the facts. */
export function pooled(members: readonly (readonly number[])[], facts: readonly number[]): number[] {
  const [first = [], ...others] = members;
  const sum = first.concat(facts);
  for (const member of others)
    for (let place = 0; place < member.length; place++) sum[place] = (sum[place] as number) + (member[place] as number);
  return sum;
}

/** Above 0, and smooth. It takes only a square root, which is the same on every engine. */
export function positive(sum: number): number {
  return (sum + Math.sqrt(sum * sum + 1)) / 2;
}
