// How a review weighs a decision of a wave, and the figures in which it tells two answers apart.

import type { Dice } from '../../../engine/dice/dice.ts';
import { must } from '../../../engine/errors.ts';
import { same } from '../../../engine/json.ts';
import type { Judge, Measure, Position, Rival } from '../../../engine/judge.ts';
import { type Option, optionsFor } from '../advice/options.ts';
import { planFor, promptsOf } from '../advice/plans.ts';
import { distinct, openers, sensiblePosts } from '../advice/sensible.ts';
import { suggestionsFor } from '../advice/suggestions.ts';
import { threatsOf } from '../advice/threats.ts';
import type { Action } from '../model/action.ts';
import { sizeOf } from '../model/army.ts';
import type { Ready } from '../model/decision.ts';
import { distance } from '../model/measure.ts';
import { findUnit, heroesOf, isSolo, type State, sideOf, unitOf } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { LastStand } from '../model/types.ts';
import type { Unit } from '../model/unit.ts';
import { decision } from '../rules/decisions.ts';
import { rules } from '../rules/game.ts';
import { thrifty } from '../rules/geometry/thrift.ts';
import { candidates } from './candidates.ts';
import { type Future, Futures } from './futures.ts';
import { standsAlone } from './lone-hero.ts';
import { type Outlook, outlooksOf, usualOutlook } from './outlook.ts';

const ANSWERS: readonly Action['type'][] = [
  'place',
  'choose-edges',
  'hold',
  'advance',
  'rush',
  'charge',
  'hunker',
  'guard',
  'cast',
  'lead',
  'guard-shot',
  'shift',
];

const MOST_RIVALS = 7;
/** A wave of no more units than this soon runs out of new tables. Beyond it, each unit makes more of them, and slower. */
const FEW_UNITS = 4;
/** A playout from the set-up has the whole wave to go, against half of it from an average move. */
const WHOLE_WAVE = 2;
/** A lone hero's playout stops after a round. Most pass only through tables that others have reached, except from the set-up. */
const ONE_ROUND = 0.06;
/** Only its first few posts are played out, and its first few moves of at least this promise. */
const LONE = { rivals: 3, promise: 0.004, posts: 4 };
/** Nobody has struck a blow when a playout from its set-up stops. */
const SET_UP_SWING = 0.15;

const TERMS = {
  lone: { allowance: 20, sought: 0.02 },
  solo: { allowance: 120, sought: 0.05 },
  party: { allowance: 80, sought: 0.12 },
};

const MEASURES = {
  kills: {
    label: 'Kills its target',
    notable: 0.05,
    isChance: true,
    says: (a, b) => `kills ${a} of the time rather than ${b}`,
  },
  stuns: {
    label: 'Stuns its target',
    notable: 0.1,
    isChance: true,
    says: (a, b) => `stuns ${a} of the time rather than ${b}`,
  },
  threats: {
    label: 'Enemies in reach of you',
    notable: -0.8,
    says: (a, b) => `leaves you in reach of ${a} of the horde rather than ${b}`,
  },
  slain: {
    label: 'Enemies dead by next turn',
    notable: 0.1,
    says: (a, b) => `kills ${a} of the horde by your next turn rather than ${b}`,
  },
  hurt: {
    label: 'Wounded by next turn',
    notable: -0.04,
    isChance: true,
    says: (a, b) => `cuts the risk of a wound before your next turn from ${b} to ${a}`,
  },
  falls: {
    label: 'Killed by next turn',
    notable: -0.015,
    isChance: true,
    says: (a, b) => `cuts the risk of death before your next turn from ${b} to ${a}`,
  },
  wounds: {
    label: 'Wounds to expect after that',
    notable: -0.05,
    places: 2,
    says: (a, b) => `leaves you ${a} wounds to expect in the rest of the wave rather than ${b}`,
  },
  rounds: {
    label: 'Rounds to clear the wave',
    notable: -0.8,
    says: (a, b) => `clears the wave in ${a} rounds rather than ${b}`,
  },
} satisfies Record<string, Measure>;

