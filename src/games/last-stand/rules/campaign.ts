import type { Dice } from '../../../engine/dice/dice.ts';
import { InputError, refuse } from '../../../engine/errors.ts';
import type { Log } from '../../../engine/game.ts';
import { copy } from '../../../engine/json.ts';
import type { Content } from '../content/content.ts';
import { describeTrap, findTrap } from '../geometry/traps.ts';
import { type Army, LAST_WAVE, MAX_WAVE } from '../model/army.ts';
import type { Event } from '../model/event.ts';
import type { Input } from '../model/input.ts';
import type { State } from '../model/state.ts';
import { drawWave } from '../waves/draw.ts';
import { checkArmy, waveLimits } from '../waves/limits.ts';
import { earn, entrantFault, join } from './party.ts';
import { Play } from './play.ts';
import { creationFault } from './profile.ts';
import { collect } from './shop.ts';

export function setup(input: Input, content: Content, dice: Dice, log?: Log<Event>): State {
  const { seed, difficulty, settings, terrain, bestiary, roster, startWave = 1 } = copy(input);
  const limits = waveLimits(startWave, input.players.length, difficulty);
  const fault = inputFault(input, content);
  if (fault) throw new InputError(fault);
  // A source that cannot supply the first wave is refused now, rather than replaced in play.
  if (roster || bestiary) drawWave(limits, input, content);

  const state: State = {
    seed,
    redraws: 0,
    difficulty,
    settings,
    prices: copy(content.prices),
    ...(bestiary && { bestiary }),
    ...(roster && { roster }),
    terrain,
    players: [],
    hordeOrders: { askGuard: false, askAfterMelee: false },
    limits,
    army: null,
    wavesCleared: 0,
    won: false,
    phase: { type: 'camp', shopping: [] },
    units: [],
    reserve: [],
    closingIn: 0,
  };
  log?.({ type: 'began', table: terrain.name, difficulty, wave: startWave });
  const play = new Play(state, dice, log);
  for (const entrant of input.players) join(play, entrant, startWave);
  makeCamp(state, startWave, startWave > 1);
  return state;
}

function inputFault({ terrain, players, roster = [] }: Input, { prices }: Content): string | undefined {
  const trap = findTrap(terrain);
  if (trap) return `this table cannot be played on: ${describeTrap(trap)}`;
  const faults = [
    ...players.map((entrant) => entrantFault(entrant, prices)),
    ...roster.map((troop) => creationFault(troop) && `${troop.name}: ${creationFault(troop)}`),
  ];
  return faults.find((fault) => fault !== null);
}

/** Clears the table before a wave. The dead return and wounds go, since every hero is set up afresh. */
export function makeCamp(state: State, wave: number, shop: boolean): void {
  for (const player of state.players) player.firstWave = Math.min(player.firstWave, wave);
  state.phase = { type: 'camp', shopping: shop ? state.players.map(({ seat }) => seat) : [] };
  state.units = [];
  state.reserve = [];
  state.closingIn = 0;
  callWave(state, wave);
}

/** Asks the horde for a wave that suits the party as it now is. */
export function callWave(state: State, wave: number): void {
  state.limits = waveLimits(wave, state.players.length, state.difficulty);
  state.army = null;
}

export function muster({ state, log }: Play, army: Army): void {
  const { faults, notes, spent } = checkArmy(army, state.limits, state.prices);
  if (faults[0]) refuse(faults[0]);
  state.army = copy(army);
  log?.({ type: 'mustered', limits: { ...state.limits }, army, spent, notes });
}

export function clearWave(play: Play): void {
  const { state } = play;
  const { wave } = state.limits;
  state.wavesCleared++;
  play.log?.({ type: 'cleared', wave });
  if ((wave === LAST_WAVE && !state.won) || wave === MAX_WAVE) {
    state.won = true;
    end(play, 'victory');
  } else improveHeroes(play);
}

export function end({ state, log }: Play, how: 'victory' | 'defeat'): void {
  state.phase = { type: 'over', end: how };
  log?.({ type: 'ended', wave: state.limits.wave, end: how });
}

export function mayPlayOn({ phase, limits }: State): boolean {
  return phase.type === 'over' && phase.end === 'victory' && limits.wave < MAX_WAVE;
}

/** A player collects once, however many models they have. */
export function improveHeroes({ state, dice, log }: Play): void {
  for (const player of state.players) {
    player.collected = collect(dice, player.seat);
    earn(player, player.collected);
    log?.({ type: 'collected', seat: player.seat, gained: player.collected, points: player.points });
  }
  makeCamp(state, state.limits.wave + 1, true);
}
