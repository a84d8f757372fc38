import type { Dice } from '../../../engine/dice/dice.ts';
import { must, refuse } from '../../../engine/errors.ts';
import { type Game, HOST, type Log, type Seat } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import { siegeCandidates } from '../bots/siege.ts';
import { waveFor } from '../bots/waves.ts';
import { type Battle, enemiesOf, HORDE, heroesOf, playerAt, sideOf } from '../model/state.ts';
import type { Content } from '../model/types.ts';
import { breakIfBeaten, postWard } from '../rules/assault.ts';
import { partyFaults, siegeFaults } from '../rules/faults.ts';
import { rules as board } from '../rules/game.ts';
import { checkArmy, muster } from '../rules/generate-wave.ts';
import { overrule, whyNotOverrule } from '../rules/host.ts';
import { trade } from '../rules/improve-heroes.ts';
import { forceOf } from '../rules/preparation.ts';
import { siegeDecision, siegeSeat, takeSiege } from '../rules/siege.ts';
import { clearWave, end, mayPlayOn, playOn } from '../rules/structure.ts';
import { beginDeployment, rollEdges, setDown } from '../rules/table-setup.ts';
import { maySetToken, setToken } from '../rules/tokens.ts';
import { beginBattle, holdsOpen } from '../rules/turn-structure.ts';
import { plunge } from './heights.ts';
import type { Action, Campaign, Companion } from './model.ts';
import {
  attack,
  crossDanger,
  finishRound,
  giveOrders,
  hunkerOrGuard,
  Tabletop,
  tick,
  untick,
  whyNotAttack,
} from './round.ts';

const NOWHERE = { x: 0, y: 0 };
const OF_THE_HORDE: readonly Action['type'][] = ['muster', 'herald', 'stock'];

export const rules: Game<Companion> = {
  setup(input, content, dice, log) {
    const terrain = { name: 'your own table', theme: 'village' as const, pieces: [] };
    return { ...board.setup({ ...input, terrain }, content, dice, log), groups: [], fallen: [], begun: [] };
  },
  // The horde's seat only draws the waves: the players move its miniatures.
  seats: (campaign) =>
    board.seats(campaign).map((seat) => (seat.id === HORDE ? { ...seat, role: 'automaton', computer: true } : seat)),
  toAct,
  decision,
  extras: (campaign, seat) => [
    ...(mayPlayOn(campaign) && (seat === HOST || isPlayer(campaign, seat)) ? [{ type: 'play-on' as const }] : []),
    ...(seat === HOST && !whyNotOverrule(campaign, 'enrol') ? [{ type: 'enrol' as const }] : []),
    ...(maySetToken(campaign, seat) ? [{ type: 'set-token' as const }] : []),
  ],
  candidates,
  apply,
  view: (campaign) => campaign,
  outcome: board.outcome,
  seatOf: board.seatOf,
};

function isPlayer({ players }: Campaign, seat: Seat): boolean {
  return players.some((player) => player.seat === seat);
}

function toAct(campaign: Campaign): Seat[] {
  const { phase, players, army } = campaign;
  if (phase.type === 'over') return [];
  const awaited = siegeSeat(campaign);
  if (!army) return [awaited ?? HORDE];
  // One player's wares are laid out while the others go on shopping.
  return [...players.map(({ seat }) => seat), ...(awaited ? [awaited] : [])];
}

/** It changes only with the round, so that what is tapped on two phones at once is all taken. */
function decision(campaign: Campaign, seat: Seat): Companion['decision'] | null {
  const { phase, limits } = campaign;
  if (!toAct(campaign).includes(seat)) return null;
  if (siegeSeat(campaign) === seat) return siegeDecision(campaign, seat);
  if (seat === HORDE) return { type: 'muster', limits: { ...limits } };
  return phase.type === 'battle'
    ? { type: 'round', wave: limits.wave, round: phase.round }
    : { type: 'camp', wave: limits.wave };
}

function candidates(campaign: Campaign, seat: Seat, content: Content): Action[] {
  const ofSiege = siegeDecision(campaign, seat);
  if (ofSiege) return siegeCandidates(campaign, ofSiege, content, { ground: false });
  const asked = decision(campaign, seat)?.type;
  if (asked === 'muster') return [{ type: 'muster', army: waveFor(campaign, content) }];
  if (asked !== 'round') return asked ? [{ type: 'roll-edges' }] : [];
  if (heroesOf(campaign).length === 0 || sideOf(campaign, 'horde').length === 0) return [{ type: 'end-wave' }];
  const charges = campaign.units
    .filter((unit) => !whyNotAttack(campaign, unit, 'charge'))
    .map((unit): Action => {
      const target = must(enemiesOf(campaign, unit)[0]).id;
      return { type: 'attack', kind: 'charge', unit: unit.id, target, screened: false, near: [] };
    });
  return [{ type: 'end-round' }, ...charges];
}

function apply(campaign: Campaign, seat: Seat, action: Action, dice: Dice, log?: Log<Companion['event']>): void {
  const table = new Tabletop(campaign, dice, log);
  const { phase } = campaign;
  if (action.type === 'set-token') setToken(campaign, seat, action, log, campaign.fallen);
  else if (action.type === 'play-on' || action.type === 'enrol' || action.type === 'recall') {
    if (seat !== HOST && !(action.type === 'play-on' && isPlayer(campaign, seat))) refuse('Only the host may do that.');
    if (action.type === 'play-on') playOn(table);
    else if (action.type === 'enrol') enrol(table, action);
    else recall(campaign, action, dice, log);
  } else if (!toAct(campaign).includes(seat) || (seat === HORDE) !== OF_THE_HORDE.includes(action.type)) {
    refuse('This seat cannot do that now.');
  } else if (phase.type === 'battle') {
    inBattle(table, phase, action);
    // Units are brought back one at a time, and the first must not flee before the second is there.
    if (campaign.phase === phase && action.type !== 'bring-back' && heroesOf(campaign).length > 0) breakIfBeaten(table);
    holdsOpen(campaign, phase);
  } else inCamp(table, seat, action);
}

