import { describe, expect, test } from 'vitest';
import { FastDice } from '../../src/engine/dice/fast.ts';
import { IllegalAction } from '../../src/engine/errors.ts';
import { copy } from '../../src/engine/json.ts';
import { playOut } from '../../src/engine/play.ts';
import { Random } from '../../src/engine/random.ts';
import { finalStand as box } from '../../src/games/final-stand/box.ts';
import { catalogueOf, randomCharacter } from '../../src/games/final-stand/characters/character.ts';
import { randomBoss, randomFighter, randomGang } from '../../src/games/final-stand/characters/opponents.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { OVERRULABLE } from '../../src/games/final-stand/model/actions.ts';
import { FIGHT_KINDS } from '../../src/games/final-stand/model/fight.ts';
import { ABILITIES } from '../../src/games/final-stand/model/sheet.ts';
import { DEFAULT_SETTINGS, VOLUMES } from '../../src/games/final-stand/model/state.ts';
import { reference } from '../../src/games/final-stand/reference.ts';
import { matchupInput, playEncounter } from '../../src/games/final-stand/simulation.ts';
import { hero, piles, rules } from './stage.ts';

function partyAround(first, size, random) {
  const party = [first];
  while (party.length < size) party.push(randomCharacter(random, content, party));
  return party.map((sheet) => ({ ...sheet, chi: random.between(0, 8) }));
}

function settingsFor(random) {
  const flip = () => random.pick([true, false]);
  return {
    ...DEFAULT_SETTINGS,
    volume: random.pick(VOLUMES),
    edgy: flip() ? 6 : null,
    byTheBook: flip(),
    simultaneous: flip(),
  };
}

function fightFor(first, kind, random) {
  const duel = kind !== 'normal' && kind !== 'major';
  const party = partyAround(first, duel ? 2 : random.between(1, 6), random);
  const ordinary = () => random.pick([randomFighter, randomGang, randomCharacter])(random, content);
  const opponents = duel
    ? [party.pop()]
    : kind === 'major'
      ? [randomBoss(random, content, party.length)]
      : party.map(ordinary);
  return { ...matchupInput({ party, opponents, kind }), settings: settingsFor(random) };
}

function storyFor(random) {
  const party = partyAround(randomCharacter(random, content), random.between(1, 4), random);
  const seats = party.map((sheet) => ({ sheet, computer: random.pick([true, false]) }));
  return {
    mode: 'story',
    party: seats,
    gm: random.pick(['person', 'computer']),
    settings: settingsFor(random),
    seed: random.seed(),
    length: random.between(1, 2),
  };
}

const anyGame = (seed, random) =>
  seed % 6 === 5 ? storyFor(random) : fightFor(randomCharacter(random, content), FIGHT_KINDS[seed % 6], random);

test('random play over all 14 × 144 characters and every kind of fight ends, and fires every technique and ability', () => {
  const random = new Random('everyone');
  const dice = new FastDice(random);
  const fired = new Set();
  const log = (event) => fired.add(event.type === 'attacked' ? event.technique : (event.defence ?? event.ability));
  let games = 0;
  for (const stereotype of content.stereotypes) {
    for (const style of content.styles) {
      for (const form of content.forms) {
        for (const kind of FIGHT_KINDS) {
          const state = rules.setup(
            fightFor(hero(stereotype.name, { style: style.name, form: form.name }), kind, random),
            content,
            dice,
          );
          playOut(rules, state, {
            botFor: () => box.bots.random,
            context: { content, random },
            dice,
            log,
            until: ({ fight }) => fight.rounds > 500,
          });
          if (rules.outcome(state)) games++;
        }
      }
    }
  }
  const techniques = [content.basic, catalogueOf(content)].flatMap(({ attacks, defences }) => [
    ...attacks,
    ...defences,
  ]);
  expect(games).toBe(14 * 144 * 5);
  expect([...techniques.map(({ name }) => name), ...ABILITIES].filter((name) => !fired.has(name))).toEqual([]);
});

/** Something that a seat might send at any time, legal or not. */
function meddling(state, random) {
  const { id } = random.pick(state.fighters);
  const some = () => random.between(0, 2);
  const sheet = randomCharacter(random, content);
  return random.pick([
    { type: 'overrule', fighter: id, what: random.pick(OVERRULABLE), value: random.pick([-1, 0, 0, 1, 3, 12]) },
    { type: 'overrule', fighter: id, what: random.pick(['energy', 'punch', 'kick']), value: random.pick([0, 9]) },
    { type: 'edit-sheet', fighter: id, sheet },
    { type: 'enrol', sheet },
    { type: 'retire', fighter: id },
    { type: 'assign', fighter: id, seat: random.pick(rules.seats(state)).id },
    { type: 'simultaneous', on: random.pick([true, false]) },
    { type: 'challenge', to: id, kind: random.pick(['duel', 'casual', 'sparring']) },
    { type: 'claim', name: 'Snappy Dialogue', words: '' },
    { type: 'strike-claim', claim: state.claimsMade },
    { type: 'veto-reward', seat: id },
    { type: 'confidence', energy: 5 },
    { type: 'power-up', chi: 1 },
    { type: 'orders', fighter: id, orders: { takeUnder: some(), autoDiscard: true, skipStance: true } },
    {
      type: 'attack',
      technique: random.between(0, 12),
      improvise: some(),
      charge: some(),
      flair: piles(some()),
      ability: some() > 1,
    },
    { type: 'defend', dice: [some(), some(), some(), some()], improvise: some(), powerUp: some() },
    { type: 'roll', burn: 4, realign: piles(0, 10), powerUp: some() },
    ...['move-on', 'concede', 'meditate', 'pass', 'take', 'draft', 'fight'].map((type) => ({ type })),
  ]);
}

