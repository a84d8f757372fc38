/** Techniques as people write them in a sheet or a pack, where whatever is usual may be left out. */
import { z } from 'zod';
import { attackSchema, defenceSchema } from '../model/sheet.ts';

const attack = attackSchema.shape;
export const writtenAttack = z.strictObject({
  ...attack,
  movesLost: attack.movesLost.default(0),
  bars: attack.bars.default(null),
  minDefenceDice: attack.minDefenceDice.default(1),
  special: attack.special.default(true),
});

const defence = defenceSchema.shape;
export const writtenDefence = z.strictObject({
  ...defence,
  stake: defence.stake.default(1),
  stops: defence.stops.default('any'),
  damage: defence.damage.default(0),
  basic: defence.basic.default(null),
});
