import type { Event, EventOf } from '../model/event.ts';
import { MIDDLE } from '../model/measure.ts';
import { findUnit, type State } from '../model/state.ts';
import type { Side, Unit } from '../model/unit.ts';
import { forceOf } from '../rules/preparation.ts';
import { freeSpotNear, standing } from '../rules/table-setup.ts';
import { choosesOrder, freshBattle } from '../rules/turn-structure.ts';

/** What an event visibly does, for showing the moments between two states. */
export function afterEvent(before: State, event: Event): State {
  const view = withActivation(before, event);
  const changed = (id: string, changes: Partial<Unit>): State => withUnit(view, id, changes);
  const without = (ids: readonly string[]): Unit[] => view.units.filter(({ id }) => !ids.includes(id));
  switch (event.type) {
    case 'moved':
      return changed(event.unit, { at: event.path.at(-1) ?? event.from });
    case 'wounded':
      return changed(event.unit, { wounds: event.wounds, ...(event.result === 'stunned' && { stunned: true }) });
    case 'rescue':
      return event.saved ? changed(event.unit, { stunned: true }) : view;
    case 'fell':
      return changed(event.unit, { stunned: true });
    case 'freeze':
      return changed(event.unit, { frozen: event.frozen });
    case 'waited':
      return event.how === 'hold'
        ? view
        : changed(event.unit, { [event.how === 'hunker' ? 'hunkered' : 'guarding']: true });
    case 'attack':
    case 'spell':
    case 'overrun':
      if (event.type === 'attack' && event.kind === 'death-blow') return view;
      return {
        ...(event.type === 'attack' && event.kind === 'guard' ? changed(event.unit, { guarding: false }) : view),
        closingIn: 0,
      };
    case 'corrected':
      return {
        ...view,
        units: findUnit(view, event.unit.id) ? changed(event.unit.id, event.unit).units : [...view.units, event.unit],
      };
    case 'collected':
    case 'points-set':
      return {
        ...view,
        players: view.players.map((player) =>
          player.seat === event.seat ? { ...player, points: event.points } : player,
        ),
      };
    case 'habit':
      return changed(event.unit, { rules: event.rules, wounds: event.wounds, stunned: event.stunned });
    case 'recovered':
      return changed(event.unit, { stunned: false });
    case 'killed':
    case 'removed':
      return { ...view, units: without([event.unit]) };
    case 'morale':
      return { ...view, units: without(event.routed) };
    case 'placed': {
      const ids = event.units.map(({ id }) => id);
      const reserve = view.reserve.filter(({ id }) => !ids.includes(id));
      return { ...view, units: [...without(ids), ...event.units], reserve };
    }
    case 'turn': {
      const battle = view.phase.type === 'battle' ? view.phase : freshBattle(0);
      return {
        ...view,
        units: event.side === 'heroes' ? view.units.map((unit) => ({ ...unit, activated: false })) : view.units,
        closingIn: event.closingIn,
        phase: { ...battle, round: event.round, turn: event.side, activation: null, agenda: [] },
      };
    }
    default:
      return view;
  }
}

function withUnit(view: State, id: string, changes: Partial<Unit>): State {
  return { ...view, units: view.units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit)) };
}

/** No event says that an activation has begun, so the markers that it ends go with the first thing done in it. */
function withActivation(view: State, event: Event): State {
  const { phase } = view;
  // A Guard may fire before its target has taken a step.
  const mover = event.type === 'attack' && event.kind === 'guard' ? event.target : isDeed(event) && event.unit;
  const unit = mover && findUnit(view, mover);
  if (!unit || phase.type !== 'battle' || unit.side !== phase.turn) return view;
  const opens = event.type === 'led' || event.type === 'spell';
  // After orders or a spell, its own action ends the activation, and with it a Freeze.
  if (phase.activation?.unit === unit.id && !opens && unit.frozen) return withUnit(view, unit.id, { frozen: false });
  if (unit.activated) return view;
  // What follows the answer to a question is the rest of an earlier action.
  if (phase.agenda.some((task) => task.unit === unit.id) && event.type !== 'recovered') return view;
  if (event.type !== 'recovered' && phase.activation?.ordered.includes(unit.id)) return view;
  const ordered = event.type === 'led' ? event.friends : [];
  return {
    ...withUnit(view, unit.id, { activated: true, hunkered: false, guarding: false, frozen: unit.frozen && opens }),
    phase: { ...phase, activation: opens ? { unit: unit.id, hasCast: false, hasLed: false, ordered } : null },
  };
}

function isDeed(
  event: Event,
): event is EventOf<'moved' | 'attack' | 'overrun' | 'spell' | 'waited' | 'led' | 'recovered'> {
  if (event.type === 'attack') return event.kind === 'shot' || event.kind === 'charge';
  if (event.type === 'moved') return ['advance', 'rush', 'charge'].includes(event.how);
  return ['overrun', 'spell', 'waited', 'led', 'recovered'].includes(event.type);
}

/** The side that is free to pick its next unit, if there is one. */
export function sideChoosing(state: State): Side | null {
  const { phase } = state;
  return phase.type === 'battle' && phase.agenda.length === 0 && choosesOrder(state, phase.turn) ? phase.turn : null;
}

/** The heroes that the host could bring back, as they would stand. */
export function fallenHeroes(state: State): Unit[] {
  if (state.phase.type !== 'battle') return [];
  return state.players
    .flatMap(forceOf)
    .filter(({ id }) => !findUnit(state, id))
    .map((hero) => standing(hero, freeSpotNear(state, MIDDLE)));
}
