import { describe, expect, it } from 'vitest';
import { chanceThat, possibilities } from '../../src/engine/dice/enumerated.ts';
import { copy } from '../../src/engine/json.ts';
import { planOf, promptsOf } from '../../src/games/last-stand/advice/plans.ts';
import { errata } from '../../src/games/last-stand/rules/errata.ts';
import { findFlaw } from '../../src/games/last-stand/rules/geometry/flaws.ts';
import { heightAt } from '../../src/games/last-stand/rules/geometry/ground.ts';
import { firstSighting, isScreened, sees } from '../../src/games/last-stand/rules/geometry/sight.ts';
import { checkMove } from '../../src/games/last-stand/rules/movement.ts';
import { planCharge, planMove } from '../../src/games/last-stand/rules/paths.ts';
import { at, content, piece, rules, skirmish, table } from './skirmish.ts';

const SIDES = { top: 0, right: 1, bottom: 2, left: 3 };

function deck(height, box, ...sides) {
  return { ...piece('roof', ...box), height, ways: sides.map((side) => ({ look: 'steps', side: SIDES[side] })) };
}

/** From 20" to 28" each way, with steps at (20, 24). */
const tower = (height = 3) => deck(height, [20, 20, 28, 28], 'left');
/** A second deck, to the right of the tower. */
const beyond = (gap, height = 3) => deck(height, [28 + gap, 20, 34 + gap, 28], 'right');
const FAR = { orc: ['4+', 45, 3] };

const alone = (hero, ...pieces) => skirmish({ heroes: { hero }, horde: FAR, pieces });
const rush = (...path) => ({ type: 'rush', unit: 'hero', path });
const advance = (...path) => ({ type: 'advance', unit: 'hero', path });
const levelOf = (game, id) => heightAt(game.state.terrain, game.unit(id).at);

describe('shooting uphill', () => {
  const hills = table(piece('hill', 5, 10, 11, 16), piece('hill', 20, 10, 26, 16));

  it('gives cover on a hill from the ground, and none from another hill', () => {
    expect(isScreened(hills, at(15, 13), at(23, 13))).toBe(true);
    expect(isScreened(hills, at(8, 13), at(23, 13))).toBe(false);
    expect(isScreened(hills, at(23, 13), at(15, 13))).toBe(false);
  });

  it('gave cover from hill to hill under the first rules', () => {
    expect(errata.under(1, () => isScreened(hills, at(8, 13), at(23, 13)))).toBe(true);
  });

  it('gives a save on a deck against a shot from below, and none against a shot from above', () => {
    const game = skirmish({
      heroes: { low: ['4+ Shooter (medium)', 14, 24], high: ['4+ Shooter (medium)', 26, 26] },
      horde: { up: ['4+', 23, 22], down: ['4+', 26, 33] },
      pieces: [tower()],
    });
    game.shoot('low', 'up', 4, 5).shoot('high', 'down', 4, 5);
    expect(game.told('attack').map(({ result }) => result)).toEqual(['cover', 'resisted']);
  });

  it('passes over cover between two decks', () => {
    const ground = table(tower(), beyond(4), piece('hedge', 29.5, 18, 30.5, 30));
    expect(isScreened(ground, at(24, 24), at(35, 24))).toBe(false);
    expect(isScreened(ground, at(24, 24), at(31.2, 24))).toBe(true);
  });
});

describe('sight among decks', () => {
  const ground = table(tower(4), beyond(4, 2));

  it('is blocked only between two that are both lower', () => {
    expect(sees(ground, at(15, 24), at(30, 24))).toBe(false);
    expect(sees(ground, at(15, 24), at(35, 24))).toBe(false);
    expect(sees(ground, at(15, 24), at(27, 24))).toBe(true);
    expect(sees(ground, at(24, 24), at(42, 24))).toBe(true);
  });

  it('finds a mover as it tops the steps', () => {
    expect(firstSighting(ground, at(30, 24), 1800, at(17, 24), [at(22, 24)])).toBeCloseTo(300, -1);
  });
});

