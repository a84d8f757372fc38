import { describe, expect, test } from 'vitest';
import { at, duel, piece, skirmish } from './skirmish.ts';

const ARCHER = '4+ Shooter (medium)';
const hedge = { pieces: [piece('hedge', 12, 5, 13, 15)] };
const stunned = { hurt: { stunned: true, wounds: 1 } };

describe('an attack', () => {
  test.each([
    ['misses', [3], 'standing', 0],
    ['is resisted', [4, 4], 'standing', 0],
    ['stuns', [4, 3, 4], 'stunned', 1],
    ['kills', [4, 3, 5], 'killed', undefined],
  ])('%s', (_, faces, fate, wounds) => {
    const game = duel(ARCHER, '4+').shoot('hero', 'orc', ...faces);
    expect([game.fate('orc'), game.unit('orc')?.wounds]).toEqual([fate, wounds]);
  });

  test('old markers add to the wound roll', () => {
    expect(
      duel(ARCHER, '4+', { hurt: { wounds: 2 } })
        .shoot('hero', 'orc', 4, 1, 3)
        .fate('orc'),
    ).toBe('killed');
    expect(
      duel(ARCHER, '4+', { hurt: { wounds: 2 } })
        .shoot('hero', 'orc', 4, 1, 2)
        .fate('orc'),
    ).toBe('stunned');
  });

  test('range runs from base edge to base edge', () => {
    const game = skirmish({
      heroes: { hero: ['4+ Shooter (short)', 10, 10] },
      horde: { near: ['4+', 20, 10], far: ['4+', 10, 20.01] },
    });
    game.refuses({ type: 'hold', unit: 'hero', target: 'far' }, /beyond the range of 9"/);
    game.refuses({ type: 'hold', unit: 'hero', target: 'squire' }, /friend/);
    expect(game.shoot('hero', 'near', 1).told('attack')).toHaveLength(1);
  });

  test('only a Shooter shoots', () => {
    duel('4+', '4+').refuses({ type: 'hold', unit: 'hero', target: 'orc' }, /no Shooter/);
  });
});

describe('a stunned unit', () => {
  test('dies to any shot that is not saved', () => {
    expect(duel(ARCHER, '2+', stunned).shoot('hero', 'orc', 4).fate('orc')).toBe('killed');
    expect(duel(ARCHER, '2+ Armored', stunned).shoot('hero', 'orc', 4, 4).fate('orc')).toBe('stunned');
    expect(duel(`${ARCHER} Deadly`, '2+ Armored', stunned).shoot('hero', 'orc', 6).fate('orc')).toBe('killed');
  });

  test('dies to a charge with no roll, and if it is saved no attacks follow', () => {
    expect(duel('6+', '2+ Armored', stunned).charge('hero', 'orc').fate('orc')).toBe('killed');
    const game = duel('6+', '2+ Regeneration', stunned).charge('hero', 'orc', 4);
    expect([game.fate('orc'), game.told('attack')]).toEqual(['stunned', []]);
  });

  test('loses its next activation and then stands', () => {
    const game = duel(ARCHER, '4+').shoot('hero', 'orc', 4, 1, 1).endTurn();
    expect(game.fate('orc')).toBe('standing');
    expect(game.decision().ready.map(({ unit }) => unit)).toEqual(['straggler']);
  });

  test('stunned in its own activation, stays down through the enemy turn', () => {
    const game = duel('4+', '4+').charge('hero', 'orc', 1, 4, 1, 1).endTurn();
    expect(game.fate('hero')).toBe('stunned');
    game.endTurn();
    expect([game.fate('hero'), game.decision('p1')]).toEqual(['standing', null]);
  });
});

describe('a melee', () => {
  test('the defender strikes back, and the charger steps back an inch', () => {
    const game = duel('4+', '4+').charge('hero', 'orc', 1, 1);
    expect(game.told('attack').map(({ kind }) => kind)).toEqual(['charge', 'strike-back']);
    expect(game.unit('hero').at).toEqual(at(13.99, 10));
  });

  test('a stunned defender does not strike back, and cover does not count', () => {
    const game = duel('4+', '4+ Camouflaged', { pieces: [piece('ruin', 14, 5, 20, 15)] }).charge(
      'hero',
      'orc',
      4,
      1,
      1,
    );
    expect([game.fate('orc'), game.told('attack').length]).toEqual(['stunned', 1]);
  });

  test('a charger with its back to a friend steps to the nearest legal spot', () => {
    const game = skirmish({ heroes: { hero: ['4+', 5, 10], friend: ['4+', 13, 10] }, horde: { orc: ['4+', 16, 10] } });
    const { x, y } = game.charge('hero', 'orc', 1, 1).unit('hero').at;
    expect(Math.min(Math.hypot(x - 1600, y - 1000), Math.hypot(x - 1300, y - 1000))).toBeGreaterThanOrEqual(200);
    expect(Math.hypot(x - 1499, y - 1000)).toBeLessThan(170);
  });

  test('the winner may move 3"', () => {
    const game = duel('4+', '4+');
    game.refuses({ ...game.charging('hero', 'orc'), after: [at(18.1, 10)] }, /After the melee.*3"/);
    game.do({ ...game.charging('hero', 'orc'), after: [at(17.9, 10)] }, 4, 1, 6);
    expect(game.unit('hero').at).toEqual(at(17.9, 10));
  });

  test('a defender that wins is asked only under standing orders', () => {
    const quiet = duel('4+', '4+', { turn: 'horde' }).charge('orc', 'hero', 1, 4, 1, 6);
    expect(quiet.decision('p1')).toBeNull();
    const game = duel('4+', '4+', { turn: 'horde' }).as('p1', {
      type: 'set-orders',
      orders: { askGuard: false, askAfterMelee: true },
    });
    game.charge('orc', 'hero', 1, 4, 1, 6);
    expect(game.decision()).toEqual({ type: 'step', unit: 'hero', must: false });
    game.refuses({ type: 'shift', path: [at(10, 14)] }, /3"/);
    expect(game.do({ type: 'shift', path: [at(10, 13)] }).unit('hero').at).toEqual(at(10, 13));
  });

  test('pushing shoves a stunned unit 2" on 4+, and only when it is on', () => {
    const pushing = { settings: { pushing: true } };
    expect(duel('4+', '4+', pushing).charge('hero', 'orc', 4, 1, 1, 4).unit('orc').at).toEqual(at(17.99, 10));
    expect(duel('4+', '4+', pushing).charge('hero', 'orc', 4, 1, 1, 3).unit('orc').at).toEqual(at(16, 10));
    expect(duel('4+', '4+').charge('hero', 'orc', 4, 1, 1).told('push')).toEqual([]);
  });

  test('a player who asks can push an enemy into the fire', () => {
    const game = duel('4+', '4+', { settings: { pushing: true }, pieces: [piece('fire', 15, 11, 19, 14)] });
    game
      .as('p1', { type: 'set-orders', orders: { askGuard: false, askAfterMelee: true } })
      .charge('hero', 'orc', 4, 1, 1, 4);
    expect(game.decision()).toEqual({ type: 'push', unit: 'hero', target: 'orc' });
    expect(game.do({ type: 'shift', path: [at(17, 11.5)] }, 1, 4).fate('orc')).toBe('killed');
  });
});

describe('special rules', () => {
  test('Armored saves on 4+, in melee too, and takes the place of cover', () => {
    expect(duel('4+', '4+ Armored').charge('hero', 'orc', 4, 4, 1).told('attack')[0].result).toBe('armored');
    expect(
      duel(ARCHER, '4+ Armored', hedge)
        .shoot('hero', 'orc', 4, 3, 4)
        .rolls.map(({ purpose }) => purpose),
    ).toEqual(['hit', 'armor', 'quality']);
  });

  test('Camouflaged has cover in the open', () => {
    expect(duel(ARCHER, '4+ Camouflaged').shoot('hero', 'orc', 4, 5).told('attack')[0].result).toBe('cover');
  });

  test('a Deadly six skips armor, cover and Quality', () => {
    expect(duel(`${ARCHER} Deadly`, '2+ Armored', hedge).shoot('hero', 'orc', 6, 1).fate('orc')).toBe('stunned');
    expect(duel(`${ARCHER} Deadly`, '2+ Armored').shoot('hero', 'orc', 5, 4).fate('orc')).toBe('standing');
  });

  test('a Death Blow hits friend and foe within 3", and chains', () => {
    const game = skirmish({
      heroes: { hero: [ARCHER, 10, 10], knight: ['4+ Armored', 24, 10] },
      horde: { bomb: ['4+ Death Blow', 16, 10], next: ['4+ Death Blow', 20, 10], clear: ['4+', 16, 14.01] },
    });
    game.shoot('hero', 'bomb', 4, 1, 6, 1, 6, 4);
    expect(game.told('attack').map(({ target, result }) => `${target} ${result}`)).toEqual([
      'bomb wound',
      'next wound',
      'knight armored',
    ]);
  });

  test('a Death Blow ignores cover, and does not finish off the stunned', () => {
    const game = skirmish({
      heroes: { hero: [ARCHER, 10, 10] },
      horde: { bomb: ['4+ Death Blow', 16, 10], down: ['4+ Camouflaged', 19, 10, { stunned: true }] },
    });
    expect(game.shoot('hero', 'bomb', 4, 1, 6, 4).fate('down')).toBe('stunned');
  });

  test.each(['Fire', 'Poison', 'Fire, Poison'])('%s adds one to the wound roll', (rule) => {
    expect(duel(`${ARCHER} ${rule}`, '4+').shoot('hero', 'orc', 4, 1, 4).fate('orc')).toBe('killed');
    expect(duel(`${ARCHER} ${rule}`, '4+').shoot('hero', 'orc', 4, 1, 3).fate('orc')).toBe('stunned');
  });

  test('Freeze stops the next move, unless the hit was saved', () => {
    expect(duel(`${ARCHER} Freeze`, '4+ Armored').shoot('hero', 'orc', 4, 4).unit('orc').frozen).toBe(false);
    const game = duel(`${ARCHER} Freeze`, '4+').shoot('hero', 'orc', 4, 4, 4).endTurn();
    game.refuses({ type: 'rush', unit: 'orc', path: [at(20, 10)] }, /frozen/);
    expect(game.do({ type: 'hold', unit: 'orc' }).unit('orc').frozen).toBe(false);
  });

  test('Frenzy re-rolls a melee miss once, and never a shot', () => {
    expect(duel('4+ Frenzy', '4+').charge('hero', 'orc', 1, 4, 1, 6).fate('orc')).toBe('killed');
    expect(duel('4+ Frenzy, Large', '4+').charge('hero', 'orc', 1, 1, 1).told('attack')[0].result).toBe('miss');
    expect(duel(`${ARCHER} Frenzy`, '4+').shoot('hero', 'orc', 1).rolls).toHaveLength(1);
  });

  test('Healers get one try, after Regeneration, and not while stunned or for themselves', () => {
    const ward = (changes) =>
      skirmish({
        heroes: { hero: [ARCHER, 10, 10] },
        horde: {
          troll: ['4+ Regeneration, Healer', 16, 10],
          a: ['4+ Healer', 20, 10, changes],
          b: ['4+ Healer', 16, 13, changes],
        },
      });
    const game = ward({}).shoot('hero', 'troll', 4, 1, 6, 3, 4);
    expect([game.fate('troll'), game.told('rescue').map(({ by }) => by)]).toEqual(['stunned', ['troll', 'a']]);
    expect(ward({}).shoot('hero', 'troll', 4, 1, 6, 3, 3).fate('troll')).toBe('killed');
    expect(ward({ stunned: true }).shoot('hero', 'troll', 4, 1, 6, 3).fate('troll')).toBe('killed');
  });

  test('Hit & Run draws no strike back, and moves off 3"', () => {
    expect(duel('4+ Hit & Run', '4+').charge('hero', 'orc', 1).unit('hero').at).toEqual(at(12, 10));
    const game = duel('4+ Hit & Run', '4+');
    game.refuses({ ...game.charging('hero', 'orc'), after: [at(14.5, 10)] }, /within 1"/);
    expect(game.do({ ...game.charging('hero', 'orc'), after: [at(14.5, 12.5)] }, 1).unit('hero').at).toEqual(
      at(14.5, 12.5),
    );
  });

  test('Intimidating makes a failed test re-roll hits; Fearless and its own kind stand firm', () => {
    expect(duel('4+', '4+ Intimidating').charge('hero', 'orc', 3, 6, 1, 1).told('attack')[0].result).toBe('miss');
    expect(duel('4+ Intimidating', '4+').charge('hero', 'orc', 3, 1, 6, 1).told('attack')[1].result).toBe('miss');
    expect(duel('4+ Fearless', '4+ Intimidating').charge('hero', 'orc', 3, 4, 4, 1, 6).fate('orc')).toBe('killed');
    expect(duel('4+ Intimidating', '4+ Intimidating').charge('hero', 'orc', 1, 1).told('intimidation')).toEqual([]);
  });

  test('Large re-rolls misses against the smaller, and is easier to shoot', () => {
    expect(duel('4+ Large', '4+').charge('hero', 'orc', 1, 4, 1, 6).fate('orc')).toBe('killed');
    expect(duel('4+ Large', '4+ Large').charge('hero', 'orc', 1, 1).rolls).toHaveLength(2);
    expect(duel(ARCHER, '4+ Large').shoot('hero', 'orc', 1, 4, 1, 6).fate('orc')).toBe('killed');
  });

  test('Small re-rolls hits against the bigger, and is harder to shoot', () => {
    expect(duel('4+ Small', '4+').charge('hero', 'orc', 6, 1, 1).told('attack')[0].result).toBe('miss');
    expect(duel('4+ Small', '4+ Small').charge('hero', 'orc', 4, 1, 6).fate('orc')).toBe('killed');
    expect(duel(`${ARCHER} Deadly`, '4+ Small').shoot('hero', 'orc', 6, 1).told('attack')[0].result).toBe('miss');
  });

  test('a "may" and a "must" re-roll cancel', () => {
    expect(duel('4+ Small, Frenzy', '4+').charge('hero', 'orc', 4, 1, 6).fate('orc')).toBe('killed');
    expect(duel('4+ Small, Frenzy', '4+').charge('hero', 'orc', 1, 1).rolls).toHaveLength(2);
  });

  test('Mounted attacks twice on the charge for one wound roll, and once when charged', () => {
    expect(duel('4+ Mounted', '4+').charge('hero', 'orc', 4, 1, 4, 1, 4).fate('orc')).toBe('killed');
    expect(duel('4+', '4+ Mounted').charge('hero', 'orc', 1, 1).told('attack')).toHaveLength(2);
  });

  test('Regeneration turns death into a stun on 4+', () => {
    expect(duel(ARCHER, '4+ Regeneration').shoot('hero', 'orc', 4, 1, 6, 4).fate('orc')).toBe('stunned');
    expect(duel(ARCHER, '4+ Regeneration').shoot('hero', 'orc', 4, 1, 6, 3).fate('orc')).toBe('killed');
  });

  test('Tough rolls from its third marker, and dies on 8', () => {
    expect(
      duel(ARCHER, '4+ Tough', { hurt: { wounds: 1 } })
        .shoot('hero', 'orc', 4, 1)
        .fate('orc'),
    ).toBe('standing');
    expect(
      duel(ARCHER, '4+ Tough', { hurt: { wounds: 2 } })
        .shoot('hero', 'orc', 4, 1, 4)
        .fate('orc'),
    ).toBe('stunned');
    expect(
      duel(ARCHER, '4+ Tough', { hurt: { wounds: 2 } })
        .shoot('hero', 'orc', 4, 1, 5)
        .fate('orc'),
    ).toBe('killed');
  });

  test('a stunned Tough unit with few markers takes a wound in place of death', () => {
    expect(duel('4+', '4+ Tough', stunned).charge('hero', 'orc').unit('orc').wounds).toBe(2);
    expect(duel(ARCHER, '4+ Tough', stunned).shoot('hero', 'orc', 4).unit('orc').wounds).toBe(2);
    expect(
      duel('4+', '4+ Tough', { hurt: { stunned: true, wounds: 3 } })
        .charge('hero', 'orc')
        .fate('orc'),
    ).toBe('killed');
  });
});

describe('a Wizard', () => {
  const fire = { spell: 'fire', target: 'orc' };

  test('casts once, before its action', () => {
    const game = duel('6+ Wizard', '4+').do({ type: 'cast', unit: 'hero', ...fire }, 3);
    expect(game.decision('p2')).toBeNull();
    game.refuses({ type: 'hold', unit: 'hero', cast: fire }, /once/);
    expect(game.charge('hero', 'orc', 1, 1).decision('p2').type).toBe('activate');
  });

  test('or after it, even a Rush, with Fire adding one to the wound roll', () => {
    const game = skirmish({ heroes: { hero: ['6+ Wizard', 2, 10] }, horde: { orc: ['4+', 26, 10] } });
    game.refuses({ type: 'hold', unit: 'hero', cast: fire }, /range of 12"/);
    expect(game.do({ type: 'rush', unit: 'hero', path: [at(13, 10)], cast: fire }, 4, 1, 4).fate('orc')).toBe('killed');
  });

  test('its hit is a shot, with none of its other rules and no re-roll', () => {
    const freeze = { type: 'cast', unit: 'hero', spell: 'freeze', target: 'orc' };
    expect(duel('6+ Wizard', '4+', hedge).do(freeze, 4, 5).told('attack')[0].result).toBe('cover');
    expect(duel('6+ Wizard, Deadly, Poison', '4+ Small').do(freeze, 6, 1, 4, 4).unit('orc')).toMatchObject({
      stunned: true,
      frozen: true,
    });
    expect(duel('6+ Wizard', '4+ Large').do(freeze, 3).rolls).toHaveLength(1);
    expect(duel('6+ Wizard', '2+', stunned).do(freeze, 4).fate('orc')).toBe('killed');
  });

  test('a spell whose target has just died goes at the next', () => {
    const game = skirmish({
      heroes: { hero: [`${ARCHER} Wizard`, 10, 10] },
      horde: { orc: ['4+', 16, 10], other: ['4+', 10, 18] },
    });
    expect(game.do({ type: 'hold', unit: 'hero', target: 'orc', cast: fire }, 4, 1, 6, 1).told('spell')[0].target).toBe(
      'other',
    );
  });
});

describe('a Leader', () => {
  const warband = () =>
    skirmish({
      heroes: {
        chief: ['4+ Leader', 10, 10],
        near: ['4+ Leader, Wizard', 10, 13],
        further: ['4+', 10, 17],
        beyond: ['4+', 2.9, 10],
      },
      horde: { orc: ['4+', 20, 13] },
    });

  test('gives each 4+ to a different friend within 6", before its own action', () => {
    const game = warband().do({ type: 'lead', unit: 'chief' }, 4, 5, 6);
    expect(game.told('led')[0].friends).toEqual(['near', 'further']);
    game.refuses({ type: 'hold', unit: 'chief' }, /nothing to decide/);
    game.do({ type: 'hold', unit: 'further' }).do({ type: 'hold', unit: 'near' }).do({ type: 'hold', unit: 'chief' });
    expect(game.decision('p2').ready[0]).toMatchObject({ unit: 'near', extra: false, mayCast: true });
  });

  test('picks who, and an extra action brings no spell and no orders', () => {
    warband().refuses({ type: 'lead', unit: 'chief', friends: ['beyond'] }, /within 6"/);
    expect(
      warband()
        .do({ type: 'lead', unit: 'chief', friends: ['further', 'near'] }, 4, 1, 1)
        .told('led')[0].friends,
    ).toEqual(['further']);
    const game = warband().do({ type: 'lead', unit: 'chief' }, 4, 1, 1);
    game.refuses({ type: 'lead', unit: 'near' }, /no orders/);
    game.refuses({ type: 'cast', unit: 'near', spell: 'fire', target: 'orc' }, /extra action/);
  });
});
