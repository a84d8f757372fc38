/** Quick rules of thumb. They are how the standard bot fights, and what a screen puts the focus on. */

import { clamp } from '../../../engine/clamp.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { isObject, same } from '../../../engine/json.ts';
import type { Action } from '../model/actions.ts';
import { rollWith, stanceWith } from '../model/declarations.ts';
import type { Bout, Fight, Fighter } from '../model/fight.ts';
import { fighterOf, fightOn, foeOf, isGang, temperamentOf } from '../model/lookups.ts';
import { held, only, piles, shift, total } from '../model/piles.ts';
import { KINDS, type Kind } from '../model/sheet.ts';
import type { State } from '../model/state.ts';
import { hasAbilityAt } from '../rules/characters/abilities.ts';
import { askedOf, questionFor } from '../rules/fighting/answers.ts';
import { fixedDice, freeDice, hazeCount } from '../rules/fighting/prepare.ts';
import { powerUpRoom } from '../rules/fighting/uses-of-chi.ts';
import { chooseDefence, chooseDiscard, chooseTake } from './defence.ts';
import { outOfHabit } from './habits.ts';
import { chooseAttack } from './offence.ts';
import { mostTurns } from './previews.ts';
import { lifeOf, pileWorth, type Weights, WORTH } from './worth.ts';

export function ruleOfThumb(state: State, bout: Bout, me: Fighter, foe: Fighter, weights = WORTH): Action {
  const temperament = temperamentOf(me);
  const habit = temperament && outOfHabit(state, bout, me, foe, temperament);
  if (habit) return habit;
  switch (bout.step) {
    case 'attack':
      return chooseAttack(state, bout, me, foe, weights);
    case 'defend':
      return chooseDefence(bout, me, foe, weights);
    case 'brace':
      return chooseTake(bout, me);
    case 'discard':
      return chooseDiscard(bout, me, foe, weights);
    case 'prepare':
      return choosePreparation(me, foe, weights);
    case 'stance':
      return chooseStance(me, foe, weights);
    case 'haze':
      return { type: 'haze', dice: only('punch', hazeCount(foe)) };
    case 'rise':
      return { type: 'rise', up: true };
  }
}

/** Two dice do more damage than the 2 energy that they cost, so it burns whenever it can spare the energy. */
function choosePreparation(me: Fighter, foe: Fighter, weights: Weights): Action {
  const spare = isGang(me) ? 0 : lifeOf(me) - 1;
  const burn = spare >= 4 ? 4 : spare >= 2 ? 2 : 0;
  const powerUp = burn >= me.energy ? Math.min(powerUpRoom(me), burn - me.energy + 1) : 0;
  const roll = rollWith(burn, hasAbilityAt(me, 'before-roll'), powerUp);
  const free = freeDice(me, roll);
  const wanted = lifeOf(foe) < weights.throwsAgainst ? 0 : weights.throwsWanted;
  const fixed = fixedDice(me, me.split);
  const punches = clamp(weights.punchesWanted - fixed.punch, 0, free);
  const throws = clamp(wanted - fixed.throw, 0, free - punches);
  roll.place = piles(punches, free - punches - throws, throws);
  return roll;
}

function chooseStance(me: Fighter, foe: Fighter, weights: Weights): Action {
  const ability = hasAbilityAt(me, 'after-roll') && total(me.failures) > 0;
  const turn = piles(0, 0, 0);
  const loot = total(foe.moves);
  for (let left = mostTurns(me, ability); left > 0; left--) {
    let best: Kind = 'kick';
    let gain = Number.NEGATIVE_INFINITY;
    for (const kind of KINDS) {
      if (held(turn, kind) === held(me.failures, kind)) continue;
      const moves = held(me.moves, kind) + held(turn, kind);
      const more = pileWorth(me, kind, moves + 1, loot) - pileWorth(me, kind, moves, loot);
      if (more <= gain) continue;
      best = kind;
      gain = more;
    }
    const behind = loot - total(me.moves) - total(turn);
    const free = ability && total(turn) === 0;
    if (!free && gain + (behind === 0 || behind === 1 ? weights.firstBlow : 0) < weights.stance) break;
    shift(turn, best, 1);
  }
  return stanceWith(turn, ability);
}

/** A character picks the weakest opponent and sends the strongest friend at a boss. A boss starts on the weakest. */
export function choosePick(state: State, fight: Fight): Action {
  const { by, options } = must(fight.pick);
  const strength = (id: string): number => {
    const { energy, chi, sheet } = fighterOf(state, id);
    return (energy + chi) * sheet.action * (sheet.rank === 'gang' ? 0.75 : 1);
  };
  const weakestFirst = options.toSorted((a, b) => strength(a) - strength(b));
  const strongest = fight.kind === 'major' && fighterOf(state, by).side === 'party';
  return { type: 'pick', fighter: must(weakestFirst.at(strongest ? -1 : 0)) };
}

/** The sensible answer to the seat's question in a fight, which a screen puts the focus on. */
export function usualPlay(state: State, seat: Seat): Action | null {
  const fight = fightOn(state);
  const question = fight && questionFor(state, fight, seat);
  if (!question) return null;
  if (question === 'ready') return { type: 'ready' };
  if (question === 'pick') return choosePick(state, fight);
  const fighter = askedOf(state, fight, seat, question);
  return ruleOfThumb(state, question, fighter, foeOf(state, question, fighter));
}

/** Whether two actions do the same, whatever their words and however each writes "none". */
export function isSamePlay(one: Action, other: Action): boolean {
  const isSome = (value: unknown): boolean => (isObject(value) ? Object.values(value).some(isSome) : Boolean(value));
  const gist = (action: Action): object =>
    Object.fromEntries(Object.entries(action).filter(([field, value]) => field !== 'words' && isSome(value)));
  return same(gist(one), gist(other));
}
