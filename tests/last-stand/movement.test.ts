import { describe, expect, test } from 'vitest';
import { at, duel, piece, skirmish } from './skirmish.ts';

const ARCHER = '4+ Shooter (medium)';
const walker = (sheet, ...pieces) => skirmish({ heroes: { hero: [sheet, 10, 10] }, horde: {}, pieces });
const go = (type, ...path) => ({ type, unit: 'hero', path });

describe('a move', () => {
  test.each([
    ['4+', 6, 12],
    ['4+ Fast', 8, 16],
    ['4+ Slow', 4, 8],
  ])('of a %s unit is %i" or a Rush of %i"', (sheet, advance, rush) => {
    for (const [type, length] of [
      ['advance', advance],
      ['rush', rush],
    ]) {
      const game = walker(sheet);
      game.refuses(go(type, at(10 + length + 0.01, 10)), /further than/);
      expect(game.do(go(type, at(10 + length, 10))).unit('hero').at).toEqual(at(10 + length, 10));
    }
  });

  test('is measured along its path, and stays on the table', () => {
    walker('4+').refuses(go('advance', at(14, 10), at(14, 13)), /further than/);
    walker('4+').refuses(go('rush', at(0.49, 10)), /leave the table/);
  });

  test('keeps 1" from enemies all the way, and from friends only at the end', () => {
    const game = skirmish({
      heroes: { hero: ['4+', 10, 10], friend: ['4+', 10, 14] },
      horde: { orc: ['4+', 15, 11.99] },
    });
    game.refuses(go('rush', at(20, 10)), /passes within 1" of orc/);
    game.refuses(go('rush', at(10, 15.99)), /within 1" of friend/);
    expect(game.do(go('rush', at(10, 16))).unit('hero').at).toEqual(at(10, 16));
  });

  test('may leave an enemy that is too close, but not get closer', () => {
    const game = skirmish({ heroes: { hero: ['4+', 10, 10] }, horde: { orc: ['4+', 11.5, 10] } });
    game.refuses(go('advance', at(12, 14)), /passes within/);
    expect(game.do(go('advance', at(10, 14))).unit('hero').at).toEqual(at(10, 14));
  });

  test('a charge brushes past enemies, crosses none, and ends in contact', () => {
    const past = (y) =>
      skirmish({ heroes: { hero: ['4+', 10, 10] }, horde: { orc: ['4+', 23, 10], other: ['4+', 15, y] } });
    const charge = (x) => ({ ...go('charge', at(x, 10)), target: 'orc' });
    past(10.99).refuses(charge(22), /other is in the way/);
    past(11).refuses(charge(21.97), /base contact/);
    expect(past(11).do(charge(22), 1, 1).told('attack')).toHaveLength(2);
  });

  test('a unit acts once a round, for its own seat', () => {
    const game = walker('4+');
    game.refuses({ type: 'hold', unit: 'hero' }, /not yours/, 'p2');
    game.do({ type: 'hold', unit: 'hero' }).refuses({ type: 'hold', unit: 'hero' }, /already acted/, 'p2');
  });
});

describe('terrain', () => {
  test('solid blocks the whole base, and sight', () => {
    walker('4+', piece('wall', 12, 10.49, 13, 20)).refuses(go('advance', at(15, 10)), /Solid terrain/);
    expect(
      walker('4+', piece('wall', 12, 10.5, 13, 20))
        .do(go('advance', at(15, 10)))
        .unit('hero').at,
    ).toEqual(at(15, 10));
    duel(ARCHER, '4+', { pieces: [piece('wall', 12, 5, 13, 15)] }).refuses(
      { type: 'hold', unit: 'hero', target: 'orc' },
      /hides/,
    );
  });

  test.each([
    ['in cover', piece('ruin', 15.9, 5, 20, 15), true],
    ['behind cover', piece('hedge', 12, 5, 13, 15), true],
    ['with only its base in cover', piece('ruin', 16.1, 5, 20, 15), false],
    ['in the cover that the shooter is in', piece('woods', 5, 5, 20, 15), false],
    ['on a hill', piece('hill', 14, 5, 20, 15), true],
    ['on the hill that the shooter is on', piece('hill', 5, 5, 20, 15), false],
    ['behind a hill', piece('hill', 12, 5, 14, 15), false],
  ])('a target %s', (_, shelter, covered) => {
    const game = duel(ARCHER, '4+', { pieces: [shelter] }).shoot('hero', 'orc', 4, 5);
    expect(game.told('attack')[0].result).toBe(covered ? 'cover' : 'resisted');
  });

  test('difficult ground halves a move that touches it, but not for a Strider', () => {
    const marsh = piece('marsh', 12, 5, 12.5, 15);
    walker('4+', marsh).refuses(go('rush', at(16.01, 10)), /halves the move to 6"/);
    expect(
      walker('4+', marsh)
        .do(go('rush', at(16, 10)))
        .unit('hero').at,
    ).toEqual(at(16, 10));
    expect(
      walker('4+ Strider', marsh)
        .do(go('rush', at(22, 10)))
        .unit('hero').at,
    ).toEqual(at(22, 10));
  });

  test('dangerous ground is one die a move, and a 1 stops the mover where it met it', () => {
    const fires = [piece('fire', 12, 5, 13, 15), piece('fire', 16, 5, 17, 15)];
    expect(
      walker('4+', ...fires)
        .do(go('rush', at(20, 10)), 2)
        .unit('hero').at,
    ).toEqual(at(20, 10));
    expect(
      walker('4+', ...fires)
        .do(go('rush', at(20, 10)), 1, 1)
        .unit('hero'),
    ).toMatchObject({ at: at(12, 10), stunned: true, wounds: 1 });
    expect(
      walker('4+ Tough', ...fires)
        .do(go('rush', at(20, 10)), 1)
        .unit('hero'),
    ).toMatchObject({ at: at(20, 10), wounds: 1 });
  });

  test('Flying crosses everything, lands on a free spot, and still has cover', () => {
    const pieces = [piece('wall', 11, 5, 12, 15), piece('water', 13, 5, 14, 15)];
    const game = duel('4+ Flying', '4+', { pieces });
    game.refuses(go('rush', at(11.5, 10)), /solid/);
    game.refuses(go('rush', at(17.5, 10)), /within 1"/);
    expect(game.do(go('rush', at(22, 10))).unit('hero').at).toEqual(at(22, 10));
    expect(
      duel(ARCHER, '4+ Flying', { pieces: [piece('ruin', 15, 5, 20, 15)] })
        .shoot('hero', 'orc', 4, 5)
        .told('attack')[0].result,
    ).toBe('cover');
  });
});

describe('Hunker and Guard', () => {
  const watch = (sheet = '4+ Shooter (short)', more = {}) =>
    skirmish({ heroes: { hero: [sheet, 10, 10] }, horde: { orc: ['4+', 22, 10], next: ['4+', 10, 25] }, ...more }).do({
      type: 'guard',
      unit: 'hero',
    });
  const follow = { type: 'rush', unit: 'next', path: [at(10, 14)] };

  test('Hunker gives cover until the next activation', () => {
    const game = duel('4+', ARCHER).do({ type: 'hunker', unit: 'hero' }).endTurn().shoot('orc', 'hero', 4, 5);
    expect(game.told('attack')[0].result).toBe('cover');
    expect(game.endTurn().do({ type: 'hold', unit: 'hero' }).unit('hero').hunkered).toBe(false);
  });

  test('Guard takes one shot, into cover, where the first enemy comes into range', () => {
    const game = watch().endTurn().charge('orc', 'hero', 4, 5, 1, 1).do(follow);
    expect(game.told('moved')[0].path).toEqual([at(20, 10)]);
    expect(game.told('attack').map(({ kind, result }) => `${kind} ${result}`)).toEqual([
      'guard cover',
      'charge miss',
      'strike-back miss',
    ]);
  });

  test('or where it comes into sight', () => {
    const game = watch('4+ Shooter (long)', { pieces: [piece('wall', 15, 5, 16, 12)] }).endTurn();
    game.do({ type: 'rush', unit: 'orc', path: [at(22, 20)] }, 1);
    expect(game.told('moved')[0].path).toEqual([at(22, 14.82)]);
  });

  test('a charger that is stunned or frozen stops, and its charge fails', () => {
    expect(watch().endTurn().charge('orc', 'hero', 4, 1, 1, 1).unit('orc')).toMatchObject({
      at: at(20, 10),
      stunned: true,
    });
    expect(watch('4+ Shooter (short), Freeze').endTurn().charge('orc', 'hero', 4, 1, 4, 4).unit('orc')).toMatchObject({
      at: at(20, 10),
      frozen: true,
    });
  });

  test('one stopped on top of a friend goes back to the last legal spot', () => {
    const game = watch(undefined, { horde: { orc: ['4+', 22.5, 10], next: ['4+', 20, 10.01] } }).endTurn();
    expect(game.charge('orc', 'hero', 4, 1, 1, 1).unit('orc').at).toEqual(at(22, 10));
  });

  test('a player who asks can keep the shot for another enemy', () => {
    const game = watch()
      .as('p1', { type: 'set-orders', orders: { askGuard: true, askAfterMelee: false } })
      .endTurn();
    game.do({ type: 'rush', unit: 'orc', path: [at(14, 10)] });
    expect([game.decision('p1'), game.decision('horde')]).toEqual([
      { type: 'guard-shot', unit: 'hero', target: 'orc' },
      null,
    ]);
    game.do({ type: 'guard-shot', fire: false }).do(follow).do({ type: 'guard-shot', fire: true }, 1);
    expect([game.unit('orc').at, game.unit('next').at, game.told('attack')[0].target]).toEqual([
      at(14, 10),
      at(10, 14),
      'next',
    ]);
  });

  test('a stunned Guard does not shoot, and only a Shooter guards', () => {
    const game = watch()
      .as('host', { type: 'correct', unit: 'hero', changes: { stunned: true } })
      .endTurn();
    expect(game.do({ type: 'rush', unit: 'orc', path: [at(14, 10)] }).told('attack')).toEqual([]);
    duel('4+', '4+').refuses({ type: 'guard', unit: 'hero' }, /no Shooter/);
  });

  test('the horde has both only when a person runs it', () => {
    duel('4+', ARCHER, { turn: 'horde' }).refuses({ type: 'hunker', unit: 'orc' }, /a person runs it/);
    const game = duel('4+', ARCHER, { turn: 'horde', settings: { personAsHorde: true } });
    game.do({ type: 'hunker', unit: 'straggler' }).do({ type: 'guard', unit: 'orc' });
    expect(game.do(go('advance', at(10, 14)), 1).told('attack')[0].kind).toBe('guard');
  });
});

describe('a round', () => {
  const rump = (horde, settings = { morale: true }) => {
    const game = skirmish({ heroes: { hero: ['4+', 10, 10] }, horde, alone: true, settings });
    game.state.phase.hordeSize = 4;
    return game.endTurn();
  };
  const pair = { a: ['3+', 30, 10], b: ['4+ Fearless', 30, 20] };

  test('the horde acts from the top down, as it stood when its turn began', () => {
    const game = skirmish({
      heroes: { hero: ['4+', 10, 10] },
      horde: { low: ['4+', 30, 20], high: ['4+', 30, 15] },
      turn: 'horde',
    });
    game.refuses({ type: 'hold', unit: 'low' }, /not the turn/);
    expect(game.do({ type: 'rush', unit: 'high', path: [at(30, 25)] }).decision().ready[0].unit).toBe('low');
  });

  test('at half strength the unit likeliest to pass tests morale', () => {
    expect(rump(pair).endTurn(3, 4).told('morale')).toEqual([{ type: 'morale', unit: 'b', held: true, routed: [] }]);
    expect(
      rump({ ...pair, c: ['4+', 30, 30] })
        .endTurn()
        .told('morale'),
    ).toEqual([]);
    expect(rump(pair, { morale: false }).endTurn().told('morale')).toEqual([]);
  });

  test('a rout spares the Undead and sets off nothing', () => {
    const game = rump({ a: ['3+ Regeneration, Death Blow', 12, 10], bones: ['5+ Undead, Healer', 14, 10] }).endTurn(2);
    expect(game.state.units.map(({ id }) => id)).toEqual(['hero', 'bones']);
  });

  test('a horde that is all stunned breaks without a roll', () => {
    const game = rump({ a: ['2+', 16, 10] }).charge('a', 'hero', 1, 4, 1, 1, 3);
    expect([game.told('morale')[0].unit, game.state.wavesCleared]).toEqual([null, 1]);
  });

  test('after ten quiet rounds the horde closes in, until an attack is rolled', () => {
    const game = skirmish({ heroes: { hero: ['4+', 10, 10] }, horde: { orc: ['4+', 27, 10] } });
    const closingAfter = (rounds) => {
      for (let turn = 0; turn < 2 * rounds; turn++) game.endTurn();
      return game.state.closingIn;
    };
    expect([closingAfter(9), closingAfter(1), closingAfter(1)]).toEqual([0, 200, 400]);
    game.refuses(go('rush', at(10, 23)), /12"/);
    game.endTurn().charge('orc', 'hero', 1, 1).endTurn();
    expect(closingAfter(1)).toBe(0);
  });
});
