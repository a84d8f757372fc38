import type { Dice } from '../../../engine/dice/dice.ts';
import type { Log } from '../../../engine/game.ts';
import type { Event } from '../model/events.ts';
import type { Bout, Fight, Fighter, Side, Step } from '../model/fight.ts';
import type { State } from '../model/state.ts';

/** What a rule works with while one action is applied. */
export interface Play {
  state: State;
  dice: Dice;
  log: Log<Event> | undefined;
}

export function fighterOf(state: State, id: string): Fighter {
  for (const fighter of state.fighters) if (fighter.id === id) return fighter;
  throw new Error(`Expected a fighter "${id}".`);
}

/** The other fighter in the bout. */
export function foeOf(state: State, bout: Bout, fighter: Fighter): Fighter {
  return fighterOf(state, fighter.id === bout.first ? bout.second : bout.first);
}

/** The latest fight, for code that only runs once there has been one. */
export function fightOf({ fight }: State): Fight {
  if (!fight) throw new Error('Expected a fight.');
  return fight;
}

export function fightOn({ fight }: State): Fight | null {
  return fight?.winner === null ? fight : null;
}

export function isDuel({ kind }: Pick<Fight, 'kind'>): boolean {
  return kind !== 'normal' && kind !== 'major';
}

export function boutOf(fight: Fight, { id }: Fighter): Bout | undefined {
  for (const bout of fight.bouts) if (bout.first === id || bout.second === id) return bout;
  return undefined;
}

export function ask({ state }: Play, bout: Bout, step: Step, fighter: Fighter): void {
  bout.step = step;
  bout.asked = fighter.id;
  bout.ticket = fightOf(state).tickets++;
}

/** The highest die wins, and those who tie for it roll again. */
export function rollOff({ dice, log }: Play, rollers: readonly string[], over: 'pick' | 'attack' | 'draft'): string {
  let tied = rollers;
  for (;;) {
    const [winner] = tied;
    if (tied.length === 1 && winner !== undefined) {
      log?.({ type: 'roll-off', winner, over });
      return winner;
    }
    const faces = tied.map((roller) => dice.face('roll-off', roller));
    const best = Math.max(...faces);
    tied = tied.filter((_, index) => faces[index] === best);
  }
}

/** A duel's challenger counts as the party, and the challenged as the opponents. */
export function membersOf(fight: Fight, side: Side): string[] {
  if (isDuel(fight)) return side === 'party' ? fight.party.slice(0, 1) : fight.party.slice(1);
  return side === 'party' ? fight.party : fight.opponents;
}