describe('ways up', () => {
  it('cost the height, up and down', () => {
    const game = alone(['4+', 18, 24], tower());
    game.refuses(advance(at(21.1, 24)), 'With the climb, that is further');
    game.do(advance(at(21, 24)));
    expect(levelOf(game, 'hero')).toBe(3);
    expect(checkMove(game.state, game.unit('hero'), 'rush', [at(18, 24)])).toMatchObject({ length: 600, climb: 300 });
  });

  it('are the only way on: the sides are sheer, and no base straddles them', () => {
    const game = alone(['4+', 24, 18], tower());
    game.refuses(rush(at(24, 22)), 'sheer side');
    game.refuses(rush(at(24, 19.8)), 'straddle');
  });

  it('are found by the planner, which counts the climb', () => {
    const { state } = alone(['4+', 19, 19], tower());
    const [hero] = state.units;
    expect(planMove(state, hero, 'rush', at(22, 24)).length).toBeGreaterThan(1);
    expect(planMove(state, hero, 'rush', at(26, 24))).toBeNull();
  });

  it('mean nothing to a flier', () => {
    const game = alone(['4+ Flying', 24, 18], tower(6)).do(advance(at(24, 24)));
    expect(levelOf(game, 'hero')).toBe(6);
    alone(['4+ Flying', 24, 24], tower(6)).do(advance(at(24, 18)));
  });

  it('leave a walker free to pass beneath an enemy', () => {
    const game = skirmish({ heroes: { hero: ['4+', 20, 19.4] }, horde: { orc: ['4+', 24, 20.51] }, pieces: [tower()] });
    expect(game.do(rush(at(28, 19.4))).unit('hero').at).toEqual(at(28, 19.4));
  });
});

describe('base contact', () => {
  const below = (hero, orc) => skirmish({ heroes: { hero }, horde: { orc }, pieces: [tower()] });
  const charge = (...path) => ({ type: 'charge', unit: 'hero', target: 'orc', path });

  it('is not made over an edge, except by a flier', () => {
    below(['4+', 24, 15], ['4+', 24, 20.51]).refuses(charge(at(24, 19.49)), 'on another level');
    expect(
      below(['4+ Flying', 24, 15], ['4+', 24, 20.51])
        .do(charge(at(24, 19.49)), 1, 1)
        .told('attack'),
    ).toHaveLength(2);
  });

  it('is made up a way, at the price of the climb', () => {
    below(['4+', 10.1, 24], ['4+', 20.2, 24]).refuses(charge(at(19.2, 24)), 'With the climb');
    expect(
      below(['4+', 10.2, 24], ['4+', 20.2, 24])
        .do(charge(at(19.2, 24)), 1, 1)
        .told('attack'),
    ).toHaveLength(2);
  });
});

describe('holding the top of a stair', () => {
  const held = (second = '4+') =>
    skirmish({
      heroes: { hero: ['4+', 20.25, 24] },
      horde: { first: ['4+', 16, 23], second: [second, 15, 26] },
      pieces: [tower()],
      turn: 'horde',
    });
  const secondMayCharge = (game) => planCharge(game.state, game.unit('second'), game.unit('hero')) !== null;

  it('faces one charger a round', () => {
    const game = held();
    expect(secondMayCharge(game)).toBe(true);
    expect(secondMayCharge(game.charge('first', 'hero', 1, 1))).toBe(false);
  });

  it('faces the next once it has felled the first', () => {
    expect(secondMayCharge(held().charge('first', 'hero', 1, 4, 1, 1))).toBe(true);
  });

  it('steps back to the top after finishing off one at the foot', () => {
    const game = skirmish({
      heroes: { hero: ['4+', 20.25, 24] },
      horde: { orc: ['4+', 18.2, 24, { stunned: true }] },
      pieces: [tower()],
    }).charge('hero', 'orc');
    expect([game.fate('orc'), game.unit('hero').at]).toEqual(['killed', at(20.25, 24)]);
  });

  it('keeps no flier off', () => {
    expect(secondMayCharge(held('4+ Flying').charge('first', 'hero', 1, 1))).toBe(true);
  });
});

