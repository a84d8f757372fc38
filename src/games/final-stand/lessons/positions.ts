/** Fights of one against one, stopped at a decision of the pupil's. */

import { withDice } from '../../../engine/dice/scripted.ts';
import { must } from '../../../engine/errors.ts';
import { PUPIL } from '../../../engine/lesson.ts';
import { rules } from '../bots/bots.ts';
import { builtIn } from '../content/content.ts';
import type { Action } from '../model/actions.ts';
import { attackWith, defendWith, rollWith } from '../model/declarations.ts';
import type { Backdrop, Fighter } from '../model/fight.ts';
import { fighterOf, fightOf } from '../model/lookups.ts';
import { minus, NONE, total } from '../model/piles.ts';
import type { Kind, Piles } from '../model/sheet.ts';
import { DEFAULT_SETTINGS, GM, type State } from '../model/state.ts';
import { makeCharacter, named } from '../rules/characters/character.ts';
import { makeOpponent } from '../rules/characters/opponents.ts';
import { BURN_AMOUNTS } from '../rules/fighting/uses-of-energy.ts';

const FOE = 'o1';

/** How one fighter stands. */
interface Corner {
  energy: number;
  split: Piles;
}

/** After the roll. Dice that are not moves have failed or, once the blows have begun, been spent. */
interface Rolled extends Corner {
  moves: Piles;
}

/** Where a lesson is fought, and against whom. */
interface Setting {
  backdrop: Backdrop;
  foe: { name: string; style: string; form: string };
}

interface Corners<Standing extends Corner> {
  you: Standing & { chi?: number };
  foe: Standing;
}

/** Both have only the basic techniques, so that nothing else is on the cards. */
function squaredUp(setting: Setting, { you, foe }: Corners<Corner>): State {
  const { attacks, defences } = builtIn.basic;
  const way = makeCharacter({ stereotype: null, style: 'Hunting', form: 'Tiger', name: 'Little Plum' }, builtIn);
  const pupil = { ...way, attacks, defences, split: you.split, action: total(you.split), chi: you.chi ?? 0 };
  const opponent = makeOpponent(
    { ...setting.foe, rank: 'fighter', energy: 20, split: foe.split, action: total(foe.split) },
    builtIn,
  );
  const state = withDice([], (dice) =>
    rules.setup(
      {
        mode: 'fight',
        kind: 'normal',
        party: [{ sheet: pupil, computer: false }],
        opponents: [opponent],
        gm: 'computer',
        backdrop: setting.backdrop,
        settings: { ...DEFAULT_SETTINGS, claims: false },
      },
      builtIn,
      dice,
    ),
  );
  pupilOf(state).energy = you.energy;
  opponentOf(state).energy = foe.energy;
  return state;
}

/** The opponent, who decides first, has chosen not to Burn. */
export function beforeRoll(setting: Setting, corners: Corners<Corner>): State {
  const state = squaredUp(setting, corners);
  if (rules.toAct(state).includes(GM)) withDice([], (dice) => rules.apply(state, GM, rollWith(0), dice));
  return state;
}

function dealt(setting: Setting, corners: Corners<Rolled>, step: 'stance' | 'attack', asked: string): State {
  const state = squaredUp(setting, corners);
  const deal = (fighter: Fighter, { split, moves }: Rolled): void => {
    const failures = step === 'stance' ? minus(split, moves) : NONE;
    Object.assign(fighter, { prepared: true, rounds: 1, dice: { ...split }, moves, failures: { ...failures } });
  };
  deal(pupilOf(state), corners.you);
  deal(opponentOf(state), corners.foe);
  const fight = fightOf(state);
  fight.rounds = 1;
  Object.assign(must(fight.bouts[0]), { step, asked, attacker: asked });
  return state;
}

export function afterRoll(setting: Setting, corners: Corners<Rolled>): State {
  return dealt(setting, corners, 'stance', PUPIL);
}

export function attacking(setting: Setting, corners: Corners<Rolled>): State {
  return dealt(setting, corners, 'attack', PUPIL);
}

/** The opponent's `moves` are those from before it paid for the attack. */
export function underAttack(technique: string, setting: Setting, corners: Corners<Rolled>): State {
  const state = dealt(setting, corners, 'attack', FOE);
  withDice([], (dice) => rules.apply(state, GM, strike(technique), dice));
  return state;
}

export function pupilOf(state: State): Fighter {
  return fighterOf(state, PUPIL);
}

export function opponentOf(state: State): Fighter {
  return fighterOf(state, FOE);
}

export function strike(technique: string, charge = 0): Action {
  const { attacks } = builtIn.basic;
  return attackWith(attacks.indexOf(named('attack', technique, attacks)), false, 0, charge);
}

/** `guard({ block: 2, dodge: 1 })` */
export function guard(dice: { block?: number; jab?: number; dodge?: number }): Action {
  return defendWith(builtIn.basic.defences.map(({ basic }) => dice[must(basic)] ?? 0));
}

/** Burns an energy for each of these dice. */
export function burning(place: Piles): Action {
  return rollWith(must(BURN_AMOUNTS.find((amount) => amount === total(place))), false, 0, place);
}

/** The kind of move that an attack is paid with, or null for any other action. */
export function kindOf(action: Action): Kind | null {
  return action.type === 'attack' ? must(builtIn.basic.attacks[action.technique]).kind : null;
}
