import { expect, test } from 'vitest';
import { copy } from '../../src/engine/json.ts';
import { attempt } from '../../src/games/last-stand/companion/attempt.ts';
import {
  beginCampaign,
  campaignSchema,
  inCentimetres,
  isMoraleDue,
  moraleTester,
  sideOf,
} from '../../src/games/last-stand/companion/campaign.ts';
import { oddsOf } from '../../src/games/last-stand/companion/odds.ts';
import type { Attack, Step } from '../../src/games/last-stand/companion/steps.ts';
import { CONTENT } from '../../src/games/last-stand/content/content.ts';
import type { Troop } from '../../src/games/last-stand/model/army.ts';
import { DEFAULT_SETTINGS } from '../../src/games/last-stand/model/input.ts';

const goblins: Troop = { name: 'Goblin', quality: 5, rules: [], count: 2 };

/** A campaign whose every step must use exactly the dice that it is given. */
function camp(troops = [goblins], startWave = 3) {
  const players = [{ heroes: [{ name: 'Wren', quality: 3 as const, rules: ['Shooter (long)' as const] }] }];
  const table = {
    campaign: beginCampaign(
      { seed: 'a', players, difficulty: 'printed', settings: DEFAULT_SETTINGS, startWave },
      CONTENT,
    ),
    take(step: Step, ...faces: number[]) {
      const result = attempt(table.campaign, step, CONTENT, () => faces.shift());
      if ('wanted' in result) throw new Error(`The dice ran out at ${result.wanted.purpose}.`);
      expect(faces).toEqual([]);
      table.campaign = campaignSchema.parse(copy(result.campaign));
      return result.report;
    },
    unit: (id: string) => table.campaign.game.units.find((unit) => unit.id === id),
  };
  table.take({ type: 'redraw', army: { name: 'Raiders', troops } });
  return table;
}

function battle(troops = [goblins], startWave = 3) {
  const table = camp(troops, startWave);
  table.take(
    { type: 'roll-edges' },
    ...Array(
      Math.min(
        4,
        troops.reduce((sum, { count }) => sum + count, 0),
      ),
    ).fill(1),
  );
  return table;
}

const shot: Attack = { type: 'attack', kind: 'shot', unit: 'h1', target: 'e1', cover: false, near: [] };

test('each group rolls its edge, and a 5 or 6 is left to the players', () => {
  const table = camp();
  table.take({ type: 'roll-edges' }, 2, 6);
  expect(table.campaign.groups.map(({ edge }) => edge)).toEqual(['right', null]);
  table.take({ type: 'choose-edge', group: 1, edge: 'left' });
  expect(table.campaign.groups[1]).toEqual({ units: ['e2'], edge: 'left' });
  expect(sideOf(table.campaign, 'horde').map(({ name }) => name)).toEqual(['Goblin 1', 'Goblin 2']);
});

test('a shot places the markers, tells its dice and ticks the shooter off', () => {
  const table = battle();
  const report = table.take(shot, 3, 4, 2);
  expect(table.unit('e1')).toMatchObject({ wounds: 1, stunned: true });
  expect(table.unit('h1')?.activated).toBe(true);
  expect(report[0]?.text).toMatch(/Wren.*Goblin 1/);
  expect(report.flatMap(({ rolls }) => rolls.flatMap(({ faces }) => faces))).toEqual([3, 4, 2]);
});

test('real dice are asked for one at a time, and nothing changes until the last', () => {
  const { campaign } = battle();
  const before = copy(campaign);
  const wanted = (...faces: number[]) => attempt(campaign, { ...shot, cover: true }, CONTENT, (die) => faces[die]);
  expect(wanted()).toMatchObject({ wanted: { purpose: 'hit', roller: 'h1', need: 3 } });
  expect(wanted(3)).toMatchObject({ wanted: { purpose: 'cover', roller: 'e1', need: 5 } });
  expect(wanted(3, 5)).toHaveProperty('campaign');
  expect(campaign).toEqual(before);
});

test('a stunned unit cannot attack, and gets up when it is ticked off', () => {
  const table = battle();
  table.take({ type: 'mark', unit: 'e1', markers: { stunned: true } });
  expect(() => table.take({ ...shot, kind: 'charge', unit: 'e1', target: 'h1' })).toThrow('Goblin 1 is stunned.');
  table.take({ type: 'tick', unit: 'e1' });
  expect(table.unit('e1')).toMatchObject({ stunned: false, activated: true });
});