describe('dropping', () => {
  it.each([
    [2, [3]],
    [3, [3, 6]],
    [5, [4, 3]],
    [6, [3, 3, 3]],
  ])('from %i inches takes the dice %j, and the height costs nothing', (height, dice) => {
    const game = alone(['4+', 24, 22], tower(height)).do(advance(at(24, 16)), ...dice);
    expect(game.unit('hero')).toMatchObject({ at: at(24, 16), stunned: false });
    expect(game.told('leap')).toEqual([{ type: 'leap', unit: 'hero', how: 'drop', length: height * 100, made: true }]);
  });

  it('is a fall if any die fails, which ends a charge', () => {
    const game = skirmish({ heroes: { hero: ['4+', 24, 21] }, horde: { orc: ['4+', 24, 12] }, pieces: [tower()] });
    game.charge('hero', 'orc', 6, 2, 4, 4);
    expect(game.unit('hero')).toMatchObject({ at: at(24, 19.48), stunned: true, wounds: 0 });
    expect(game.told('attack')).toEqual([]);
  });

  it('can be made beside the steps, for a spot that lies straight beyond them', () => {
    const { state } = alone(['4+', 25, 24], tower());
    const [hero] = state.units;
    const path = planMove(state, hero, 'rush', at(13.5, 24));
    expect(checkMove(state, hero, 'rush', path)).toMatchObject({ climb: 0, leaps: [{ how: 'drop' }] });
  });

  it('is planned only when the steps are too far', () => {
    const { state } = alone(['4+', 21, 22], tower());
    const [hero] = state.units;
    const leapsBy = (gait) => checkMove(state, hero, gait, planMove(state, hero, gait, at(17, 22))).leaps.length;
    expect([leapsBy('rush'), leapsBy('advance')]).toEqual([0, 1]);
  });
});

describe('jumping', () => {
  const over = (gap, height) => alone(['4+', 27, 22], tower(), beyond(gap, height));

  it('needs no roll over a gap of an inch', () => {
    expect(
      over(1)
        .do(advance(at(31, 22)))
        .told('leap'),
    ).toEqual([]);
  });

  it.each([
    [1.1, [3]],
    [3, [3, 3]],
    [6, [3, 3, 3]],
  ])('over %d inches takes the dice %j', (gap, dice) => {
    const game = over(gap).do(rush(at(29 + gap, 22)), ...dice);
    expect(game.told('leap')).toMatchObject([{ how: 'jump', made: true }]);
    expect(levelOf(game, 'hero')).toBe(3);
  });

  it('goes no further than 6", and never upward', () => {
    over(6.1).refuses(rush(at(36, 22)), 'sheer side');
    over(2, 4).refuses(rush(at(31, 22)), 'sheer side');
  });

  it('falls into the gap on a failure', () => {
    const game = over(2).do(rush(at(31, 22)), 2, 4, 4);
    expect(game.unit('hero')).toMatchObject({ at: at(28.52, 22), stunned: true });
  });
});

describe('falling', () => {
  const falls = (sheet, height, ...dice) => alone([sheet, 24, 22], tower(height)).do(advance(at(24, 17)), ...dice);

  it('is one hit, and one more for each full 3", with one wound roll', () => {
    expect(falls('4+', 2, 1, 4).told('fell')[0].hits).toEqual(['resisted']);
    expect(falls('4+', 6, 1, 1, 1, 1, 4, 1, 3).unit('hero')).toMatchObject({ wounds: 2, stunned: true });
    expect(falls('4+', 6, 1, 1, 1, 1, 4, 1, 4).fate('hero')).toBe('killed');
  });

  it('is saved by armour, and stuns even the Tough', () => {
    expect(falls('4+ Armored', 2, 1, 4).told('fell')[0].hits).toEqual(['armored']);
    expect(falls('4+ Tough', 2, 1, 1).fate('hero')).toBe('stunned');
  });
});

