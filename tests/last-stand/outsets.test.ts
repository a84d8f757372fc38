import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { generateTerrain } from '../../src/games/last-stand/bots/terrain.ts';
import { groundOf } from '../../src/games/last-stand/rules/geometry/ground.ts';
import { findRoute } from '../../src/games/last-stand/rules/geometry/routes.ts';
import { thrifty } from '../../src/games/last-stand/rules/geometry/thrift.ts';
import { at, piece, table } from './skirmish.ts';

let strangers = 0;

/** The same table, of which nothing is remembered. */
const unknown = (terrain) => ({ ...terrain, pieces: terrain.pieces.map((it) => ({ ...it, stranger: ++strangers })) });

test('a route does not depend on those that were asked for before it', () => {
  const terrain = generateTerrain('outsets', 'fen', { decks: true });
  const { left, right, top, bottom } = groundOf(terrain).deck[0];
  const from = { x: Math.round((left + right) / 2), y: Math.round((top + bottom) / 2) };
  const random = new Random('outsets');
  const routes = new Set();
  for (let asked = 0; asked < 80; asked++) {
    const to = random.pick([at(1, 1), at(47, 30)]);
    const barred = findRoute(terrain, from, to).at(-2);
    const berths = random.pick([
      [],
      [{ at: barred, squaredRadius: 100 ** 2 }],
      [{ at: barred, squaredRadius: 200 ** 2 }],
    ]);
    const options = { berths, daring: random.pick([true, false]), limit: random.pick([3500, Infinity]) };
    const wary = random.pick([true, false]);
    const on = (it) => findRoute(it, from, to, { ...options, avoid: wary ? groundOf(it).difficult : [] });
    expect(on(terrain)).toEqual(on(unknown(terrain)));
    routes.add(JSON.stringify(on(terrain)));
  }
  expect(routes.size).toBeGreaterThan(8);
});

test('a remembered route costs a decision as much as a new one', () => {
  const terrain = table(piece('wall', 10, 10, 20, 20), piece('wall', 25, 5, 26, 30));
  const searchesAfforded = thrifty((limitOf) => {
    let searches = 0;
    while (findRoute(terrain, at(5, 15), at(40, 15), { limit: limitOf(searches) }) && searches < 100_000) searches++;
    return searches;
  });
  const afresh = searchesAfforded((search) => 100_000 + search);
  expect(afresh).toBeLessThan(100_000);
  expect(searchesAfforded(() => 100_000)).toBe(afresh);
});