/** Heroes who have been replaced cannot be brought back. */
function enrol(table: Tabletop, action: Extract<Action, { type: 'enrol' }>): void {
  overrule(table, action);
  table.state.fallen = table.state.fallen.filter(({ seat }) => seat !== action.replacing);
}

function inCamp(table: Tabletop, seat: Seat, action: Action): void {
  const { state, log } = table;
  if (state.siege && !state.army && !['enter', 'herald', 'choose-wave', 'redraw'].includes(action.type))
    refuse('The next wave has not been chosen.');
  switch (action.type) {
    case 'muster':
      if (state.siege) refuse('The waves of a Siege cannot be built by hand.');
      muster(table, action.army);
      break;
    case 'enter':
    case 'herald':
    case 'choose-wave':
    case 'stock':
    case 'reroll':
      takeSiege(table, seat, action);
      break;
    case 'redraw':
      overrule(table, action);
      break;
    case 'buy':
    case 'sell':
    case 'recruit':
      trade(table, playerAt(state, seat), action);
      break;
    case 'roll-edges':
      beginDeployment(state);
      Object.assign(state, { groups: rollEdges(table, must(state.army)), fallen: [], begun: [] });
      for (const model of state.reserve) setDown(state, model, { ...NOWHERE });
      log?.({ type: 'placed', units: copy(state.units), already: true });
      postWard(table);
      beginBattle(table);
      break;
    default:
      refuse('That can be done only during a wave.');
  }
}

function inBattle(table: Tabletop, battle: Battle, action: Action): void {
  const { state, log } = table;
  switch (action.type) {
    case 'choose-edge': {
      const group = state.groups[action.group] ?? refuse('There is no such group.');
      group.edge = action.edge;
      log?.({ type: 'edge', group: action.group + 1, size: group.units.length, edge: group.edge, chosen: true });
      break;
    }
    case 'attack':
      attack(table, battle, action);
      break;
    case 'lead':
      giveOrders(table, battle, table.unit(action.unit), action.friends);
      break;
    case 'danger':
      crossDanger(table, battle, table.unit(action.unit));
      break;
    case 'plunge':
      plunge(table, battle, action);
      break;
    case 'hunker':
    case 'guard':
      hunkerOrGuard(table, battle, table.unit(action.unit), action.type);
      break;
    case 'tick':
      if (action.acted) tick(table, battle, table.unit(action.unit));
      else untick(table, table.unit(action.unit));
      break;
    // Players who roll an attack without the page enter what came of it, which ends a lull all the same.
    case 'mark': {
      const unit = Object.assign(table.unit(action.unit), copy(action.markers));
      table.noteAttack();
      log?.({ type: 'corrected', unit: copy(unit), changes: action.markers });
      break;
    }
    case 'remove':
      table.remove(table.unit(action.unit));
      table.noteAttack();
      log?.({ type: 'killed', unit: action.unit });
      break;
    case 'bring-back': {
      const unit = state.fallen.find(({ id }) => id === action.unit) ?? refuse('That unit has not fallen.');
      state.fallen = state.fallen.filter((other) => other !== unit);
      state.units.push(unit);
      log?.({ type: 'placed', units: [copy(unit)], already: true });
      break;
    }
    case 'end-round':
      finishRound(table, battle);
      break;
    case 'end-wave':
      if (heroesOf(state).length === 0) end(table, 'defeat');
      else if (sideOf(state, 'horde').length === 0) clearWave(table);
      else refuse('A wave ends only when one side is gone.');
      break;
    default:
      refuse('That can be done only between waves.');
  }
}

function recall(
  campaign: Campaign,
  { campaign: then, report }: Extract<Action, { type: 'recall' }>,
  dice: Dice,
  log: Log<Companion['event']> | undefined,
): void {
  const [fault] = faults(then);
  if (fault) refuse(fault);
  Object.assign(campaign, then);
  const heroes = then.players.flatMap(forceOf);
  const seats = heroes.toReversed().map((hero) => ({ ...hero, id: hero.seat }));
  log?.({
    type: 'named',
    names: [...heroes, ...seats, ...then.units, ...then.fallen].map(({ id, name, side }) => ({ id, name, side })),
  });
  for (const { text, rolls } of report) {
    for (const { count, need, purpose, roller } of rolls) {
      if (need === undefined) dice.face(purpose, roller);
      else dice.successes(count, need, purpose, roller);
    }
    log?.({ type: 'recalled', text });
  }
}

export function faults(campaign: Campaign): string[] {
  const { units, fallen, army, phase, limits, prices } = campaign;
  const named = phase.type === 'battle' && phase.activation ? phase.activation.ordered : [];
  return [
    ...partyFaults({ ...campaign, units: [...units, ...fallen] }),
    ...siegeFaults({ ...campaign, units: [...units, ...fallen] }),
    ...(army ? checkArmy(army, limits, prices).objections : []),
    !army && phase.type !== 'camp' && 'No wave has been drawn.',
    phase.type === 'deployment' && 'The wave is half set up.',
    named.some((id) => !units.some((unit) => unit.id === id)) && 'A unit that is not on the table has an extra action.',
  ].filter((finding) => typeof finding === 'string');
}
