import { refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { type ActionOf, type Cast, endOf, type UnitAction } from '../model/action.ts';
import type { Ready } from '../model/decision.ts';
import { INCH, within } from '../model/measure.ts';
import {
  type Activation,
  type Battle,
  enemiesOf,
  type Field,
  findUnit,
  nearestFirst,
  type State,
  type Task,
  unitOf,
} from '../model/state.ts';
import type { Point } from '../model/terrain.ts';
import { has, type Unit } from '../model/unit.ts';
import { castSpell, shoot } from './attacks.ts';
import { inSights } from './geometry/sight.ts';
import type { GameInPlay } from './in-play.ts';
import { melee, part, push, step } from './melee.ts';
import { whyNotMove } from './movement.ts';
import { volley } from './pushing.ts';
import { hasCover, SPELL_RANGE, whyNotCastAt, whyNotShoot } from './shooting.ts';
import { beginActivation, choosesOrder, isDue } from './turn-structure.ts';
import { shootingRange } from './units.ts';
import { moveTask, walk } from './walk.ts';

export const LEADER_RANGE = 6 * INCH;
const LEADER_DICE = 3;
const LEADS_ON = 4;

export function activate(play: GameInPlay, battle: Battle, seat: Seat, deed: Deed): void {
  const whyNot = whyNotAct(play.state, deed);
  if (whyNot) refuse(whyNot);
  const unit = unitOf(play.state, deed.unit);
  if (unit.seat !== seat) refuse(`${unit.name} is not yours to move.`);

  const activation = openActivation(battle, unit);
  if (deed.type === 'lead') lead(play, activation, unit, deed.friends);
  else if (deed.type === 'cast') {
    activation.hasCast = true;
    battle.agenda = cast(play, unit, deed);
  } else {
    spendAction(battle, unit);
    battle.agenda = tasksOf(play, unit, deed);
    if (deed.cast)
      battle.agenda.push({ type: 'cast', unit: unit.id, spell: deed.cast.spell, target: deed.cast.target });
  }
}

/** The activation in which this unit acts: its own, begun now, unless one is open already. */
export function openActivation(battle: Battle, unit: Unit): Activation {
  if (!battle.activation) beginActivation(unit);
  battle.activation ??= { unit: unit.id, hasCast: false, hasLed: false, ordered: [] };
  return battle.activation;
}

/** A unit's own action ends its activation, and with it a Freeze. A friend's uses up the Leader's order. */
export function spendAction(battle: Battle, unit: Unit): void {
  const { activation } = battle;
  if (activation?.unit === unit.id) {
    battle.activation = null;
    unit.frozen = false;
  } else if (activation) activation.ordered = activation.ordered.filter((id) => id !== unit.id);
}

export function wait({ log }: GameInPlay, unit: Unit, how: 'hunker' | 'guard'): void {
  unit[how === 'hunker' ? 'hunkered' : 'guarding'] = true;
  log?.({ type: 'waited', unit: unit.id, how });
}

/** The extra actions go to `friends` in order, or without the list to the nearest. */
export function lead(
  play: GameInPlay,
  activation: Activation,
  leader: Unit,
  friends: readonly string[] | undefined,
): void {
  const preferred = friends ?? nearestFirst(leader, followersOf(play.state, leader)).map(({ id }) => id);
  activation.hasLed = true;
  activation.ordered = preferred.slice(0, play.dice.successes(LEADER_DICE, LEADS_ON, 'leader', leader.id));
  play.log?.({ type: 'led', unit: leader.id, friends: [...activation.ordered] });
}

function tasksOf(play: GameInPlay, unit: Unit, action: UnitAction): Task[] {
  const shot = (target: string | undefined): Task[] =>
    target === undefined ? [] : [{ type: 'shoot', unit: unit.id, target }];
  switch (action.type) {
    case 'advance':
      return [moveTask(unit, 'advance', action.path), ...shot(action.target)];
    case 'rush':
      return [moveTask(unit, 'rush', action.path)];
    case 'charge': {
      const { path, target, after } = action;
      return [
        moveTask(unit, 'charge', path),
        { type: 'melee', unit: unit.id, target, route: [unit.at, ...path], ...(after && { after }) },
      ];
    }
    case 'hold':
      if (action.target === undefined && !action.cast) play.log?.({ type: 'waited', unit: unit.id, how: 'hold' });
      return shot(action.target);
    case 'hunker':
    case 'guard':
      wait(play, unit, action.type);
      return [];
  }
}

/** Works through what is left of an action. It stops early only at a task that has a question for someone. */
export function runAgenda(play: GameInPlay, battle: Battle): void {
  for (let task = battle.agenda.shift(); task; task = battle.agenda.shift()) {
    const unit = findUnit(play.state, task.unit);
    if (!unit || play.state.units.every(({ side }) => side === unit.side)) continue;
    const next = perform(play, battle, task, unit);
    if (next === 'ask') {
      battle.agenda.unshift(task);
      return;
    }
    battle.agenda.unshift(...next);
  }
}

/** Returns the tasks that come of this one. */
function perform(play: GameInPlay, battle: Battle, task: Task, unit: Unit): Task[] | 'ask' {
  switch (task.type) {
    case 'move':
      return walk(play, battle, task, unit);
    case 'melee':
      return melee(play, task, unit);
    case 'push':
      return push(play, task, unit);
    case 'part':
      return part(play, task, unit);
    case 'step':
      return step(play, unit);
    case 'shoot': {
      // A move that was cut short may have left the target out of range.
      const target = findUnit(play.state, task.target);
      if (!target || unit.stunned || whyNotShoot(play.state, unit, target)) return [];
      return volley(play, unit, target, () => shoot(play, unit, target, hasCover(play.state, unit.at, target)));
    }
    case 'cast':
      return unit.stunned ? [] : cast(play, unit, task);
  }
}

function cast(play: GameInPlay, wizard: Unit, { spell, target: id }: Cast): Task[] {
  const { state } = play;
  const open = enemiesOf(state, wizard).filter(({ at }) => inSights(state.terrain, wizard.at, at, SPELL_RANGE[spell]));
  const target = open.find((enemy) => enemy.id === id) ?? nearestFirst(wizard, open)[0];
  if (!target) return [];
  return volley(play, wizard, target, () => castSpell(play, wizard, target, spell, hasCover(state, wizard.at, target)));
}

/** The friends that a Leader could give an extra action. */
export function followersOf(field: Field, leader: Unit): Unit[] {
  if (!has(leader, 'Leader')) return [];
  return field.units.filter(
    (other) =>
      other !== leader &&
      other.side === leader.side &&
      !other.stunned &&
      !other.ward &&
      within(leader.at, other.at, LEADER_RANGE),
  );
}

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
export function readiness(state: State, { activation }: Pick<Battle, 'activation'>, unit: Unit): Ready {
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
export function whyNotAct(state: State, deed: Deed): string | null {
  const { phase } = state;
  const unit = findUnit(state, deed.unit);
  if (!unit) return 'That unit is not on the table.';
  if (phase.type !== 'battle' || !actors(state, phase).includes(unit)) {
    return unit.activated ? `${unit.name} has already acted this round.` : `It is not the turn of ${unit.name}.`;
  }
  const ready = readiness(state, phase, unit);
  if (deed.type === 'lead') return whyNotLead(unit, ready, deed.friends ?? []);
  if (deed.type === 'cast') return whyNotCast(state, unit, ready, deed, unit.at);
  const end = endOf(deed, unit.at);
  return (
    whyNotAction(state, unit, ready, deed, end) ?? (deed.cast ? whyNotCast(state, unit, ready, deed.cast, end) : null)
  );
}

export function whyNotLead(unit: Unit, { mayLead }: Ready, friends: readonly string[]): string | null {
  if (!has(unit, 'Leader')) return `${unit.name} is no Leader.`;
  if (mayLead.length === 0) return `${unit.name} can give no orders now.`;
  if (new Set(friends).size < friends.length) return 'A friend gets one extra action at most.';
  return friends.every((id) => mayLead.includes(id)) ? null : 'A Leader reaches only unstunned friends within 6".';
}

function whyNotCast(field: Field, unit: Unit, ready: Ready, cast: Cast, from: Point): string | null {
  const target = findUnit(field, cast.target);
  if (!target) return GONE;
  const whyNot = whyNotCastAt(field, unit, cast.spell, target, from);
  return whyNot ?? (ready.mayCast ? null : 'A Wizard casts once in an activation, and never in an extra action.');
}

function whyNotAction(field: Field, unit: Unit, ready: Ready, action: UnitAction, end: Point): string | null {
  switch (action.type) {
    case 'hold':
      return whyNotAim(field, unit, action.target, end);
    case 'advance':
    case 'rush': {
      if (action.path.length === 0) return 'A move needs a path. Hold to stay put.';
      const target = action.type === 'advance' ? action.target : undefined;
      return whyNotMove(field, unit, action.type, action.path) ?? whyNotAim(field, unit, target, end);
    }
    case 'charge':
      return whyNotCharge(field, unit, action, end);
    case 'hunker':
    case 'guard':
      if (!ready.mayWait) return 'The horde may Hunker and Guard only when a person runs it.';
      return action.type === 'guard' ? whyNotGuard(unit) : null;
  }
}

export function whyNotGuard(unit: Unit): string | null {
  return shootingRange(unit) === 0 ? `${unit.name} is no Shooter, so cannot Guard.` : null;
}

function whyNotAim(field: Field, unit: Unit, id: string | undefined, from: Point): string | null {
  if (id === undefined) return null;
  const target = findUnit(field, id);
  return target ? whyNotShoot(field, unit, target, from) : GONE;
}

function whyNotCharge(
  field: Field,
  unit: Unit,
  { path, after, target: id }: ActionOf<'charge'>,
  end: Point,
): string | null {
  const target = findUnit(field, id);
  if (!target) return GONE;
  if (target.side === unit.side) return `${target.name} is a friend.`;
  const whyNot = whyNotMove(field, unit, 'charge', path, target);
  if (whyNot || !after?.length) return whyNot;
  const later = whyNotMove(afterMelee(field, unit, target), { ...unit, at: end }, 'step', after);
  return later && `After the melee: ${later}`;
}

/** The table on which a charger plans its 3" move. Only Hit & Run makes it with the target still there. */
function afterMelee(field: Field, charger: Unit, target: Unit): Field {
  const units = has(charger, 'Hit & Run') ? field.units : field.units.filter(({ id }) => id !== target.id);
  return { terrain: field.terrain, units, closingIn: field.closingIn };
}
