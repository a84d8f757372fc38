import { expect, test } from 'vitest';
import { all, fight, hero, midRound, piles, plan, scene, story, thug } from './stage.ts';

const ability = { ability: true };

test('Dogged Tenacity: up with 1 energy, 5 Standing down, and the round is over', () => {
  const stage = fight([hero('Street Bum')])
    .fell('o1', 'p1')
    .answer({ type: 'rise', up: true });
  expect(stage.p1).toMatchObject({ energy: 1, down: false, abilityUses: 1 });
  expect([stage.standing(), stage.asked]).toEqual([-5, 'o1 prepare']);
  stage.fell('o1', 'p1').answer({ type: 'rise', up: true }).fell('o1', 'p1');
  expect([stage.standing(), stage.state.fight.winner]).toEqual([-15, 'opponents']);
});

test('Dogged Tenacity gives no Victory to whoever landed the blow', () => {
  expect(
    fight([hero()], [hero('Street Bum')])
      .fell('p1', 'o1')
      .answer({ type: 'rise', up: true })
      .standing(),
  ).toBe(0);
});

test('Confident Manner takes 1 damage off, and the side effects too if none is left', () => {
  const hit = (name) =>
    midRound({ o1: [1, 0, 2], p1: [0, 0, 3] }, hero('Snooty Aristocrat'), thug({ specials: ['Winged Thrust'] }))
      .attack(name)
      .take(ability).p1;
  expect(hit('Fling')).toMatchObject({ energy: 20, moves: piles(0, 0, 1) });
  expect(hit('Take-Down')).toMatchObject({ energy: 22, moves: piles(0, 0, 3) });
  expect(hit('Winged Thrust')).toMatchObject({ energy: 22, moves: piles(0, 0, 3) });
});

test('Confident Manner is offered after a failed defence, and against a defence’s damage', () => {
  const failed = midRound({ o1: [3], p1: [1] }, hero('Snooty Aristocrat'))
    .attack('Heavy Punch')
    .defend({ Block: 1 }, [1]);
  expect(failed.take(ability).p1.energy).toBe(20);
  const jabbed = midRound({ p1: [0, 0, 1], o1: [1] }, hero('Snooty Aristocrat'))
    .attack('Take-Down')
    .defend({ Jab: 1 }, [6])
    .take(ability);
  expect([jabbed.p1.energy, jabbed.o1.energy, jabbed.asked]).toEqual([22, 20, 'o1 attack']);
});

test('Meditation goes above full, until the fight ends', () => {
  const stage = fight([hero('Quiet Mystic')]).answer({ type: 'roll' });
  stage.answer({ type: 'roll', ...ability }, [...all(10, 1), ...all(10, 6)]);
  expect(stage.p1.energy).toBe(24);
  expect(stage.fell('p1', 'o1').p1.energy).toBe(22);
});

test('Meditation also comes after a fight’s last round', () => {
  const stage = story([hero('Quiet Mystic')], { edgy: 1 })
    .do('gm', scene())
    .do('gm', { type: 'level', plan: plan(['normal', 'normal']) });
  stage.do('gm', { type: 'fight' }).p1.energy = 10;
  expect(stage.fell('p1', 'o1').do('p1', { type: 'meditate' }).p1.energy).toBe(13);
});

test('Experienced Technique costs a move less', () => {
  const stage = midRound({ p1: [1, 1] }, hero('Old Master'));
  expect(stage.decision.hand[3]).toMatchObject({
    withAbility: true,
    disabled: expect.stringContaining('2 kick moves'),
  });
  expect(stage.attack('Heavy Kick', ability).o1.energy).toBe(15);
});

test('Experienced Technique offers a free attack before the round ends, and play goes on from it', () => {
  const stage = midRound({ o1: [0, 1] }, hero('Old Master')).pass();
  expect(stage.decision).toMatchObject({ fighter: 'p1', lastChance: true });
  expect(() => stage.attack('Heavy Kick', ability)).toThrow('only a free one-move attack');
  expect(stage.attack('Light Kick', ability).defend({ Dodge: 1 }, [6]).asked).toBe('o1 attack');
  expect(stage.pass().pass().asked).toBe('o1 prepare');
});

test('Honest Determination needs 4 energy or less, then adds 1 until a KO', () => {
  const stage = midRound({ p1: [3] }, hero('Simple Peasant'));
  stage.p1.energy = 5;
  expect(() => stage.attack('Light Punch', ability)).toThrow('No ability');
  stage.p1.energy = 4;
  expect(stage.attack('Light Punch', ability).attack('Light Punch').o1.energy).toBe(16);
  expect(stage.fell('p1', 'o1').p1).toMatchObject({ determined: false, abilityUses: 1 });
});

test('Honest Determination adds once to a defence that does damage, and nothing to one that does not', () => {
  const stage = midRound({ o1: [1, 0, 1], p1: [2] }, hero('Simple Peasant'));
  stage.p1.energy = 4;
  expect(stage.attack('Light Punch').defend({ Block: 1 }, [6], ability).o1.energy).toBe(20);
  expect(stage.pass().attack('Take-Down').defend({ Jab: 2 }, [6, 6]).o1.energy).toBe(17);
});

