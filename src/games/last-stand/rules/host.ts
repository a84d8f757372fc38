import { refuse } from '../../../engine/errors.ts';
import { copy } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/text/words.ts';
import { BASE } from '../geometry/measure.ts';
import { describeTrap, findTrap } from '../geometry/traps.ts';
import type { ActionOf, HostAction } from '../model/action.ts';
import { type Army, MAX_WAVE } from '../model/army.ts';
import { type Entrant, MAX_PLAYERS } from '../model/input.ts';
import type { State } from '../model/state.ts';
import { checkArmy, waveLimits } from '../waves/limits.ts';
import { callWave, makeCamp, muster } from './campaign.ts';
import { standing } from './deployment.ts';
import { spotFault } from './movement.ts';
import { entrantFault, forceOf, join, modelOf } from './party.ts';
import type { Play } from './play.ts';
import { has, profileFault, SHOOTER_RULES, shootingRange } from './profile.ts';
import { findUnit } from './targets.ts';

export const HOST_ACTIONS = [
  'correct',
  'remove',
  'set-points',
  'redraw',
  'go-to-wave',
  'set-rules',
  'set-terrain',
  'enrol',
] as const;

/** Why the host cannot do this kind of thing now, or null. */
export function hostFault({ phase, units, players }: State, type: HostAction['type']): string | null {
  const midAction = phase.type === 'battle' && phase.agenda.length > 0;
  switch (type) {
    case 'correct':
    case 'remove':
      if (midAction) return 'An action is half done. Answer its question first.';
      if (phase.type === 'battle' || (type === 'correct' && phase.type === 'deployment')) return null;
      return 'Units can be changed only while a wave is on the table.';
    case 'set-terrain':
      return units.length > 0 ? 'The terrain can change only while no unit is on the table.' : null;
    case 'enrol':
      return players.length >= MAX_PLAYERS ? `A party has at most ${MAX_PLAYERS} players.` : null;
    case 'set-points':
    case 'redraw':
    case 'go-to-wave':
    case 'set-rules':
      return null;
  }
}

export function overrule(play: Play, action: HostAction): void {
  const { state, log } = play;
  const fault = hostFault(state, action.type);
  if (fault) refuse(fault);
  switch (action.type) {
    case 'correct':
      correct(play, action);
      break;
    case 'remove':
      play.remove(findUnit(state, action.unit) ?? refuse('That unit is not on the table.'));
      log?.({ type: 'removed', unit: action.unit });
      break;
    case 'set-points': {
      const player = state.players.find(({ seat }) => seat === action.seat) ?? refuse('No player has that seat.');
      player.points = action.points;
      log?.({ type: 'points-set', seat: player.seat, points: player.points });
      break;
    }
    case 'redraw':
      redraw(play, action.army);
      break;
    case 'go-to-wave':
      log?.({ type: 'wave-set', wave: action.wave });
      makeCamp(state, action.wave, true);
      break;
    case 'set-rules':
      state.settings = { ...action.settings };
      state.difficulty = action.difficulty;
      log?.({ type: 'rules-set', settings: action.settings, difficulty: action.difficulty });
      break;
    case 'set-terrain': {
      const trap = findTrap(action.terrain);
      if (trap) refuse(`This table cannot be played on: ${describeTrap(trap)}.`);
      state.terrain = copy(action.terrain);
      log?.({ type: 'terrain-set', table: state.terrain.name });
      break;
    }
    case 'enrol':
      enrol(play, action.player);
      break;
  }
}

function correct({ state, log }: Play, { unit: id, changes }: ActionOf<'correct'>): void {
  const player = state.players.find(({ heroes }) => heroes.some((hero) => hero.id === id));
  const hero = player?.heroes.find((other) => other.id === id);
  const fallen =
    player && hero && changes.at && state.phase.type === 'battle' && standing(modelOf(hero, player), changes.at);
  const before = findUnit(state, id) ?? (fallen || refuse('That unit is not on the table.'));
  const unit = { ...before, ...copy(changes) };
  const clash = profileFault(unit);
  const fault = clash ? `${capitalised(clash)}.` : spotFault(state, id, unit.at, BASE);
  if (fault) refuse(fault);

  unit.guarding &&= shootingRange(unit) > 0;
  state.units = state.units.includes(before)
    ? state.units.map((other) => (other === before ? unit : other))
    : [...state.units, unit];
  if (player && hero) {
    // What the host has set was not bought, so it cannot be sold.
    hero.bought = hero.bought.filter(({ upgrade }) => {
      if (upgrade === 'Quality') return unit.quality === hero.quality;
      return SHOOTER_RULES.includes(upgrade) ? shootingRange(unit) === shootingRange(hero) : has(unit, upgrade);
    });
    hero.quality = unit.quality;
    hero.rules = [...unit.rules];
    player.firstWave = Math.min(player.firstWave, state.limits.wave);
  }
  log?.({ type: 'corrected', unit: copy(unit), changes });
}

function redraw(play: Play, army: Army | undefined): void {
  const { state } = play;
  const { wave } = state.limits;
  const [fault] = army
    ? checkArmy(army, waveLimits(wave, state.players.length, state.difficulty), state.prices).faults
    : [];
  if (fault) refuse(fault);
  state.redraws++;
  play.log?.({ type: 'redrawn', wave });
  if (state.phase.type === 'camp') callWave(state, wave);
  else makeCamp(state, wave, false);
  if (army) muster(play, army);
}

/** A newcomer plays this wave if no enemy has come on yet, and the horde musters again for the larger party. */
function enrol(play: Play, entrant: Entrant): void {
  const { state } = play;
  const { phase, limits } = state;
  const fault = entrantFault(entrant, state.prices);
  if (fault) refuse(`${capitalised(fault)}.`);
  const inTime = phase.type === 'camp' || (phase.type === 'deployment' && phase.step === 'heroes');
  const player = join(play, entrant, inTime ? limits.wave : Math.min(MAX_WAVE, limits.wave + 1));
  if (!inTime) return;
  callWave(state, limits.wave);
  if (phase.type === 'deployment') state.reserve.push(...forceOf(player));
  else if (limits.wave > 1) phase.shopping.push(player.seat);
}