test('Hunker and Guard spend the activation, and last until the next', () => {
  for (const [type, marker] of [
    ['hunker', 'hunkered'],
    ['guard', 'guarding'],
  ] as const) {
    const table = battle();
    table.take({ type, unit: 'h1' });
    expect(table.unit('h1')).toMatchObject({ [marker]: true, activated: true });
    table.take({ type: 'end-round' });
    expect(table.unit('h1')?.[marker]).toBe(true);
    table.take({ type: 'tick', unit: 'h1' });
    expect(table.unit('h1')?.[marker]).toBe(false);
  }
  expect(() => battle().take({ type: 'guard', unit: 'e1' })).toThrow('Goblin 1 is no Shooter');
});

test('a unit stunned in mid-move, by a Guard or by dangerous ground, loses its next activation', () => {
  const table = battle();
  table.take({ type: 'guard', unit: 'h1' });
  table.take({ ...shot, cover: true }, 3, 1, 1, 1);
  table.take({ type: 'danger', unit: 'e2' }, 1, 1);
  for (const id of ['e1', 'e2']) expect(table.unit(id)).toMatchObject({ stunned: true, activated: true });
  table.take({ type: 'end-round' });
  for (const id of ['e1', 'e2']) expect(table.unit(id)).toMatchObject({ stunned: true, activated: false });
});

test('a stunned enemy that nobody ticks off still gets up in its turn, and takes the morale test', () => {
  const table = battle();
  table.take({ type: 'remove', unit: 'e2' });
  table.take(shot, 3, 1, 1);
  expect(moraleTester(table.campaign)?.id).toBe('e1');
  table.take({ type: 'end-round' }, 5);
  expect(table.unit('e1')).toMatchObject({ wounds: 1, stunned: false });
});

test('a Healer counts, in the odds and in the dice, only if the players say that it is near', () => {
  const table = battle([goblins, { name: 'Seer', quality: 5, rules: ['Healer'], count: 1 }]);
  const healed = { ...shot, near: ['e3'] };
  const { game } = table.campaign;
  expect(oddsOf(game, healed).target.killed).toBeCloseTo(oddsOf(game, shot).target.killed / 2);
  table.take(healed, 3, 1, 6, 4);
  expect(table.unit('e1')?.stunned).toBe(true);
  table.take(shot, 3);
  expect(table.unit('e1')).toBeUndefined();
});

test('morale comes due at half strength, and a rout leads on to the D3, the shop and the next wave', () => {
  const table = battle();
  expect(isMoraleDue(table.campaign)).toBe(false);
  expect(() => table.take({ type: 'end-wave' })).toThrow('only when one side is gone');
  table.take({ type: 'remove', unit: 'e1' });
  expect(isMoraleDue(table.campaign)).toBe(true);
  table.take({ type: 'end-round' }, 4);
  table.take({ type: 'end-wave' }, 6);
  table.take({ type: 'trade', seat: 'p1', action: { type: 'buy', hero: 'h1', upgrade: 'Armored' } });
  const { players, limits, army } = table.campaign.game;
  expect(players[0]).toMatchObject({ collected: 15, points: 35, heroes: [{ rules: ['Shooter (long)', 'Armored'] }] });
  expect(limits.wave).toBe(4);
  expect(army?.name).not.toBe('Raiders');
});

test('a unit removed by a slip comes back with its markers', () => {
  const table = battle();
  table.take({ type: 'mark', unit: 'e2', markers: { wounds: 2 } });
  table.take({ type: 'remove', unit: 'e2' });
  table.take({ type: 'restore', unit: 'e2' });
  expect(table.unit('e2')?.wounds).toBe(2);
  expect(table.campaign.fallen).toEqual([]);
});

test('the tenth wave wins and play may go on, and with no hero left the campaign is lost', () => {
  const table = battle([{ ...goblins, count: 1 }], 10);
  table.take({ type: 'remove', unit: 'e1' });
  const won = table.campaign;
  table.take({ type: 'end-wave' });
  expect(table.campaign.game.phase).toEqual({ type: 'over', end: 'victory' });
  table.take({ type: 'play-on' }, 1);
  expect(table.campaign.game.limits.wave).toBe(11);

  table.campaign = won;
  table.take({ type: 'remove', unit: 'h1' });
  table.take({ type: 'end-wave' });
  expect(table.campaign.game.phase).toEqual({ type: 'over', end: 'defeat' });
});

test('lengths can be given in centimetres', () => {
  expect(inCentimetres('Moves 6", or 12" on a 4+.')).toBe('Moves 15 cm, or 30.5 cm on a 4+.');
});
