import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { squaredDistance } from '../../src/games/last-stand/model/measure.ts';
import { enemiesOf, findUnit } from '../../src/games/last-stand/model/state.ts';
import { APART, isFree, Room } from '../../src/games/last-stand/rules/movement.ts';

test('what is remembered of a crowd keeps up as its units move, join and die', () => {
  const random = new Random('crowd');
  const spot = () => ({ x: random.between(50, 3000), y: random.between(50, 3000) });
  const recruit = (id) => ({ id: `u${id}`, side: random.pick(['heroes', 'horde']), at: spot() });
  const field = { terrain: { pieces: [] }, closingIn: 0, units: Array.from({ length: 80 }, (_, id) => recruit(id)) };
  const answers = new Set();
  for (let turn = 0; turn < 400; turn++) {
    const unit = random.pick(field.units);
    if (turn % 20 === 3) field.units = field.units.filter((other) => other !== unit);
    else if (turn % 20 === 11) field.units.push(recruit(100 + turn));
    else unit.at = spot();

    const room = new Room(field, unit.id);
    const spots = Array.from({ length: 12 }, spot);
    const free = spots.map((at) =>
      field.units.every((other) => other === unit || squaredDistance(other.at, at) >= APART ** 2),
    );
    expect([spots.map((at) => room.isFree(at)), spots.map((at) => isFree(field, unit.id, at))]).toEqual([free, free]);
    expect(findUnit(field, unit.id)).toBe(field.units.find((other) => other === unit));
    expect(enemiesOf(field, { side: 'horde' }).map(({ id }) => id)).toEqual(
      field.units.filter(({ side }) => side === 'heroes').map(({ id }) => id),
    );
    for (const answer of free) answers.add(answer);
  }
  expect(answers.size).toBe(2);
});