export const judge: Judge<LastStand, keyof typeof MEASURES> = {
  isAnswer: ({ type }) => ANSWERS.includes(type),
  isOpposed: () => false,
  nameOf: ({ limits }) => ({ noun: 'wave', number: limits.wave }),
  rivals: thrifty((position, played) =>
    answersTo(position, played)
      .filter(({ action }) => !same(action, played))
      .slice(0, MOST_RIVALS),
  ),
  trackOf: rules.seatOf,
  glance: (state) => (standsAlone(state) ? usualOutlook(state)?.chance : undefined),
  terms: (state) => (standsAlone(state) ? TERMS.lone : isSolo(state) ? TERMS.solo : TERMS.party),
  swing: (state) => (state.phase.type === 'deployment' && standsAlone(state) ? SET_UP_SWING : 1),
  effort(state) {
    const { units, reserve, phase, army } = state;
    const isDeploying = phase.type === 'deployment';
    if (standsAlone(state)) return isDeploying ? 1 : ONE_ROUND;
    const waiting = isDeploying && phase.step === 'heroes' ? sizeOf(army?.troops ?? []) : 0;
    return (isDeploying ? WHOLE_WAVE : 1) * Math.max(1, (units.length + reserve.length + waiting) / FEW_UNITS) ** 2;
  },
  playouts(position, action, closely) {
    const futures = new Futures(position, action);
    const isFarEnough = horizonOf(position.state, closely ? 2 : 1);
    return (dice) => {
      const end = follow(futures, futures.start, dice, isFarEnough);
      return Number(end.held ?? outlookAt(end.state)?.chance);
    };
  },
  measures: MEASURES,
  samples(position, action) {
    const { state } = position;
    const futures = new Futures(position, action);
    const heroes = heroesOf(state);
    const isFarEnough = horizonOf(state, 1);
    // From the set-up, a lone hero's playouts stop before anyone has moved.
    const round = Math.max(standsAlone(state) ? 0 : 1, roundOf(state));
    return (dice) => {
      const soon = follow(futures, futures.start, dice, (next) => roundOf(next) > round);
      const end = follow(futures, soon, dice, isFarEnough);
      const fates = heroes.map(({ id, wounds }) => (findUnit(soon.state, id)?.wounds ?? Infinity) - wounds);
      return {
        slain: sideOf(state, 'horde').filter(({ id }) => !findUnit(soon.state, id)).length,
        hurt: Number(fates.some((wounds) => wounds > 0)),
        falls: Number(fates.includes(Infinity)),
        ...(standsAlone(state)
          ? end.held !== false && { wounds: end.held ? 0 : must(outlookAt(end.state)).wounds }
          : end.held && { rounds: roundOf(end.state) - round + 1 }),
      };
    };
  },
  foresee({ state, seat }, action) {
    const plan = planFor(state, seat, action);
    if (!plan) return {};
    const { killed = 0, stunned = 0 } = plan.strikes[0]?.odds.target ?? {};
    const threats = threatsOf(state, plan);
    return {
      kills: killed,
      stuns: stunned,
      ...(threats && { threats: new Set(threats.map(({ enemy }) => enemy)).size }),
    };
  },
};

const outlooks = new WeakMap<State, Outlook | undefined>();

/** For a table of `Futures`, which never changes. */
function outlookAt(state: State): Outlook | undefined {
  if (!outlooks.has(state)) outlooks.set(state, usualOutlook(state));
  return outlooks.get(state);
}

/**
 * Where playouts from here may stop: at a lone hero's action so many rounds on. The others go to the end of the wave.
 * The network learned from a better player than the standard bot, and one round on it still flatters that player's habits.
 */
