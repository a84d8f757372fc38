/** What is impossible about a state that fits the schema. A state with no faults can be played on. */

import { MAX_PARTY } from '../model/bounds.ts';
import type { Bout, Fight, Fighter } from '../model/fight.ts';
import { fighterOf, fightOn, foeOf, isDuel, partyOf, playerSeat } from '../model/lookups.ts';
import { total } from '../model/piles.ts';
import { AUTOMATON, GM, type State } from '../model/state.ts';
import type { Story } from '../model/story.ts';
import { outcome, toAct } from './game.ts';
import { tournamentFaults } from './tournament/faults.ts';

/** A sentence if something is wrong. */
type Finding = string | false;

export function faults(state: State): string[] {
  const strangers = references(state).filter((id) => state.fighters.every((fighter) => fighter.id !== id));
  if (strangers.length > 0) return [...new Set(strangers)].map((id) => `There is no fighter "${id}".`);

  const { fighters, fight, story, tournament, adventure, bookmark } = state;
  const characters = fighters.filter(({ side }) => side === 'party');
  const size = partyOf(state).length;
  const found = [
    new Set(fighters.map(({ id }) => id)).size < fighters.length && 'Two fighters share an id.',
    characters.some(({ id, seat }, index) => id !== seat || id !== playerSeat(index)) &&
      'A character is in the wrong seat.',
    (size < 1 || size > MAX_PARTY) && `A party has 1 to ${MAX_PARTY} characters.`,
    !fight && !story && !tournament && 'There is neither a fight nor a story.',
    !adventure !== !bookmark && 'An adventure and a bookmark go together.',
    !!adventure && !story && 'An adventure is played in a story.',
    ...fighters.flatMap((fighter) => fighterFaults(state, fighter)),
    ...(fight && fight.winner === null ? fightFaults(state, fight) : []),
    ...(fight ? lineUpFaults(fight) : []),
    ...(story ? storyFaults(state, story) : []),
    ...(tournament ? tournamentFaults(state, tournament) : []),
  ].filter((finding) => finding !== false);
  if (found.length > 0) return found;
  return (toAct(state).length === 0) === (outcome(state) !== null) ? [] : ['Nobody has a decision.'];
}

function references({ fighters, fight, story, claims }: State): string[] {
  const inFight = fight && [
    ...[fight.party, fight.opponents, fight.unready, fight.unpaired, fight.before.map(({ id }) => id)].flat(),
    ...(fight.pick ? [fight.pick.by, ...fight.pick.options] : []),
    ...fight.bouts.flatMap((bout) => [bout.first, bout.second, bout.stanceNext ?? bout.first]),
  ];
  const inStory = story && [
    ...[story.awaited, story.owesLine, story.owesDeed, story.pickers].flat(),
    ...[...story.tieIns, ...story.chiWon, ...(story.check ? [story.check] : [])].map(({ fighter }) => fighter),
    ...[story.challenge, story.duel].flatMap((pair) => (pair ? [pair.from, pair.to] : [])),
  ];
  const foes = fighters.flatMap(({ foe }) => foe ?? []);
  return [...foes, ...claims.map(({ fighter }) => fighter), ...(inFight ?? []), ...(inStory ?? [])];
}

function fighterFaults(state: State, fighter: Fighter): Finding[] {
  const { sheet, split, seat, foe, id, full } = fighter;
  return [
    total(split) !== sheet.action && `${sheet.name}'s split does not add up to the action.`,
    full < 1 && `${sheet.name} has no full energy.`,
    ![GM, AUTOMATON, id, ...partyOf(state).map((character) => character.id)].includes(seat) &&
      `${sheet.name} has no seat.`,
    foe !== null && (fighterOf(state, foe).foe !== id || fighter.down) && `${sheet.name} is in a broken pair.`,
  ];
}

function lineUpFaults(fight: Fight): Finding[] {
  const { kind, party, opponents } = fight;
  const wanted = isDuel(fight) ? 0 : kind === 'major' ? 1 : party.length;
  const wrong = opponents.length !== wanted || (isDuel(fight) && party.length !== 2);
  const twice = new Set([...party, ...opponents]).size < party.length + opponents.length;
  return [
    (wrong || twice) && 'The fight has the wrong number of fighters.',
    fight.turn >= party.length && 'It is nobody’s turn.',
  ];
}

function fightFaults(state: State, fight: Fight): Finding[] {
  const entrants = [...fight.party, ...fight.opponents].map((id) => fighterOf(state, id));
  const engaged = fight.bouts.flatMap(({ first, second }) => [first, second]);
  const rising = (id: string): boolean => fight.bouts.some(({ step, asked }) => step === 'rise' && asked === id);
  return [
    new Set(engaged).size < engaged.length && 'A fighter is in two rounds at once.',
    engaged.some((id) => entrants.every((entrant) => entrant.id !== id || entrant.down)) &&
      'A round has a fighter who is out.',
    entrants.some(({ id, energy, down }) => energy === 0 && !down && !rising(id)) &&
      'A fighter with no energy is still up.',
    entrants.some(({ foe }) => foe !== null && entrants.every(({ id }) => id !== foe)) &&
      'A pair has an outsider in it.',
    ...fight.bouts.flatMap((bout) => boutFaults(state, bout)),
  ];
}

function boutFaults(state: State, bout: Bout): Finding[] {
  const { first, second, step, blow } = bout;
  if (![bout.asked, bout.attacker].every((id) => id === first || id === second)) return ['A round asks an outsider.'];
  const asked = fighterOf(state, bout.asked);
  return [
    (step === 'defend' || step === 'brace') !== (blow !== null) && 'A blow is in the air at the wrong step.',
    step === 'defend' && !foeOf(state, bout, asked).sheet.attacks[blow?.technique ?? -1] && 'The attack is unknown.',
    step === 'discard' && (bout.owed < 1 || bout.owed > total(asked.moves)) && 'More moves are owed than are held.',
    step === 'attack' && bout.passes < 2 && total(asked.moves) === 0 && 'The attacker has no moves.',
  ];
}

function storyFaults(state: State, story: Story): Finding[] {
  const { phase, level, twist } = story;
  const fight = fightOn(state);
  const midLevel = level !== null && level.results.length < level.plan.fights.length;
  return [
    phase !== 'doom' && story.doom === null && 'The Doom comes first.',
    (phase === 'level') !== midLevel && 'The level does not match the phase.',
    fight !== null && !isDuel(fight) && phase !== 'level' && 'A fight is on outside a level.',
    phase === 'twist' &&
      (!level || !twist || (twist.step === 'tell') !== (twist.chosen !== null)) &&
      'The twist is lost.',
    story.obstacle && !story.scene?.approaches.length && 'The obstacle has no approaches.',
    phase === 'draft' && story.rewards.length === 0 && 'There is nothing to draft.',
  ];
}
