import type { ActionOf, Cast, UnitAction } from '../model/action.ts';
import type { Ready } from '../model/decision.ts';
import type { Battle, Field, State } from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import type { Unit } from '../model/unit.ts';
import { moveFault } from './movement.ts';
import { has, shootingRange } from './profile.ts';
import { choosesOrder, isDue } from './rounds.ts';
import { findUnit, followersOf, shotFault, spellFault, unitOf } from './targets.ts';

/** Whatever a unit may do when it is activated. */
export type Deed = UnitAction | ActionOf<'cast' | 'lead'>;

const GONE = 'That target is not on the table.';

/** The units, of any seat, that may act now. */
export function actors(state: State, battle: Battle): Unit[] {
  if (battle.agenda.length > 0) return [];
  const { activation } = battle;
  if (activation)
    return (activation.ordered.length > 0 ? activation.ordered : [activation.unit]).map((id) => unitOf(state, id));
  if (choosesOrder(state, battle.turn)) return state.units.filter((unit) => isDue(unit, battle));
  return battle.queue.slice(0, 1).map((id) => unitOf(state, id));
}

/** For one of the `actors`. */
export function readiness(state: State, { activation }: Battle, unit: Unit): Ready {
  const extra = activation !== null && activation.unit !== unit.id;
  return {
    unit: unit.id,
    extra,
    mayCast: has(unit, 'Wizard') && !extra && !activation?.hasCast,
    mayLead: extra || activation?.hasLed ? [] : followersOf(state, unit).map(({ id }) => id),
    mayWait: choosesOrder(state, unit.side),
  };
}

/** Why the rules would refuse this now, or null if they would take it. */
export function actionFault(state: State, deed: Deed): string | null {
  const { phase } = state;
  const unit = findUnit(state, deed.unit);
  if (!unit) return 'That unit is not on the table.';
  if (phase.type !== 'battle' || !actors(state, phase).includes(unit)) {
    return unit.activated ? `${unit.name} has already acted this round.` : `It is not the turn of ${unit.name}.`;
  }
  const ready = readiness(state, phase, unit);
  if (deed.type === 'lead') return leadFault(unit, ready, deed.friends ?? []);
  if (deed.type === 'cast') return castFault(state, unit, ready, deed, unit.at);
  const end = ('path' in deed && deed.path.at(-1)) || unit.at;
  return mainFault(state, unit, ready, deed, end) ?? (deed.cast ? castFault(state, unit, ready, deed.cast, end) : null);
}

function leadFault(unit: Unit, { mayLead }: Ready, friends: readonly string[]): string | null {
  if (!has(unit, 'Leader')) return `${unit.name} is no Leader.`;
  if (mayLead.length === 0) return `${unit.name} can give no orders now.`;
  if (new Set(friends).size < friends.length) return 'A friend gets one extra action at most.';
  return friends.every((id) => mayLead.includes(id)) ? null : 'A Leader reaches only unstunned friends within 6".';
}

function castFault(field: Field, unit: Unit, ready: Ready, cast: Cast, from: Point): string | null {
  const target = findUnit(field, cast.target);
  if (!target) return GONE;
  const fault = spellFault(field, unit, cast.spell, target, from);
  return fault ?? (ready.mayCast ? null : 'A Wizard casts once in an activation, and never in an extra action.');
}

function mainFault(field: Field, unit: Unit, ready: Ready, action: UnitAction, end: Point): string | null {
  switch (action.type) {
    case 'hold':
      return aimFault(field, unit, action.target, end);
    case 'advance':
    case 'rush': {
      if (action.path.length === 0) return 'A move needs a path. Hold to stay put.';
      const target = action.type === 'advance' ? action.target : undefined;
      return moveFault(field, unit, action.type, action.path) ?? aimFault(field, unit, target, end);
    }
    case 'charge':
      return chargeFault(field, unit, action, end);
    case 'hunker':
    case 'guard':
      if (!ready.mayWait) return 'The horde may Hunker and Guard only when a person runs it.';
      return action.type === 'guard' ? guardFault(unit) : null;
  }
}

export function guardFault(unit: Unit): string | null {
  return shootingRange(unit) === 0 ? `${unit.name} is no Shooter, so cannot Guard.` : null;
}

function aimFault(field: Field, unit: Unit, id: string | undefined, from: Point): string | null {
  if (id === undefined) return null;
  const target = findUnit(field, id);
  return target ? shotFault(field, unit, target, from) : GONE;
}

function chargeFault(
  field: Field,
  unit: Unit,
  { path, after, target: id }: ActionOf<'charge'>,
  end: Point,
): string | null {
  const target = findUnit(field, id);
  if (!target) return GONE;
  if (target.side === unit.side) return `${target.name} is a friend.`;
  const fault = moveFault(field, unit, 'charge', path, target);
  if (fault || !after?.length) return fault;
  const later = moveFault(afterMelee(field, unit, target), { ...unit, at: end }, 'step', after);
  return later && `After the melee: ${later}`;
}

/** The table on which a charger plans its 3" move. Only Hit & Run makes it with the target still there. */
function afterMelee(field: Field, charger: Unit, target: Unit): Field {
  const units = has(charger, 'Hit & Run') ? field.units : field.units.filter(({ id }) => id !== target.id);
  return { terrain: field.terrain, units, closingIn: field.closingIn };
}
