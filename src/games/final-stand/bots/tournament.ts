/** The computer's answers in the Tournament, as its organiser or as the one who climbs. */

import type { BotContext, Reasoned } from '../../../engine/bot.ts';
import { FastDice } from '../../../engine/dice/fast.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { counted, percent } from '../../../engine/text/words.ts';
import { lifeOf } from '../advice/worth.ts';
import type { Action } from '../model/actions.ts';
import type { Content } from '../model/content.ts';
import type { Fighter } from '../model/fight.ts';
import { fightOf, standingOf } from '../model/lookups.ts';
import { apportion, piles } from '../model/piles.ts';
import type { Sheet } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { RUNGS, type Tournament, type Ware, type WareOffer } from '../model/tournament.ts';
import { copyFighter } from '../rules/characters/fighter.ts';
import { tournamentDecision } from '../rules/tournament/answers.ts';
import { climb, contenderOf } from '../rules/tournament/ladder.ts';
import { ladderFor } from './organiser/draw.ts';
import { waresFor, worthOf } from './organiser/stock.ts';
import { playOn } from './playouts.ts';

export function tournamentAnswer(
  state: State,
  tournament: Tournament,
  seat: Seat,
  { random, content }: BotContext<Content>,
): Reasoned<Action> {
  const decision = must(tournamentDecision(state, tournament, seat), `a decision for ${seat}`);
  const contender = contenderOf(state);
  switch (decision.type) {
    case 'draw-ladder':
      return {
        action: { type: 'draw-ladder', ladder: ladderFor(tournament, content) },
        why: () => `Draws ${RUNGS} bouts for belt ${tournament.belt}.`,
      };
    case 'stock-wares':
      return {
        action: { type: 'stock-wares', wares: waresFor(tournament, contender, content) },
        why: () =>
          `Opens the courtyard after ${counted(tournament.won, 'win')}, to a buyer with ${standingOf(contender)} Standing.`,
      };
    case 'enter':
      return chooseEntrant(decision.entrants);
    case 'climb':
      return (
        chooseWare(tournament, contender, decision.wares) ?? choosePlace(state, tournament, decision.places, random)
      );
  }
}

function chooseEntrant(entrants: readonly Sheet[]): Reasoned<Action> {
  const strengths = entrants.map(({ energy, action }) => energy * action);
  const entrant = strengths.indexOf(Math.max(...strengths));
  const { name, energy, action } = must(entrants[entrant]);
  return {
    action: { type: 'enter', entrant },
    why: () => `${name} has the best figures: ${energy} energy and ${action} action.`,
  };
}

/** With matches still to come, Standing is kept rather than spent for less than this much worth a point. */
const THRIFT = 0.9;
/** What training's new split is shared out by. */
const TRAINED_SPLIT = piles(2, 4, 4);

function usefulness(ware: Ware, me: Fighter, matchesLeft: number): number {
  if (ware.kind === 'rest') return Math.min(ware.energy, me.full - me.energy);
  if (ware.kind === 'training') return ware.chi + (me.sheet.ability && me.abilityUses === 0 ? 2 : 0);
  return worthOf(ware, matchesLeft);
}

function chooseWare({ won }: Tournament, me: Fighter, offers: readonly WareOffer[]): Reasoned<Action> | null {
  const left = RUNGS - won;
  const value = ({ ware }: WareOffer): number => usefulness(ware, me, left) / ware.price;
  const [best] = offers.filter(({ disabled }) => !disabled).sort((a, b) => value(b) - value(a));
  if (!best || (left > 1 && value(best) < THRIFT)) return null;
  const { index, ware, effect } = best;
  const split = ware.kind === 'training' && !me.sheet.haze ? apportion(me.sheet.action, TRAINED_SPLIT) : undefined;
  return {
    action: { type: 'buy', ware: index, split },
    why: () =>
      `${effect}. Worth about ${Math.round(usefulness(ware, me, left))} energy with ${counted(left, 'bout')} left: the most for its price, ${ware.price} Standing.`,
  };
}

const TRIALS = 60;
/** What a point of Standing, and of life left over, adds to a win. */
const STANDING_WORTH = 0.012;
const LIFE_WORTH = 0.008;

function choosePlace(
  state: State,
  tournament: Tournament,
  places: readonly number[],
  random: Random,
): Reasoned<Action> {
  const dice = new FastDice(random);
  const prospects = places.map((place) => {
    const { opponent, purse } = must(tournament.ladder[tournament.won]?.[place]);
    let [wins, score] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const imagined: State = { ...state, fighters: [copyFighter(contenderOf(state))] };
      climb({ state: imagined, dice, log: undefined }, { ...tournament, path: [...tournament.path] }, place);
      playOn(imagined, dice);
      if (fightOf(imagined).winner !== 'party') continue;
      const [before, after] = [contenderOf(state), contenderOf(imagined)];
      wins++;
      score += 1 + STANDING_WORTH * (purse + standingOf(after) - standingOf(before)) + LIFE_WORTH * lifeOf(after);
    }
    return {
      place,
      score,
      why: () =>
        `Beat ${opponent.name} in ${percent(wins / TRIALS)} of ${TRIALS} imagined fights, for a purse of ${purse}.`,
    };
  });
  const { place, why } = must(prospects.sort((a, b) => b.score - a.score)[0]);
  return { action: { type: 'climb', place }, why };
}