function horizonOf(from: State, rounds: number): (state: State) => boolean {
  const round = standsAlone(from) ? roundOf(from) + rounds : Infinity;
  return (state) => roundOf(state) >= round && outlookAt(state) !== undefined;
}

function follow(futures: Futures, from: Future, dice: Dice, until?: (state: State) => boolean): Future {
  let future = from;
  while (future.held === null && !until?.(future.state)) future = futures.after(future, dice);
  return future;
}

function roundOf({ phase }: State): number {
  return phase.type === 'battle' ? phase.round : 0;
}

/** The likeliest first. */
function answersTo({ state, seat, content }: Position<LastStand>, played: Action): Rival<Action>[] {
  const asked = must(decision(state, seat));
  if (asked.type === 'activate') {
    const ready = asked.ready.find(({ unit }) => 'unit' in played && unit === played.unit);
    return ready ? activations(state, ready, played) : [];
  }
  if (played.type === 'place') {
    const model = must(state.reserve.find(({ id }) => id === played.unit));
    const tried = sensiblePosts(state, model).slice(0, standsAlone(state) ? LONE.posts : undefined);
    return tried.map(({ at, label }) => ({
      action: { ...played, at },
      label: `Set up ${label.toLowerCase()}`,
      promise: 0,
    }));
  }
  const [prompt] = promptsOf(state, seat, asked);
  return prompt
    ? suggestionsFor(state, prompt).map(({ label, plan }) => ({ action: plan.action, label: must(label), promise: 0 }))
    : candidates(state, seat, content).map((action) => ({ action, promise: 0 }));
}

/** Nothing for a Guard, whose shot is yet to come, or for what comes before the action. */
function asPlayed(
  state: State,
  { seat }: Unit,
  action: Action,
  at: Point,
): Pick<Option, 'action' | 'prospect'> | undefined {
  const { type } = action;
  if (type !== 'hold' && type !== 'advance' && type !== 'rush' && type !== 'charge' && type !== 'hunker')
    return undefined;
  const plan = planFor(state, seat, action);
  if (!plan) return undefined;
  const stance = { hunkered: type === 'hunker', guarding: false };
  return {
    action,
    prospect: { at, attacks: plan.strikes, ...stance, risked: plan.move?.dangerous ?? false, falls: 0, toGo: 0 },
  };
}

/** An option's value is on a scale where the unit's death costs 1, so it serves as a guess at the chance. */
function activations(state: State, ready: Ready, played: Action): Rival<Action>[] {
  const unit = unitOf(state, ready.unit);
  const options = optionsFor(state, ready);
  const end = ('path' in played && played.path.at(-1)) || unit.at;
  const targetOf = (action: Action): string | undefined => ('target' in action ? action.target : undefined);
  const [likest = must(options[0])]: (Option | undefined)[] = options
    .filter(({ action }) => action.type === played.type && targetOf(action) === targetOf(played))
    .sort((a, b) => distance(a.prospect.at, end) - distance(b.prospect.at, end));
  // The network was not fitted to decks or the Siege. There it still picks one hero's rivals, but whole playouts judge them.
  if (isSolo(state)) {
    const outlookOf = outlooksOf(state, unit);
    const judged = options.map((option) => ({ ...option, value: outlookOf(option).chance }));
    const { chance } = outlookOf(asPlayed(state, unit, played, end) ?? likest);
    const better = judged.filter(({ value }) => value - chance >= LONE.promise).sort((a, b) => b.value - a.value);
    return distinct(state, unit, better)
      .slice(0, LONE.rivals)
      .map(({ action, label, value }) => ({ action, label, promise: value - chance }));
  }
  const rivalOf = (action: Action, label: string, value: number): Rival<Action> => ({
    action,
    label,
    promise: value - likest.value,
  });
  return [
    ...openers(state, ready).map(({ action, label }) => rivalOf(action, label, must(options[0]).value)),
    ...distinct(state, unit, options).map(({ action, label, value }) => rivalOf(action, label, value)),
  ];
}
