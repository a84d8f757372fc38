import { refuse } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { inSights } from '../geometry/sight.ts';
import type { Cast, UnitAction } from '../model/action.ts';
import type { Activation, Battle, Task } from '../model/state.ts';
import type { Unit } from '../model/unit.ts';
import { castSpell, shoot } from './combat.ts';
import { actionFault, type Deed } from './legality.ts';
import { melee, part, push, step } from './melee.ts';
import type { Play } from './play.ts';
import { beginActivation } from './rounds.ts';
import { enemiesOf, findUnit, followersOf, hasCover, nearestFirst, SPELL_RANGE, shotFault, unitOf } from './targets.ts';
import { moveTask, walk } from './walk.ts';

const LEADER_DICE = 3;
const LEADS_ON = 4;

export function activate(play: Play, battle: Battle, seat: Seat, deed: Deed): void {
  const fault = actionFault(play.state, deed);
  if (fault) refuse(fault);
  const unit = unitOf(play.state, deed.unit);
  if (unit.seat !== seat) refuse(`${unit.name} is not yours to move.`);

  if (!battle.activation) beginActivation(unit);
  const activation = battle.activation ?? { unit: unit.id, hasCast: false, hasLed: false, ordered: [] };
  battle.activation = activation;
  if (deed.type === 'lead') lead(play, activation, unit, deed.friends);
  else if (deed.type === 'cast') {
    activation.hasCast = true;
    cast(play, unit, deed);
  } else {
    if (activation.unit === unit.id) {
      battle.activation = null;
      unit.frozen = false;
    } else activation.ordered = activation.ordered.filter((id) => id !== unit.id);
    battle.agenda = tasksOf(play, unit, deed);
    if (deed.cast)
      battle.agenda.push({ type: 'cast', unit: unit.id, spell: deed.cast.spell, target: deed.cast.target });
  }
}

/** The extra actions go to `friends` in order, or without the list to the nearest. */
export function lead(play: Play, activation: Activation, leader: Unit, friends: readonly string[] | undefined): void {
  const preferred = friends ?? nearestFirst(leader, followersOf(play.state, leader)).map(({ id }) => id);
  activation.hasLed = true;
  activation.ordered = preferred.slice(0, play.dice.successes(LEADER_DICE, LEADS_ON, 'leader', leader.id));
  play.log?.({ type: 'led', unit: leader.id, friends: [...activation.ordered] });
}

function tasksOf({ log }: Play, unit: Unit, action: UnitAction): Task[] {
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
      if (action.target === undefined && !action.cast) log?.({ type: 'waited', unit: unit.id, how: 'hold' });
      return shot(action.target);
    case 'hunker':
    case 'guard':
      unit[action.type === 'hunker' ? 'hunkered' : 'guarding'] = true;
      log?.({ type: 'waited', unit: unit.id, how: action.type });
      return [];
  }
}

/** Works through what is left of an action. It stops early only at a task that has a question for someone. */
export function runAgenda(play: Play, battle: Battle): void {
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
function perform(play: Play, battle: Battle, task: Task, unit: Unit): Task[] | 'ask' {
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
      if (!target || unit.stunned || shotFault(play.state, unit, target)) return [];
      play.noteAttack();
      shoot(play, unit, target, hasCover(play.state, unit.at, target));
      return [];
    }
    case 'cast':
      if (!unit.stunned) cast(play, unit, task);
      return [];
  }
}

function cast(play: Play, wizard: Unit, { spell, target: id }: Cast): void {
  const { state } = play;
  const open = enemiesOf(state, wizard).filter(({ at }) => inSights(state.terrain, wizard.at, at, SPELL_RANGE[spell]));
  const target = open.find((enemy) => enemy.id === id) ?? nearestFirst(wizard, open)[0];
  if (!target) return;
  play.noteAttack();
  castSpell(play, wizard, target, spell, hasCover(state, wizard.at, target));
}