test('Gruff Pride does 1 damage on a success, on top of Improvise', () => {
  const blocked = (face) =>
    midRound({ o1: [2], p1: [1] }, hero('Grizzled Soldier', { chi: 1 }))
      .attack('Light Punch')
      .defend({ Block: 1 }, [face], { ...ability, improvise: 1 });
  expect([blocked(4).o1.energy, blocked(3).o1.energy, blocked(3).p1.abilityUses]).toEqual([18, 20, 1]);
});

test('Double Team adds two dice anywhere', () => {
  const stage = fight([hero('Cheeky Siblings')]).answer({ type: 'roll' });
  expect(
    stage.answer({ type: 'roll', ...ability, place: piles(0, 2) }, [...all(10, 1), ...all(12, 6)]).p1.moves,
  ).toEqual(piles(6, 4, 2));
});

test('Heavy Attack adds 2 damage, twice, and never to a defence', () => {
  const stage = midRound({ p1: [3] }, hero('Towering Ox'))
    .attack('Light Punch', ability)
    .attack('Light Punch', ability);
  expect(stage.o1.energy).toBe(14);
  expect(() => stage.attack('Light Punch', ability)).toThrow('No ability');
  expect(() =>
    midRound({ o1: [1], p1: [1] }, hero('Towering Ox'))
      .attack('Light Punch')
      .defend({ Block: 1 }, [], ability),
  ).toThrow('No ability');
});

test('Keeping Your Cool adds 1 to every die, and a die that needs 1 cannot fail', () => {
  const stage = midRound({ o1: [1], p1: [2] }, hero('Smooth Operator')).attack('Light Punch');
  expect(stage.defend({ Block: 2 }, [3, 3], ability).p1).toMatchObject({ energy: 22, moves: piles(2) });
  const cobra = midRound({ o1: [1], p1: [0, 2] }, hero('Smooth Operator', { form: 'Cobra' })).attack('Light Punch');
  expect(cobra.defend({ 'Recoiling Serpent': 1 }, [], ability).last('defended').stopped).toBe(true);
});

test('Tireless Optimism takes 2 damage off in place of a defence, and does not stop the attack', () => {
  const stage = midRound({ o1: [1, 0, 3], p1: [0, 0, 3] }, hero('Laughing Joker'))
    .attack('Take-Down')
    .take(ability);
  expect([stage.p1.energy, stage.p1.moves.throw, stage.asked]).toEqual([22, 3, 'o1 attack']);
  expect(stage.attack('Fling').take(ability).p1).toMatchObject({ energy: 21, moves: piles(0, 0, 1) });
  const late = midRound({ o1: [3], p1: [1] }, hero('Laughing Joker'))
    .attack('Heavy Punch')
    .defend({ Block: 1 }, [1]);
  expect([late.p1.energy, late.asked]).toEqual([19, 'o1 attack']);
});

test.each(['Snooty Aristocrat', 'Laughing Joker'])('a %s is shown the damage that softening a blow leaves', (who) => {
  for (const technique of ['Light Punch', 'Heavy Punch']) {
    for (const punches of [0, 1]) {
      const stage = midRound({ o1: [3], p1: [punches, 0, 1] }, hero(who)).attack(technique);
      const { softened } = stage.decision.incoming;
      expect(stage.take(ability).p1.energy).toBe(22 - softened);
    }
  }
});

test('Hidden Reserves turns one failure, and only one', () => {
  const stage = fight([hero('Mysterious Stranger')])
    .answer({ type: 'roll' })
    .answer({ type: 'roll' }, all(20, 1));
  expect(() => stage.answer({ type: 'stance', turn: piles(0, 2), ...ability })).toThrow('2 Chi');
  expect(stage.answer({ type: 'stance', turn: piles(0, 1), ...ability }).p1.moves).toEqual(piles(0, 1));
});

test('Perfected Stance keeps a move against a technique, but not against a Sucker-Punch', () => {
  const stage = midRound({ o1: [1, 0, 2], p1: [0, 0, 4] }, hero('Cocky Perfectionist'), hero('Good-at-Heart Rogue'));
  expect(stage.answer({ type: 'sucker-punch' }).p1.moves.throw).toBe(3);
  expect(stage.attack('Fling').answer({ type: 'discard', moves: piles(0, 0, 1), ...ability }).p1.moves.throw).toBe(2);
});

test('Sucker-Punch costs the opponent a move of their choice, once before each technique', () => {
  const stage = midRound({ p1: [2], o1: [2, 1] }, hero('Good-at-Heart Rogue')).answer({ type: 'sucker-punch' });
  expect(stage.answer({ type: 'discard', moves: piles(0, 1) }).asked).toBe('p1 attack');
  expect(() => stage.answer({ type: 'sucker-punch' })).toThrow('once before each technique');
  expect(stage.attack('Light Punch').take().decision.maySuckerPunch).toBe(true);
});

test('No Mercy takes 1 from every defence die, and a die that needs 7 cannot succeed', () => {
  const stage = midRound({ p1: [2], o1: [2] }, hero('Reformed Villain')).attack('Light Punch', ability);
  expect(stage.defend({ Block: 2 }, [4, 4]).o1.energy).toBe(19);

  const clumsy = { ...thug(), defences: thug().defences.map((defence) => ({ ...defence, need: 6 })) };
  const hopeless = midRound({ p1: [2], o1: [2] }, hero('Reformed Villain'), clumsy).attack('Light Punch', ability);
  expect(hopeless.defend({ Block: 1 }, []).o1).toMatchObject({ energy: 19, moves: piles(1) });
});
