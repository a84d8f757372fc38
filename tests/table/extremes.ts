/** Values from the ends of a schema's ranges, which name the fighters and units of a real game. */
import { type ZodType, z } from 'zod';
import type { Random } from '../../src/engine/random.ts';
import { builtIn } from '../../src/games/final-stand/content/content.ts';
import { apportion } from '../../src/games/final-stand/model/piles.ts';
import { whyNotCombine } from '../../src/games/last-stand/rules/units.ts';

export const shapeOf = (schema: ZodType) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });

const LIGHT_ATTACKS = builtIn.basic.attacks.filter(({ cost }) => cost === 1);
const NAMES_SOMEONE = ['fighter', 'to', 'unit', 'target', 'hero', 'friends', 'near'];
const NAMES_A_SEAT = ['seat', 'replacing'];
/** Lists of sheets, levels and troops are kept this short, for the test's speed. */
const FEW = 2;
const KEPT_SHORT = ['opponents', 'fights', 'levels', 'troops', 'cast', 'handouts', 'opening', 'steps'];

export class Extremes {
  readonly #random: Random;
  #ids: string[];
  readonly #seats: string[];

  constructor(random: Random, state, seats: string[]) {
    this.#random = random;
    const heroes = state.players?.flatMap((player) => player.heroes);
    this.#ids = (state.fighters ?? [...heroes, ...state.units, ...(state.fallen ?? [])]).map(({ id }) => id);
    this.#seats = seats;
  }

  /** From now on every value names the same fighter or unit. */
  aboutOne(): this {
    this.#ids = [this.#random.pick(this.#ids)];
    return this;
  }

  of(shape, key = '') {
    const random = this.#random;
    if ('const' in shape) return shape.const;
    if (shape.enum) return random.pick(shape.enum);
    if (shape.anyOf ?? shape.oneOf) return this.of(random.pick(shape.anyOf ?? shape.oneOf), key);
    switch (shape.type) {
      case 'null':
        return null;
      // A fighter of the computer's could go on for thousands of moves before the test had another turn.
      case 'boolean':
        return key !== 'computer' && random.pick([true, false]);
      case 'integer':
      case 'number':
        if (key === 'x' || key === 'y') return random.between(shape.minimum, shape.maximum);
        return this.#end(shape.minimum, shape.maximum);
      case 'string':
        if (shape.pattern?.startsWith('^picture:')) return `picture:${'f'.repeat(64)}`;
        if (NAMES_SOMEONE.includes(key)) return random.pick(this.#ids);
        if (NAMES_A_SEAT.includes(key)) return random.pick(this.#seats);
        return random
          .seed()
          .padEnd(shape.maxLength ?? 40, 'x')
          .slice(0, this.#end(1, shape.maxLength ?? 40));
      case 'array': {
        const length = this.#end(shape.minItems ?? 0, KEPT_SHORT.includes(key) ? FEW : shape.maxItems);
        return Array.from({ length }, () => this.of(shape.items, key));
      }
      default: {
        const fields = Object.entries(shape.properties).filter(
          ([name]) => shape.required?.includes(name) || random.pick([true, false]),
        );
        return this.#mended(Object.fromEntries(fields.map(([name, part]) => [name, this.of(part, name)])));
      }
    }
  }

  #end(least: number, most: number): number {
    return this.#random.pick([least, most, most, Math.min(most, Math.max(least, this.#random.between(0, 3)))]);
  }

  /** Makes what chance would hardly ever get right: sheets that add up, and rules that go together. */
  #mended(made) {
    if (made.rank) {
      made.split = apportion(made.action, made.split);
      made.attacks.splice(0, LIGHT_ATTACKS.length, ...LIGHT_ATTACKS);
      if (made.rank === 'gang') made.energy = 2 * made.action;
    }
    if (made.rules) {
      const rules = [];
      for (const rule of made.rules) if (!whyNotCombine({ rules: [...rules, rule] })) rules.push(rule);
      made.rules = made.count ? rules.slice(0, 3) : rules;
    }
    if (made.count && made.quality) made.count = Math.min(made.count, 12);
    if (made.bought)
      made.bought = made.rules.map((upgrade, index) => ({ paid: made.bought[index]?.paid ?? 1, upgrade }));
    if (made.pieces)
      made.pieces = made.pieces.slice(0, FEW).map((piece) => ({ ...piece, corners: piece.corners.slice(0, 3) }));
    return made;
  }
}