describe('whole games, with any bot in any seat and the table meddling', () => {
  const ruleIds = reference.map(({ id }) => id);

  test.each(Array.from({ length: 30 }, (_, seed) => seed))('seed %i stays sound at every step', (seed) => {
    const random = new Random(`game ${seed}`);
    const narrate = box.narrator();
    const log = (event) => {
      const told = narrate(copy(event));
      if (told) expect(told.text).not.toMatch(/undefined|\{\w+\}|NaN/);
      if (told?.rule) expect(ruleIds).toContain(told.rule);
    };
    const state = rules.setup(box.schemas.input.parse(anyGame(seed, random)), content, new FastDice(random), log);

    for (let step = 0; !rules.outcome(state); step++) {
      expect(step).toBeLessThan(3000);
      const saved = JSON.stringify(state);
      const meddles = random.fraction() < 0.3;
      const seat = meddles
        ? random.pick(['host', 'gm', 'spectator', ...rules.toAct(state)])
        : random.pick(rules.toAct(state));
      const bot = box.bots[random.pick(['random', 'random', 'greedy', 'standard', 'standard', 'expert'])];
      const action = meddles
        ? meddling(state, random)
        : bot(rules.view(state, seat), seat, { content, random, steps: 1 }).action;
      expect(JSON.stringify(state)).toBe(saved);

      const reloaded = box.schemas.state.parse(JSON.parse(saved));
      const luck = random.seed();
      try {
        rules.apply(state, seat, action, new FastDice(new Random(luck)), log);
      } catch (error) {
        if (!meddles || !(error instanceof IllegalAction)) throw error;
        expect(JSON.stringify(state)).toBe(saved);
        continue;
      }
      rules.apply(reloaded, seat, box.schemas.action.parse(copy(action)), new FastDice(new Random(luck)));
      expect(JSON.stringify(box.schemas.state.parse(reloaded))).toBe(JSON.stringify(box.schemas.state.parse(state)));
      expect(box.faults(state)).toEqual([]);
      const asked = rules
        .seats(state)
        .map(({ id }) => id)
        .filter((id) => rules.decision(state, id));
      expect(asked.sort()).toEqual([...rules.toAct(state)].sort());
    }
    expect(box.describe(state).title).not.toBe('');
  });
});

test('when pairs play at once, a seat’s decision never changes because another seat acted', () => {
  const random = new Random('together');
  const dice = new FastDice(random);
  let compared = 0;
  for (let game = 0; game < 40; game++) {
    const input = fightFor(randomCharacter(random, content), 'normal', random);
    const state = rules.setup({ ...input, settings: { ...input.settings, simultaneous: true } }, content, dice);
    while (!rules.outcome(state)) {
      const [seat, ...others] = random.shuffled(rules.toAct(state));
      const decisions = () => JSON.stringify(others.map((other) => rules.decision(state, other)));
      const before = decisions();
      rules.apply(state, seat, random.pick(rules.candidates(state, seat, content)), dice);
      expect(decisions()).toBe(before);
      compared += others.length;
    }
  }
  expect(compared).toBeGreaterThan(1000);
});

test('a seed gives the same encounter every time, with any bots', () => {
  const matchup = {
    party: [hero('Old Master')],
    opponents: [hero('Street Bum')],
    bots: ['expert', 'random'],
    chi: 3,
    steps: 50,
  };
  expect(playEncounter(matchup, 'a')).toEqual(playEncounter(matchup, 'a'));
});

test.each(Object.keys(box.presets))('the preset %s and its rematches are valid inputs', (name) => {
  const random = new Random(name);
  const input = box.presets[name](random, content);
  const inputs = ['easier', 'same', 'harder'].map((change) =>
    box.schemas.input.parse(box.rematch(input, change, random)),
  );
  const edge = ({ party: [{ sheet }], opponents = [] }) => sheet.energy + sheet.chi - (opponents[0]?.energy ?? 0);
  expect(inputs.map((each) => Math.sign(edge(each) - edge(input)))).toEqual([1, 0, -1]);
});

test('a state that could not have come from play has faults', () => {
  const random = new Random('faults');
  const broken = (harm) => {
    const state = rules.setup(box.presets.quick(random, content), content, new FastDice(random));
    harm(state);
    return box.faults(state);
  };
  expect(broken((state) => state.fighters.pop())).toEqual(['There is no fighter "o1".']);
  expect(broken((state) => state.fight.bouts.pop())).toEqual(['Nobody has a decision.']);
  expect(broken((state) => Object.assign(state.fight.bouts[0], { step: 'defend' }))).toContain(
    'A blow is in the air at the wrong step.',
  );
});
