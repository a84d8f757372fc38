import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(`src/web/last-stand/${file}`, 'utf8');

// A style sheet stays loaded once its screens have been visited.
test('Companion’s styles touch nothing on the board', () => {
  const styled = [...read('companion/companion.css').matchAll(/^\.(ls-[\w-]+) \{/gm)].map(([, name]) => name);
  const onTheBoard = readdirSync('src/web/last-stand', { recursive: true })
    .filter((file) => file.endsWith('.tsx') && !file.startsWith('companion'))
    .flatMap((file) => read(file).match(/ls-[\w-]+/g) ?? []);
  expect(styled).toContain('ls-report');
  expect(styled.filter((name) => onTheBoard.includes(name))).toEqual([]);
});