describe('pushing', () => {
  const STUNS = [4, 1, 1];
  const pushing = (hero, orc, pieces = []) =>
    skirmish({ heroes: { hero }, horde: { orc }, pieces, settings: { pushing: true } });

  it('follows a shot that stuns, though not under the first rules', () => {
    const shot = (...more) =>
      pushing(['4+ Shooter (short)', 10, 10], ['4+', 16, 10]).shoot('hero', 'orc', ...STUNS, ...more);
    expect(shot(4).unit('orc').at).toEqual(at(17.99, 10));
    expect(shot(3).unit('orc').at).toEqual(at(16, 10));
    expect(errata.under(1, shot).told('push')).toEqual([]);
  });

  it('follows a spell, and leaves the Wizard its action', () => {
    const game = pushing(['4+ Wizard', 10, 10], ['4+', 16, 10]);
    game.do({ type: 'cast', unit: 'hero', spell: 'fire', target: 'orc' }, ...STUNS, 4);
    expect(game.unit('orc').at).toEqual(at(17.99, 10));
    expect(game.decision('p1').ready).toMatchObject([{ unit: 'hero', mayCast: false }]);
  });

  it('follows a Guard shot, and asks where if told to', () => {
    const game = pushing(['4+ Shooter (short)', 10, 10], ['4+', 16, 10]);
    game.as('p1', { type: 'set-orders', orders: { askGuard: true, askAfterMelee: true } });
    game.do({ type: 'guard', unit: 'hero' }).endTurn().do(game.charging('orc', 'hero'));
    game.as('p1', { type: 'guard-shot', fire: true }, 4, 1, 1, 1, 4);
    expect(game.decision('p1')).toEqual({ type: 'push', unit: 'hero', target: 'orc' });
    game.as('p1', { type: 'shift', path: [at(16, 12)] });
    expect(game.unit('orc').at).toEqual(at(16, 12));
    expect(game.state.phase.agenda).toEqual([]);
  });

  it('sends a unit over a near edge, with no roll to land', () => {
    const game = pushing(['4+', 22, 21], ['4+', 25, 21], [tower()]).charge('hero', 'orc', ...STUNS, 4, 4, 4);
    expect(game.told('fell')).toMatchObject([{ unit: 'orc', height: 3, hits: ['resisted', 'resisted'] }]);
    expect([game.fate('orc'), levelOf(game, 'orc')]).toEqual(['stunned', 0]);
  });

  it('makes no flier fall', () => {
    const game = pushing(['4+', 24, 24], ['4+ Flying', 24, 21], [tower()]).charge('hero', 'orc', ...STUNS, 4);
    expect([game.told('fell'), levelOf(game, 'orc')]).toEqual([[], 0]);
  });
});

describe('the horde', () => {
  const mind = (hero, orc, ...pieces) => {
    const game = skirmish({ heroes: { hero }, horde: { orc }, pieces, turn: 'horde' });
    const { action, reason } = game.advice();
    const { leaps } = checkMove(game.state, game.unit('orc'), 'rush', action.path ?? []);
    return { game, action, reason, leaps };
  };

  it('goes round to the steps, past the hero above it, and climbs', () => {
    const { game, action } = mind(['4+', 22, 20.51], ['4+', 24, 18.5], tower());
    game.do(action).endTurn().endTurn();
    expect(game.advice().action).toMatchObject({ type: 'charge', target: 'hero' });
  });

  it('shoots up and down', () => {
    expect(mind(['4+', 24, 24], ['4+ Shooter (short)', 24, 16], tower()).action).toMatchObject({ target: 'hero' });
    expect(mind(['4+', 24, 16], ['4+ Shooter (short)', 24, 24], tower()).action).toMatchObject({ target: 'hero' });
  });

  it('drops 2" to charge, and takes the steps rather than drop 6"', () => {
    const low = mind(['4+', 33, 24], ['4+', 26, 24], tower(2));
    expect([low.action.type, low.leaps.length]).toEqual(['charge', 1]);
    expect(low.reason).toContain('worth the risk');
    const high = mind(['4+', 33, 24], ['4+', 26, 24], tower(6));
    expect([high.action.type, high.leaps.length]).toEqual(['rush', 0]);
  });
});

