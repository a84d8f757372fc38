import { refuse } from '../../../engine/errors.ts';
import { listed } from '../../../engine/text/words.ts';
import { type Battle, findUnit, sideOf, unitOf } from '../model/state.ts';
import { has, type Unit } from '../model/unit.ts';
import {
  actors,
  lead,
  openActivation,
  readiness,
  spendAction,
  wait,
  whyNotGuard,
  whyNotLead,
} from '../rules/activation.ts';
import { castSpell, shoot } from '../rules/attacks.ts';
import { GameInPlay } from '../rules/in-play.ts';
import { clash } from '../rules/melee.ts';
import { volley } from '../rules/pushing.ts';
import { endRound, recover } from '../rules/turn-structure.ts';
import { shootingRange } from '../rules/units.ts';
import { type Combatant, riskDanger } from '../rules/wounds.ts';
import type { Attack, Campaign } from './model.ts';

/** A real table: the players say who is near whom, and the fallen are kept at its side. */
export class Tabletop extends GameInPlay {
  declare readonly state: Campaign;
  override readonly hasPositions = false;
  /** Those who are within 3" of each other in the attack that is being made. */
  huddle: readonly string[] = [];

  override near({ id }: Combatant): Combatant[] {
    if (!this.huddle.includes(id)) return [];
    return this.state.units.filter((other) => other.id !== id && this.huddle.includes(other.id));
  }

  override remove(unit: Combatant): void {
    this.state.fallen.push(this.unit(unit.id));
    super.remove(unit);
  }

  unit(id: string): Unit {
    return findUnit(this.state, id) ?? refuse('That unit is not on the table.');
  }
}

function activationIn({ phase }: Campaign): Battle['activation'] {
  return phase.type === 'battle' ? phase.activation : null;
}

export function hasExtraAction(campaign: Campaign, unit: Unit): boolean {
  return activationIn(campaign)?.ordered.includes(unit.id) === true;
}

export function hasActed(campaign: Campaign, unit: Unit): boolean {
  const inHand = !unit.stunned && activationIn(campaign)?.unit === unit.id;
  return unit.activated && !inHand && !hasExtraAction(campaign, unit);
}

/** Units are ticked off in any order, except that a Leader's extra actions come at once. */
function whyNotTick(campaign: Campaign, unit: Unit): string | null {
  const { phase } = campaign;
  if (hasActed(campaign, unit)) return `${unit.name} has already acted this round.`;
  if (phase.type !== 'battle' || !phase.activation?.ordered.length || hasExtraAction(campaign, unit)) return null;
  return `First comes the extra action of ${listed(actors(campaign, phase).map(({ name }) => name))}.`;
}

function whyNotAct(campaign: Campaign, unit: Unit): string | null {
  return unit.stunned ? `${unit.name} is stunned.` : whyNotTick(campaign, unit);
}

/** Begins or goes on with the unit's activation. Whoever was in the middle of one has had it. */
function activate({ state }: Tabletop, battle: Battle, unit: Unit): NonNullable<Battle['activation']> {
  if (!unit.activated && !hasExtraAction(state, unit)) {
    const { id, stunned, frozen, hunkered, guarding } = unit;
    const last = battle.activation && findUnit(state, battle.activation.unit);
    if (last) spendAction(battle, last);
    battle.activation = null;
    state.begun.push({ unit: id, before: { stunned, frozen, hunkered, guarding }, hasCast: false });
  }
  return openActivation(battle, unit);
}

function check(whyNot: string | null): void {
  if (whyNot) refuse(whyNot);
}

export function tick(table: Tabletop, battle: Battle, unit: Unit): void {
  check(whyNotTick(table.state, unit));
  activate(table, battle, unit);
  if (unit.stunned) recover(table, unit);
  spendAction(battle, unit);
}

/** The markers that the activation ended come back. */
export function untick({ state }: Tabletop, unit: Unit): void {
  if (!hasActed(state, unit)) refuse(`${unit.name} has not acted yet.`);
  const before = state.begun.find((begun) => begun.unit === unit.id)?.before;
  state.begun = state.begun.filter((begun) => begun.unit !== unit.id);
  const { stunned, frozen } = unit;
  Object.assign(unit, before, { activated: false });
  unit.stunned ||= stunned;
  unit.frozen ||= frozen;
}

/** A unit on the move has begun its activation, so a stun that it meets on the way costs it the next one. */
export function setOff(table: Tabletop, battle: Battle, unit: Unit): Unit {
  if (!whyNotAct(table.state, unit)) activate(table, battle, unit);
  return unit;
}

export function crossDanger(table: Tabletop, battle: Battle, unit: Unit): void {
  riskDanger(table, setOff(table, battle, unit));
}

