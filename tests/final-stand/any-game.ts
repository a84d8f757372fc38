import { FastDice } from '../../src/engine/dice/fast.ts';
import { copy } from '../../src/engine/json.ts';
import { playOut } from '../../src/engine/play.ts';
import { matchupInput } from '../../src/games/final-stand/bots/matchup.ts';
import { finalStand } from '../../src/games/final-stand/box.ts';
import { builtIn as content } from '../../src/games/final-stand/content/content.ts';
import { OVERRULABLE } from '../../src/games/final-stand/model/actions.ts';
import { FIGHT_KINDS } from '../../src/games/final-stand/model/fight.ts';
import { TEMPERAMENTS } from '../../src/games/final-stand/model/sheet.ts';
import { DEFAULT_SETTINGS } from '../../src/games/final-stand/model/state.ts';
import { VOLUMES } from '../../src/games/final-stand/model/story.ts';
import { randomCharacter } from '../../src/games/final-stand/rules/characters/character.ts';
import { randomBoss, randomFighter, randomGang } from '../../src/games/final-stand/rules/characters/opponents.ts';
import { piles, rules } from './stage.ts';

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

export function fightFor(first, kind, random) {
  const duel = kind !== 'normal' && kind !== 'major';
  const party = partyAround(first, duel ? 2 : random.between(1, 6), random);
  const habitual = () =>
    random.pick([randomFighter, randomGang])(random, content, { temperament: random.pick(TEMPERAMENTS) });
  const ordinary = () => random.pick([randomFighter, randomGang, randomCharacter, habitual])(random, content);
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

export function anyGame(seed, random) {
  if (seed % 7 === 6) return { ...finalStand.presets.tournament(random, content), belt: random.between(1, 6) };
  return seed % 7 === 5 ? storyFor(random) : fightFor(randomCharacter(random, content), FIGHT_KINDS[seed % 7], random);
}

/** Something that a seat might send at any time, legal or not. */
export function meddling(state, random) {
  const { id } = random.pick(state.fighters);
  const some = () => random.between(0, 2);
  const sheet = randomCharacter(random, content);
  return random.pick([
    { type: 'overrule', fighter: id, what: random.pick(OVERRULABLE), value: random.pick([-1, 0, 0, 1, 3, 12]) },
    { type: 'overrule', fighter: id, what: random.pick(['energy', 'punch', 'kick']), value: random.pick([0, 9]) },
    { type: 'edit-sheet', fighter: id, sheet },
    { type: 'enrol', sheet },
    { type: 'replace', fighter: id, sheet },
    { type: 'retire', fighter: id },
    { type: 'assign', fighter: id, seat: random.pick(rules.seats(state)).id },
    { type: 'simultaneous', on: random.pick([true, false]) },
    { type: 'challenge', to: id, kind: random.pick(['duel', 'casual', 'sparring']) },
    { type: 'claim', name: 'Snappy Dialogue', words: '' },
    { type: 'strike-claim', claim: state.claimsMade },
    { type: 'veto-reward', seat: id },
    { type: 'confidence', energy: 5 },
    { type: 'buy', ware: random.between(0, 7), split: random.pick([undefined, piles(10)]) },
    { type: 'climb', place: some() },
    { type: 'enter', entrant: sheet, belt: random.between(1, 6) },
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

/** All that happens in one of them, played by the standard bot. */
export function eventsOfAnyGame(seed, random) {
  const events = [];
  const log = (event) => events.push(copy(event));
  const dice = new FastDice(random);
  const state = rules.setup(anyGame(seed, random), content, dice, log);
  playOut(rules, state, { botFor: () => finalStand.bots.standard, context: { content, random }, dice, log });
  return events;
}
