/** How a review weighs a decision of a fight, and the figures in which it tells two answers apart. */

import type { Dice } from '../../../engine/dice/dice.ts';
import { must } from '../../../engine/errors.ts';
import type { Judge, Measure, Position } from '../../../engine/judge.ts';
import { listed } from '../../../engine/text/words.ts';
import { copyFight } from '../advice/imagined.ts';
import { previewAttack, previewDefence, previewRoll } from '../advice/previews.ts';
import { isSamePlay, usualPlay } from '../advice/usual-play.ts';
import type { Action } from '../model/actions.ts';
import type { Event } from '../model/events.ts';
import type { Fighter } from '../model/fight.ts';
import type { FinalStand } from '../model/game.ts';
import { fighterOf, fightOf, foeOf, membersOf } from '../model/lookups.ts';
import { total } from '../model/piles.ts';
import { KINDS } from '../model/sheet.ts';
import { answerInFight, askedOf, type Question, questionFor, seatsAsked } from '../rules/fighting/answers.ts';
import { fightCandidates } from '../rules/fighting/candidates.ts';
import { optionsFor } from './options.ts';
import { copyAfter, playOn, winnerOf } from './playouts.ts';

/** Getting ready is no choice, and giving up a duel is no mistake. */
const ANSWERS: readonly Action['type'][] = [
  'pick',
  'haze',
  'roll',
  'sit-out',
  'stance',
  'attack',
  'pass',
  'sucker-punch',
  'defend',
  'take',
  'discard',
  'rise',
];

/** Most answers are worse than the usual one, by about this much. */
const UNUSUAL = 0.03;

const MEASURES = {
  dice: { label: 'Dice rolled', notable: 1, says: (a, b) => `rolls ${a} dice rather than ${b}` },
  damage: { label: 'Damage of the blow', notable: 1.5, says: (a, b) => `strikes for ${a} rather than ${b}` },
  stops: {
    label: 'Stops the blow',
    notable: 0.1,
    isChance: true,
    says: (a, b) => `stops the blow ${a} of the time rather than ${b}`,
  },
  staked: { label: 'Moves staked', notable: -1, says: (a, b) => `stakes ${a} of your moves rather than ${b}` },
  first: {
    label: 'You attack first',
    notable: 0.08,
    isChance: true,
    says: (a, b) => `wins the first attack ${a} of the time rather than ${b}`,
  },
  stripped: {
    label: 'Moves stripped from the foe',
    notable: 0.4,
    says: (a, b) => `strips ${a} of the foe’s moves this round rather than ${b}`,
  },
  dealt: {
    label: 'Damage dealt this round',
    notable: 0.6,
    says: (a, b) => `deals ${a} damage this round rather than ${b}`,
  },
  spent: {
    label: 'Energy lost this round',
    notable: -0.6,
    says: (a, b) => `costs you ${a} energy this round rather than ${b}`,
  },
  chi: { label: 'Chi spent this round', notable: -0.6, says: (a, b) => `spends ${a} Chi this round rather than ${b}` },
  fells: {
    label: 'Foe is out this round',
    notable: 0.03,
    isChance: true,
    says: (a, b) => `knocks the foe out this round ${a} of the time rather than ${b}`,
  },
  felled: {
    label: 'You are out this round',
    notable: -0.02,
    isChance: true,
    says: (a, b) => `cuts your risk of a knockout this round from ${b} to ${a}`,
  },
} satisfies Record<string, Measure>;

type Figures = Partial<Record<keyof typeof MEASURES, number>>;