it('the odds shown for a charge by a drop allow for the slip', () => {
  const game = skirmish({ heroes: { hero: ['4+', 27, 24] }, horde: { orc: ['4+', 31, 24] }, pieces: [tower(2)] });
  const [prompt] = promptsOf(game.state, 'p1', game.decision());
  const plan = planOf(game.state, prompt, { type: 'charge', unit: 'hero', target: 'orc', path: [at(30, 24)] });
  const kills = possibilities((dice) => {
    const state = copy(game.state);
    const events = [];
    rules.apply(state, 'p1', plan.action, dice, (event) => events.push(event));
    return events.some(({ type, unit }) => type === 'killed' && unit === 'orc');
  });
  expect(plan.move.leaps).toHaveLength(1);
  expect(plan.strikes[0].odds.target.killed).toBeCloseTo(chanceThat(kills, Boolean), 9);
});

describe('the standard bot', () => {
  it('takes the top of a stair against a pack', () => {
    const horde = Object.fromEntries([21, 23, 25, 27].map((y) => [`orc${y}`, ['3+ Fast', 15, y]]));
    const game = skirmish({ heroes: { hero: ['4+ Slow', 22.5, 25] }, horde, pieces: [tower(2)] });
    expect(game.advice('p1').reason).toContain('Hold the way up');
  });

  it('aims the spell of a charge down a stair from the foot, where the deck hides much', () => {
    const horde = { orc: ['6+ Tough', 18.2, 24], hidden: ['2+', 22, 19] };
    const { state } = skirmish({ heroes: { hero: ['4+ Wizard', 20.25, 24] }, horde, pieces: [tower()] });
    const charges = rules.candidates(state, 'p1', content).filter(({ target }) => target === 'orc');
    expect(charges.map(({ type, cast }) => [type, cast.target])).toEqual([['charge', 'orc']]);
  });
});

describe('a table with decks', () => {
  it.each([
    ['needs a way up', [deck(3, [20, 20, 28, 28])]],
    ['needs a height', [{ ...tower(), height: undefined }]],
    ['is no deck', [{ ...piece('wall', 1, 1, 2, 2), height: 3 }]],
    ['cannot be solid', [{ ...tower(), kinds: ['deck', 'solid'] }]],
    ['decks must stand apart', [tower(), beyond(0)]],
    ['decks must stand apart', [deck(4, [22, 22, 26, 26], 'top'), tower()]],
    ['a side that it lacks', [{ ...tower(), ways: [{ look: 'ramp', side: 4 }] }]],
    ['shorter than 1.5"', [deck(3, [20, 20, 28, 21.2], 'left')]],
    ['no room for a base', [tower(), piece('wall', 19, 22, 19.5, 26)]],
    ['lies in difficult ground', [tower(), piece('marsh', 17, 22, 20, 26)]],
    ['keep walkers from reaching it', [tower(), piece('wall', 24, 19, 25, 29)]],
  ])('is refused: %s', (why, pieces) => {
    expect(findFlaw(table(...pieces)).why).toContain(why);
  });

  it('is taken if every deck can be reached on foot', () => {
    expect(findFlaw(table(tower(), beyond(0.5), deck(6, [0, 0, 6, 6], 'bottom')))).toBeNull();
  });
});
