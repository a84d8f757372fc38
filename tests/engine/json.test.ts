import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { InputError } from '../../src/engine/errors.ts';
import { asciiJson, conform, jsonInPieces, parseToFirstFault } from '../../src/engine/json.ts';
import { decodePieces } from '../../src/engine/text/decode.ts';
import { readYaml } from '../../src/engine/text/yaml.ts';

test('checking stops at the first fault', () => {
  expect(parseToFirstFault(z.array(z.string()), [1, 2, 3]).error.issues).toHaveLength(1);
});

test.each([
  [Array(100_000).fill(0), 'more than 100000 values'],
  [JSON.parse(`${'['.repeat(21)}${']'.repeat(21)}`), 'nests deeper'],
  [JSON.parse('{"a": {"__proto__": {}}}'), '__proto__'],
])('what no schema should have to look at is refused first (%#)', (value, message) => {
  expect(() => conform(z.unknown(), value, 'it')).toThrow(message);
});

test('an error is short, and keeps both its ends', () => {
  expect(new InputError(`no rule ${'x'.repeat(1e6)}; try Tough`, { line: 3 }).message).toMatch(
    /^line 3: no rule x{200,300}…x{200,300}; try Tough$/,
  );
});

test('a repeated key is found at any depth, with its line', () => {
  expect(() => readYaml('a:\n  - b: 1\n    c: 2\n    b: 3')).toThrow('line 4, column 5: Map keys must be unique');
  expect(readYaml('a: { b: 1 }\nb: { b: 2 }').value).toEqual({ a: { b: 1 }, b: { b: 2 } });
});

test('JSON in pieces is ASCII, and reads back as the whole', async () => {
  const words = fc.string({ unit: 'binary' });
  const comesBack = fc.asyncProperty(words, fc.array(words), fc.boolean(), async (name, items, tailed) => {
    const tail = tailed ? { last: name } : {};
    const json = await text(
      jsonInPieces({ name }, { items: items.map((item) => asciiJson(item)), none: [] }, () => tail),
    );
    expect(json).toMatch(/^[\n -~]+$/);
    expect(JSON.parse(json)).toEqual({ name, items, none: [], ...tail });
  });
  await fc.assert(comesBack, { seed: 1 });
});

test.each(['utf8', 'latin1'])(
  'a long file in %s is told by its first accent, however late that comes',
  async (encoding) => {
    const pieces = ['plain '.repeat(100), 'Le héros a été là, déjà vu', ' et après'];
    expect(await text(decodePieces(pieces.map((piece) => Buffer.from(piece, encoding))))).toBe(pieces.join(''));
  },
);