export const judge: Judge<FinalStand, keyof typeof MEASURES> = {
  isAnswer: ({ type }) => ANSWERS.includes(type),
  isOpposed: (state, seat) => membersOf(fightOf(state), 'opponents').includes(seat),
  nameOf: ({ tournament }) => (tournament ? { noun: 'bout', number: tournament.won + 1 } : { noun: 'fight' }),
  rivals(position, played) {
    const { state, seat } = position;
    const { question, me } = askedIn(position);
    const usual = must(usualPlay(state, seat));
    const others =
      typeof question === 'string'
        ? fightCandidates(state, fightOf(state), seat)
        : optionsFor(state, question, me, foeOf(state, question, me));
    const worthOf = (action: Action): number => (isSamePlay(action, usual) ? 0 : -UNUSUAL);
    return [played, usual, ...others]
      .filter((action, place, all) => all.findIndex((other) => isSamePlay(action, other)) === place)
      .slice(1)
      .map((action) => ({ action, promise: worthOf(action) - worthOf(played) }));
  },
  detailOf(state, seat, action) {
    if (action.type !== 'roll') return undefined;
    const roll = previewRoll(state, askedIn({ state, seat }).me.id, action);
    if (!roll.legal) return undefined;
    return `${listed(KINDS.flatMap((kind) => (roll.dice[kind] > 0 ? `${roll.dice[kind]} ${kind}` : [])))} dice`;
  },
  terms: () => ({ allowance: 2000, sought: 0.02 }),
  effort: (state) => membersOf(fightOf(state), 'party').length,
  playouts:
    ({ state, seat }, action) =>
    (dice) => {
      const end = copyAfter(state, seat, action, dice);
      playOn(end, dice);
      return Number(winnerOf(end) === 'party');
    },
  measures: MEASURES,
  samples: (position, action) => (dice) => restOfRound(position, action, dice),
  foresee(position, action) {
    const { state } = position;
    const { id } = askedIn(position).me;
    const preview =
      (action.type === 'roll' && previewRoll(state, id, action)) ||
      (action.type === 'attack' && previewAttack(state, id, action)) ||
      (action.type === 'defend' && previewDefence(state, id, action));
    if (preview === false) return action.type === 'take' ? { stops: 0, staked: 0 } : {};
    if (!preview.legal) return {};
    if ('dice' in preview) return { dice: total(preview.dice) };
    return 'damage' in preview ? { damage: preview.damage } : { stops: preview.chance, staked: total(preview.stake) };
  },
};

function askedIn({ state, seat }: Omit<Position<FinalStand>, 'content'>): { question: Question; me: Fighter } {
  const fight = fightOf(state);
  const question = must(questionFor(state, fight, seat));
  return { question, me: askedOf(state, fight, seat, question) };
}

/** No round takes so many decisions, unless a fighter sits it out for ever. */
const LONGEST_ROUND = 500;

/** Plays to the end of the fighter's present round or, between rounds, its next. */
function restOfRound(position: Position<FinalStand>, action: Action, dice: Dice): Figures {
  const { me } = askedIn(position);
  const state = copyFight(position.state);
  const fight = fightOf(state);
  const sum = { first: 0, stripped: 0, dealt: 0, fells: 0 };
  let foe: string | undefined;
  let ended = false;
  const log = (event: Event): void => {
    if (ended) return;
    if (event.type === 'attacked' && event.fighter === me.id) foe = event.foe;
    else if (event.type === 'initiative' && event.fighter === me.id) sum.first = 1;
    else if (event.type === 'hit' && event.foe === me.id) sum.dealt += event.damage;
    else if (event.type === 'discarded' && event.fighter === foe) sum.stripped += total(event.lost);
    else if (event.type === 'knocked-out' && event.foe === me.id) sum.fells = 1;
    else if (event.type === 'round-ended') ended = event.fighter === me.id || event.foe === me.id;
  };
  const context = { state, dice, log };
  answerInFight(context, fight, position.seat, action);
  for (let left = LONGEST_ROUND; left > 0 && !ended && fight.winner === null; left--) {
    const seat = must(seatsAsked(state, fight)[0]);
    answerInFight(context, fight, seat, must(usualPlay(state, seat)));
  }
  const { energy, chi, down } = fighterOf(state, me.id);
  return { ...sum, spent: me.energy - energy, chi: me.chi - chi, felled: down ? 1 : 0 };
}
