import type { Dice } from '../../../engine/dice/dice.ts';
import { must, refuse } from '../../../engine/errors.ts';
import type { Log, Seat } from '../../../engine/game.ts';
import type { Content } from '../content/content.ts';
import type { ShopAction } from '../model/action.ts';
import type { Army } from '../model/army.ts';
import type { Event } from '../model/event.ts';
import { HORDE } from '../model/state.ts';
import type { Edge } from '../model/terrain.ts';
import type { Spell, Unit } from '../model/unit.ts';
import { callWave, clearWave, end, improveHeroes, mayPlayOn, muster } from '../rules/campaign.ts';
import { castSpell, fight, shoot } from '../rules/combat.ts';
import { rollEdge, standing } from '../rules/deployment.ts';
import { modelOf, trade } from '../rules/party.ts';
import { Play, playerAt } from '../rules/play.ts';
import { shootingRange } from '../rules/profile.ts';
import { beginActivation, beginBattle, testMorale } from '../rules/rounds.ts';
import { findUnit } from '../rules/targets.ts';
import { type Combatant, riskDanger } from '../rules/wounds.ts';
import { waveFor } from '../waves/draw.ts';
import { intoGroups, modelsOf, numbered } from '../waves/limits.ts';
import { type Campaign, isMoraleDue, sideOf } from './campaign.ts';

export interface Attack {
  type: 'attack';
  kind: 'shot' | 'charge' | Spell;
  unit: string;
  target: string;
  cover: boolean;
  /** Whoever the players have measured to be within 3" of the target, for Healer and Death Blow. */
  near: string[];
}

export type Step =
  /** A fresh draw, or an army built by hand. */
  | { type: 'redraw'; army?: Army }
  | { type: 'trade'; seat: Seat; action: Exclude<ShopAction, { type: 'leave-shop' }> }
  | { type: 'roll-edges' }
  | { type: 'choose-edge'; group: number; edge: Edge }
  | Attack
  | { type: 'danger' | 'tick' | 'hunker' | 'guard' | 'remove' | 'restore'; unit: string }
  | {
      type: 'mark';
      unit: string;
      markers: Partial<Pick<Unit, 'wounds' | 'stunned' | 'frozen' | 'hunkered' | 'guarding'>>;
    }
  | { type: 'end-round' | 'end-wave' | 'play-on' };

const NOWHERE = { x: 0, y: 0 };

/** A real table: the players say who is near whom. */
class Tabletop extends Play {
  huddle: readonly string[] = [];
  fallen: Unit[] = [];

  override near({ id }: Combatant): Combatant[] {
    if (!this.huddle.includes(id)) return [];
    return this.state.units.filter((other) => other.id !== id && this.huddle.includes(other.id));
  }

  override remove(unit: Combatant): void {
    this.fallen.push(this.unit(unit.id));
    super.remove(unit);
  }

  unit(id: string): Unit {
    return findUnit(this.state, id) ?? refuse('That unit is not on the table.');
  }
}

/** Changes the campaign in place, by the game's own rules. */
export function takeStep(campaign: Campaign, step: Step, content: Content, dice: Dice, log?: Log<Event>): void {
  const { game } = campaign;
  const table = new Tabletop(game, dice, log);
  table.fallen = campaign.fallen;
  if (game.phase.type !== phaseOf(step)) refuse('That cannot be done now.');
  switch (step.type) {
    case 'redraw':
      game.redraws++;
      callWave(game, game.limits.wave);
      if (step.army) muster(table, step.army);
      break;
    case 'trade':
      trade(table, playerAt(game, step.seat), step.action);
      break;
    case 'roll-edges':
      deploy(campaign, table);
      break;
    case 'choose-edge':
      must(campaign.groups[step.group], 'a group').edge = step.edge;
      break;
    case 'attack':
      attack(table, step);
      break;
    case 'danger':
      riskDanger(table, moving(table.unit(step.unit)));
      break;
    case 'hunker':
    case 'guard':
      wait(table, table.unit(step.unit), step.type);
      break;
    case 'tick':
      tick(table.unit(step.unit));
      break;
    case 'mark':
      Object.assign(table.unit(step.unit), step.markers);
      break;
    case 'remove':
      table.remove(table.unit(step.unit));
      break;
    case 'restore':
      game.units.push(...campaign.fallen.filter(({ id }) => id === step.unit));
      campaign.fallen = campaign.fallen.filter(({ id }) => id !== step.unit);
      break;
    case 'end-round':
      endRound(campaign, table);
      break;
    case 'end-wave':
      if (sideOf(campaign, 'heroes').length === 0) end(table, 'defeat');
      else if (sideOf(campaign, 'horde').length === 0) clearWave(table);
      else refuse('A wave ends only when one side is gone.');
      break;
    case 'play-on':
      if (!mayPlayOn(game)) refuse('Only a game that has just been won can go on.');
      improveHeroes(table);
      break;
  }
  if (!game.army) muster(new Play(game, dice, undefined), waveFor(game, content));
}

