import type { Action, Cast } from '../model/action.ts';
import type { Field } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { SPELLS, type Unit } from '../model/unit.ts';
import { type Odds, type StrikeKind, strikeOdds } from '../odds.ts';
import { standing } from '../rules/deployment.ts';
import { checkMove, type Gait, type MoveCheck } from '../rules/movement.ts';
import { circumstancesOf, enemiesOf, findUnit, spellFault } from '../rules/targets.ts';
import type { Errand } from './errands.ts';

/** One attack that could be made, with its exact odds. */
export interface Strike {
  kind: StrikeKind;
  target: Unit;
  cover: boolean;
  odds: Odds;
}

/** An action, and all that can be told of it before the dice are rolled. */
export interface Plan {
  action: Action;
  /** The model as it will stand at the end of its path. */
  after: Unit;
  /** From where it starts to where it stops. Empty if it does not move. */
  route: Point[];
  move: (MoveCheck & { gait: Gait }) | null;
  strikes: Strike[];
  /** Whether this is where the seat's own model is left to face the enemy, so that threats to it are worth showing. */
  final: boolean;
}

/** The attack that `unit` would make from where it is given as standing. */
export function strikeOf(field: Field, unit: Unit, kind: StrikeKind, target: Unit): Strike {
  const circumstances = circumstancesOf(field, unit, target);
  const cover = kind !== 'charge' && circumstances.cover === true;
  return { kind, target, cover, odds: strikeOdds(kind, unit, target, circumstances) };
}

export function planOf(field: Field, errand: Errand, action: Action): Plan {
  if (errand.type === 'place') {
    const at = action.type === 'place' ? action.at : { x: 0, y: 0 };
    return { action, after: standing(errand.unit, at), route: [], move: null, strikes: [], final: true };
  }
  const { unit } = errand;
  const path = 'path' in action ? action.path : [];
  const after = { ...unit, at: path.at(-1) ?? unit.at, hunkered: action.type === 'hunker' };
  const target = 'target' in action && action.target ? findUnit(field, action.target) : undefined;
  const gait = gaitOf(errand, action);
  const cast = action.type === 'cast' ? action : 'cast' in action ? action.cast : undefined;
  const spellTarget = cast && findUnit(field, cast.target);
  const strikes = [
    target && action.type !== 'cast' && strikeOf(field, after, gait === 'charge' ? 'charge' : 'shot', target),
    spellTarget && strikeOf(field, after, cast.spell, spellTarget),
  ].flatMap((strike) => strike || []);
  const moves = gait && path.length > 0;
  return {
    action,
    after,
    route: moves ? [unit.at, ...path] : [],
    move: moves ? { ...checkMove(field, unit, gait, path, gait === 'charge' ? target : undefined), gait } : null,
    strikes,
    final:
      errand.type === 'shift'
        ? gait === 'step' && (path.length > 0 || !errand.must)
        : action.type !== 'cast' && action.type !== 'lead',
  };
}

function gaitOf(errand: Errand, { type }: Action): Gait | null {
  if (errand.type === 'shift') return errand.gait;
  return type === 'advance' || type === 'rush' || type === 'charge' ? type : null;
}

/** A rough worth, only for putting the likeliest choice first. */
export function worthOf(strikes: readonly Strike[]): number {
  return strikes.reduce((sum, { odds: { target, attacker }, target: victim }) => {
    const gain = target.killed + (victim.stunned ? 0 : target.stunned / 2) + (target.wounded + target.frozen) / 8;
    return sum + gain - 3 * attacker.killed - attacker.stunned;
  }, 0);
}

/** Every spell that a Wizard could cast from where it is given as standing, the best first. */
export function spellsFrom(field: Field, wizard: Unit): (Strike & { cast: Cast })[] {
  return enemiesOf(field, wizard)
    .flatMap((target) =>
      SPELLS.filter((spell) => !spellFault(field, wizard, spell, target)).map((spell) => ({
        ...strikeOf(field, wizard, spell, target),
        cast: { spell, target: target.id },
      })),
    )
    .sort((a, b) => worthOf([b]) - worthOf([a]));
}
