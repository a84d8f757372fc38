import { pathLength } from '../../../games/last-stand/geometry/measure.ts';
import type { Event } from '../../../games/last-stand/model/event.ts';
import type { State } from '../../../games/last-stand/model/state.ts';
import type { Unit } from '../../../games/last-stand/model/unit.ts';
import type { Sound } from '../../kit/sound.ts';

const MS: Partial<Record<Event['type'], number>> = {
  turn: 350,
  edge: 520,
  placed: 260,
  attack: 750,
  spell: 600,
  overrun: 450,
  intimidation: 500,
  wounded: 600,
  rescue: 650,
  killed: 450,
  freeze: 450,
  danger: 450,
  waited: 250,
  recovered: 380,
  led: 650,
  push: 450,
  morale: 1200,
  cleared: 1100,
  ended: 700,
};

/** A horde larger than this hurries, so that its turn is never a long wait. */
const CROWD = 6;

export function duration(event: Event, view: State): number {
  const haste = Math.max(0.15, Math.min(1, Math.sqrt(CROWD / (view.units.length || 1))));
  if (event.type === 'moved') return (130 + Math.min(450, pathLength(event.from, event.path) * 0.26)) * haste;
  return (MS[event.type] ?? 0) * (event.type === 'attack' ? Math.sqrt(haste) : 1);
}

/** What an event visibly does to the table. */
export function advance(view: State, event: Event): State {
  const changed = (id: string, changes: Partial<Unit>): State => ({
    ...view,
    units: view.units.map((unit) => (unit.id === id ? { ...unit, ...changes } : unit)),
  });
  const without = (ids: readonly string[]): Unit[] => view.units.filter(({ id }) => !ids.includes(id));
  switch (event.type) {
    case 'moved':
      return changed(event.unit, { at: event.path.at(-1) ?? event.from });
    case 'wounded':
      return changed(event.unit, { wounds: event.wounds, ...(event.result === 'stunned' && { stunned: true }) });
    case 'rescue':
      return event.saved ? changed(event.unit, { stunned: true }) : view;
    case 'freeze':
      return changed(event.unit, { frozen: event.frozen });
    case 'waited':
      return changed(event.unit, { hunkered: event.how === 'hunker', guarding: event.how === 'guard' });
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
      const fresh = { queue: [], activation: null, agenda: [], hordeSize: 0, quietRounds: 0, attacked: false };
      const battle = view.phase.type === 'battle' ? view.phase : fresh;
      return { ...view, phase: { ...battle, type: 'battle', round: event.round, turn: event.side } };
    }
    default:
      return view;
  }
}

export function soundOf(event: Event): Sound | null {
  switch (event.type) {
    case 'attack':
      if (event.kind === 'shot' || event.kind === 'guard') return 'shot';
      return event.result === 'armored' ? 'block' : 'swing';
    case 'spell':
      return 'power';
    case 'wounded':
      return 'hit';
    case 'killed':
      return 'fall';
    case 'moved':
      return 'step';
    case 'edge':
    case 'morale':
      return 'dice';
    case 'cleared':
      return 'gong';
    case 'ended':
      return event.end === 'victory' ? 'win' : 'lose';
    default:
      return null;
  }
}

/** The units that an event is about, the one that it happens to first. */
export function unitsIn(event: Event): string[] {
  const ids = ['target' in event && event.type !== 'moved' ? event.target : null, 'unit' in event ? event.unit : null];
  return ids.filter((id) => typeof id === 'string');
}