export function whyNotWait(campaign: Campaign, unit: Unit, how: 'hunker' | 'guard'): string | null {
  return whyNotAct(campaign, unit) ?? (how === 'guard' ? whyNotGuard(unit) : null);
}

export function hunkerOrGuard(table: Tabletop, battle: Battle, unit: Unit, how: 'hunker' | 'guard'): void {
  check(whyNotWait(table.state, unit, how));
  tick(table, battle, unit);
  wait(table, unit, how);
}

/** `friends` are those that the players have measured to be in reach. */
export function whyNotOrder(campaign: Campaign, leader: Unit, friends: readonly string[] = []): string | null {
  return whyNotAct(campaign, leader) ?? whyNotLead(leader, readinessOf(campaign, leader), friends);
}

export function giveOrders(table: Tabletop, battle: Battle, leader: Unit, friends: readonly string[] = []): void {
  check(whyNotOrder(table.state, leader, friends));
  lead(table, activate(table, battle, leader), leader, friends);
}

/** As it would be once the unit is activated. */
function readinessOf(campaign: Campaign, unit: Unit): ReturnType<typeof readiness> {
  const activation = activationIn(campaign);
  const inIt = activation?.unit === unit.id || hasExtraAction(campaign, unit);
  return readiness(campaign, { activation: inIt ? activation : null }, unit);
}

/** Whether this is the shot that a Guard has saved, which comes in the enemy's turn and always finds cover. */
function isGuardShot(campaign: Campaign, unit: Unit, kind: Attack['kind']): boolean {
  return kind === 'shot' && unit.guarding && !unit.stunned && hasActed(campaign, unit);
}

export function findsCover(campaign: Campaign, { kind, screened, uphill = false, ...ids }: Attack): boolean {
  const target = unitOf(campaign, ids.target);
  const sheltered = screened || uphill || target.hunkered || has(target, 'Camouflaged');
  return kind !== 'charge' && (sheltered || isGuardShot(campaign, unitOf(campaign, ids.unit), kind));
}

export function whyNotAttack(campaign: Campaign, unit: Unit, kind: Attack['kind']): string | null {
  if (kind === 'charge')
    return whyNotAct(campaign, unit) ?? (unit.frozen ? `${unit.name} is frozen, and cannot move.` : null);
  if (kind === 'shot') {
    if (shootingRange(unit) === 0) return `${unit.name} is no Shooter.`;
    return isGuardShot(campaign, unit, kind) ? null : whyNotAct(campaign, unit);
  }
  if (!has(unit, 'Wizard')) return `${unit.name} is no Wizard.`;
  // The spell may follow the action, until another unit begins.
  const last = campaign.begun.at(-1);
  const inHand = last?.unit === unit.id && !unit.stunned;
  if ((inHand && last.hasCast) || !readinessOf(campaign, unit).mayCast)
    return 'A Wizard casts once in an activation, and never in an extra action.';
  return inHand && !activationIn(campaign) ? null : whyNotAct(campaign, unit);
}

export function attack(table: Tabletop, battle: Battle, action: Attack): void {
  const { state } = table;
  const { kind, near } = action;
  const [unit, target] = [table.unit(action.unit), table.unit(action.target)];
  check(target.side === unit.side ? `${target.name} is a friend.` : whyNotAttack(state, unit, kind));
  const cover = findsCover(state, action);
  table.huddle = [target.id, ...near, ...(kind === 'charge' ? [unit.id] : [])];

  if (kind === 'fire' || kind === 'freeze') {
    if (!hasActed(state, unit)) activate(table, battle, unit).hasCast = true;
    for (const begun of state.begun) begun.hasCast ||= begun.unit === unit.id;
    volley(table, unit, target, () => castSpell(table, unit, target, kind, cover));
  } else if (isGuardShot(state, unit, kind)) {
    unit.guarding = false;
    setOff(table, battle, target);
    volley(table, unit, target, () => shoot(table, unit, target, cover, 'guard'));
  } else {
    tick(table, battle, unit);
    if (kind === 'shot') volley(table, unit, target, () => shoot(table, unit, target, cover));
    else clash(table, unit, target);
  }
}

export function finishRound(table: Tabletop, battle: Battle): void {
  const { state } = table;
  // A unit that nobody ticked off has still had its turn, though a hero's came before any stun that it has now.
  if (battle.activation) battle.activation.ordered = [];
  for (const unit of state.units) {
    if (!hasActed(state, unit) && !(unit.stunned && unit.side === 'heroes')) tick(table, battle, unit);
  }
  battle.activation = null;
  endRound(table, battle);
  if (sideOf(state, 'horde').length === 0) return;
  state.begun = [];
  // A stunned hero has nothing to decide, so the new round begins with it getting up.
  for (const hero of sideOf(state, 'heroes')) if (hero.stunned) tick(table, battle, hero);
}
