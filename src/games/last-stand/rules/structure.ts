import { refuse } from '../../../engine/errors.ts';
import { LAST_WAVE, MAX_WAVE } from '../model/army.ts';
import type { Battle, State } from '../model/state.ts';
import { runAgenda } from './activation.ts';
import { breakIfBeaten, postWard } from './assault.ts';
import { callWave } from './generate-wave.ts';
import { improveHeroes } from './improve-heroes.ts';
import type { GameInPlay } from './in-play.ts';
import { beginDeployment, deploy } from './table-setup.ts';
import { awaitActivation, beginBattle, beginTurn, endRound } from './turn-structure.ts';

/** Takes the next step that needs no decision. False when someone has one, or the game is over. */
export function goesOn(play: GameInPlay): boolean {
  const { state } = play;
  const { phase } = state;
  switch (phase.type) {
    case 'camp':
      if (!state.army || phase.shopping.length > 0) return false;
      beginDeployment(state);
      postWard(play);
      return true;
    case 'deployment':
      if (!deploy(play, phase)) return false;
      beginBattle(play);
      return true;
    case 'battle': {
      const stop = playRound(play, phase);
      if (stop === 'defeat') end(play, 'defeat');
      else if (stop === 'cleared') clearWave(play);
      else if (stop === 'round over') endRound(play, phase);
      return stop !== 'decision';
    }
    case 'over':
      return false;
  }
}

/** Plays on within a round, and says what has stopped it. Nothing is yet done about that. */
export function playRound(play: GameInPlay, battle: Battle): 'decision' | 'defeat' | 'cleared' | 'round over' {
  const { state } = play;
  runAgenda(play, battle);
  if (battle.agenda.length > 0) return 'decision';
  // The heroes are counted first, so the game is lost even if the last enemy falls with them.
  if (!state.units.some(({ side, ward }) => side === 'heroes' && !ward)) return 'defeat';
  breakIfBeaten(play);
  if (!state.units.some(({ side }) => side === 'horde')) return 'cleared';
  if (awaitActivation(play, battle)) return 'decision';
  if (battle.turn === 'horde') return 'round over';
  beginTurn(play, battle, 'horde');
  return playRound(play, battle);
}

/** Clears the table before a wave. The dead return and wounds go, since every hero is set up afresh. */
export function makeCamp(state: State, wave: number, shop: boolean): void {
  for (const player of state.players) player.firstWave = Math.min(player.firstWave, wave);
  state.phase = { type: 'camp', shopping: shop ? state.players.map(({ seat }) => seat) : [] };
  state.units = [];
  state.reserve = [];
  state.closingIn = 0;
  if (state.siege) state.siege.markets = [];
  callWave(state, wave);
}

export function clearWave(play: GameInPlay): void {
  const { state } = play;
  const { wave } = state.limits;
  state.wavesCleared++;
  play.log?.({ type: 'cleared', wave });
  if ((wave === LAST_WAVE && !state.won) || wave === MAX_WAVE) {
    state.won = true;
    end(play, 'victory');
  } else improveHeroes(play);
}

export function end({ state, log }: GameInPlay, how: 'victory' | 'defeat'): void {
  state.phase = { type: 'over', end: how };
  log?.({ type: 'ended', wave: state.limits.wave, end: how });
}

export function mayPlayOn({ phase, limits }: State): boolean {
  return phase.type === 'over' && phase.end === 'victory' && limits.wave < MAX_WAVE;
}

export function playOn(play: GameInPlay): void {
  if (!mayPlayOn(play.state)) refuse('Only a game that has just been won can go on.');
  play.log?.({ type: 'played-on' });
  improveHeroes(play);
}
