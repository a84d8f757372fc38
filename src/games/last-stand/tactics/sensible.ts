import { groundOf, shapeAt } from '../geometry/ground.ts';
import { distance } from '../geometry/measure.ts';
import { type Shape, touches } from '../geometry/shapes.ts';
import type { Ready } from '../model/decision.ts';
import type { State } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { actors, type Deed, readiness } from '../rules/legality.ts';
import { enemiesOf, findUnit, nearestFirst, unitOf } from '../rules/targets.ts';
import { foesOf } from './appraisal.ts';
import { bestSpell, type Option, optionsFor } from './options.ts';

export interface SensibleMove {
  /** "Charge Ghoul 2", "Take cover in the ruin". No two in a list are alike. */
  label: string;
  action: Deed;
  /** Where the unit ends up. */
  at: Point;
}

/** Enough choices to play the whole game from a list, best first. Empty if the unit may not act now. */
export function sensibleMoves(state: State, unitId: string): SensibleMove[] {
  const { phase } = state;
  const unit = findUnit(state, unitId);
  if (!unit || phase.type !== 'battle' || !actors(state, phase).includes(unit)) return [];
  const ready = readiness(state, phase, unit);
  return [...openers(state, ready), ...distinct(state, unit, optionsFor(state, ready))];
}

/** What may come before the action. */
export function openers(state: State, ready: Ready): SensibleMove[] {
  const unit = unitOf(state, ready.unit);
  const { at } = unit;
  const moves: SensibleMove[] = [];
  if (ready.mayLead.length > 0) moves.push({ label: 'Give orders first', action: { type: 'lead', unit: unit.id }, at });
  const spell = ready.mayCast && bestSpell(state, unit, foesOf(state, unit), at);
  if (spell)
    moves.push({
      label: `Cast ${SPELL_NAMES[spell.cast.spell]} at ${spell.target.name} first`,
      action: { type: 'cast', unit: unit.id, ...spell.cast },
      at,
    });
  return moves;
}

/** The best option under each label. */
export function distinct(state: State, unit: Unit, options: readonly Option[]): (SensibleMove & Option)[] {
  const moves = new Map<string, SensibleMove & Option>();
  for (const option of options) {
    const label = labelOf(state, unit, option);
    if (!moves.has(label)) moves.set(label, { ...option, label, at: option.prospect.at });
  }
  return [...moves.values()];
}

const SPELL_NAMES = { fire: 'Fire', freeze: 'Freeze' };

export function labelOf(state: State, unit: Unit, option: Option): string {
  const { cast } = option.action;
  const spell = cast ? `, then cast ${SPELL_NAMES[cast.spell]} at ${unitOf(state, cast.target).name}` : '';
  return deedOf(state, unit, option) + spell;
}

function deedOf(state: State, unit: Unit, { action, prospect }: Option): string {
  const target = 'target' in action && action.target !== undefined ? unitOf(state, action.target) : undefined;
  switch (action.type) {
    case 'hold':
      return target ? `Shoot ${target.name}` : 'Hold';
    case 'hunker':
      return 'Hunker down';
    case 'guard':
      return 'Stand guard';
    case 'charge':
      return `${target?.stunned ? 'Finish off' : 'Charge'} ${target?.name}`;
    case 'advance':
    case 'rush':
      return wayOf(state, unit, action.type, prospect.at, target) + (target ? ` and shoot ${target.name}` : '');
  }
}

function wayOf(state: State, unit: Unit, gait: 'advance' | 'rush', to: Point, target: Unit | undefined): string {
  const { cover, hill, solid } = groundOf(state.terrain);
  const shelter = shapeAt([...cover, ...hill], to);
  if (shelter && shelter !== shapeAt([...cover, ...hill], unit.at)) {
    return `Take cover ${cover.includes(shelter) ? 'in' : 'on'} the ${shelter.piece.look}`;
  }
  const [nearest = unit] = nearestFirst(unit, enemiesOf(state, unit));
  const hidesFrom = (at: Point): Shape | undefined => solid.find((wall) => touches(wall, at, nearest.at));
  const wall = !target && !hidesFrom(unit.at) && hidesFrom(to);
  if (wall) return `Hide from ${nearest.name} behind the ${wall.piece.look}`;
  const closer = distance(to, nearest.at) < distance(unit.at, nearest.at);
  if (gait === 'rush') return `${closer ? 'Rush toward' : 'Run from'} ${nearest.name}`;
  if (target) return closer ? 'Advance' : 'Fall back';
  return `${closer ? 'Advance toward' : 'Fall back from'} ${nearest.name}`;
}