function phaseOf({ type }: Step): 'camp' | 'battle' | 'over' {
  if (type === 'play-on') return 'over';
  return type === 'redraw' || type === 'trade' || type === 'roll-edges' ? 'camp' : 'battle';
}

function deploy(campaign: Campaign, table: Tabletop): void {
  const { game } = campaign;
  const heroes = game.players.flatMap((player) =>
    player.heroes.map((hero) => standing(modelOf(hero, player), NOWHERE)),
  );
  const horde = numbered(modelsOf(must(game.army))).map((profile, index) =>
    standing({ ...profile, id: `e${index + 1}`, side: 'horde', seat: HORDE }, NOWHERE),
  );
  game.units = [...heroes, ...horde];
  campaign.fallen = [];
  campaign.groups = intoGroups(horde).map((group, index) => {
    const edge = rollEdge(table.dice, HORDE);
    table.log?.({ type: 'edge', group: index + 1, size: group.length, edge, chosen: false });
    return { units: group.map(({ id }) => id), edge };
  });
  beginBattle(new Play(game, table.dice, undefined));
}

/** Ticking a unit off spends its activation, which is what ends a stun, a freeze, a Hunker and a Guard. */
function tick(unit: Unit): void {
  if (unit.activated) unit.activated = false;
  else {
    beginActivation(unit);
    unit.stunned = false;
    unit.frozen = false;
  }
}

/** A unit on the move has begun its activation, so a stun that it meets on the way costs it the next one. */
function moving(unit: Unit): Unit {
  if (!unit.activated && !unit.stunned) tick(unit);
  return unit;
}

function wait({ log }: Tabletop, unit: Unit, how: 'hunker' | 'guard'): void {
  const fault = waitFault(unit, how);
  if (fault) refuse(fault);
  if (!unit.activated) tick(unit);
  unit.hunkered = how === 'hunker';
  unit.guarding = how === 'guard';
  log?.({ type: 'waited', unit: unit.id, how });
}

export function waitFault(unit: Unit, how: 'hunker' | 'guard'): string | null {
  if (unit.stunned) return `${unit.name} is stunned.`;
  return how === 'guard' && shootingRange(unit) === 0 ? `${unit.name} is no Shooter, so cannot Guard.` : null;
}

/** Whether the unit's next shot is the one that its Guard has saved. */
export function isOnGuard({ guarding, activated }: Unit): boolean {
  return guarding && activated;
}

function attack(table: Tabletop, { kind, cover, near, ...ids }: Attack): void {
  const [unit, target] = [table.unit(ids.unit), table.unit(ids.target)];
  if (unit.stunned) refuse(`${unit.name} is stunned.`);
  table.huddle = [target.id, ...near, ...(kind === 'charge' ? [unit.id] : [])];
  if (kind === 'fire' || kind === 'freeze') {
    castSpell(table, unit, target, kind, cover);
    return;
  }
  if (kind === 'shot' && isOnGuard(unit)) moving(target);
  if (!unit.activated) tick(unit);
  unit.guarding = false;
  if (kind === 'shot') shoot(table, unit, target, cover);
  else fight(table, unit, target);
}

function endRound(campaign: Campaign, table: Tabletop): void {
  const { game } = campaign;
  // An enemy that nobody ticked off has still had its turn.
  for (const unit of sideOf(campaign, 'horde')) if (!unit.activated) tick(unit);
  if (isMoraleDue(campaign)) {
    const { tester, held, routed } = testMorale(table.dice, sideOf(campaign, 'horde'));
    table.log?.({ type: 'morale', unit: tester?.id ?? null, held, routed: routed.map(({ id }) => id) });
    for (const unit of routed) table.remove(unit);
  }
  for (const unit of game.units) unit.activated = false;
  if (game.phase.type === 'battle') game.phase.round++;
}
