/** What can be read off a state with no rule. */

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Billing, Figures } from './events.ts';
import type { Bout, Fight, Fighter, Side, StandingBySource } from './fight.ts';
import { copyOf } from './piles.ts';
import { appearanceOf, type Temperament } from './sheet.ts';
import type { State } from './state.ts';
import type { Encounter, Story } from './story.ts';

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

export function isBeforeRoll({ step }: Bout): boolean {
  return step === 'prepare' || step === 'haze';
}

/** A duel's challenger counts as the party, and the challenged as the opponents. */
export function membersOf(fight: Fight, side: Side): string[] {
  if (isDuel(fight)) return side === 'party' ? fight.party.slice(0, 1) : fight.party.slice(1);
  return side === 'party' ? fight.party : fight.opponents;
}

/** The characters who have not retired. */
export function partyOf({ fighters }: State): Fighter[] {
  return fighters.filter(({ side, retired }) => side === 'party' && !retired);
}

/** Those who decide for the party: its people, or all of it if it has none. */
export function leadersOf(state: State): Fighter[] {
  const party = partyOf(state);
  const people = party.filter(({ companion }) => !companion);
  return people.length > 0 ? people : party;
}

export function isGang({ sheet }: Fighter): boolean {
  return sheet.rank === 'gang';
}

/** A temperament is how the computer plays a fighter, so a player's own character is not held to one. */
export function temperamentOf({ sheet, side, companion }: Fighter): Temperament | undefined {
  return side === 'opponents' || companion ? sheet.temperament : undefined;
}

/** At half its energy or less. */
export function isHurt({ energy, full }: Fighter): boolean {
  return 2 * energy <= full;
}

/** A gang has a member, and rolls a die, for every 2 energy or part of it. */
export function gangMembers(energy: number): number {
  return Math.ceil(energy / 2);
}

export function billing({ id, side, sheet, energy }: Fighter): Billing {
  const { name, rank, stereotype, style, form, temperament } = sheet;
  const traits = { ...appearanceOf(sheet), ...(temperament && { temperament }) };
  return { id, name, side, rank, stereotype, style, form, energy, ...traits };
}

export function figuresOf({ id, energy, full, chi, abilityUses, standing, split, moves, failures }: Fighter): Figures {
  const piles = { split: copyOf(split), moves: copyOf(moves), failures: copyOf(failures) };
  return { id, energy, full, chi, abilityUses, standing: { ...standing }, ...piles };
}

export function standingOf({ standing }: { standing: StandingBySource }): number {
  return Object.values(standing).reduce<number>((sum, amount = 0) => sum + amount, 0);
}

/** Written out, because ids are compared at every step of a fight, and literals compare fastest. */
const FIRST_SEATS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];

export function playerSeat(index: number): string {
  return FIRST_SEATS[index] ?? `p${index + 1}`;
}

/** "p1" is 0. Dealing by it gives each player different suggestions. */
export function placeOf(seat: Seat): number {
  return Number(seat.slice(1)) - 1;
}

export function levelsThisSession({ score }: Story): number {
  return score.players + score.gm + score.even;
}

export function isToldOut(story: Story): boolean {
  const played = levelsThisSession(story);
  const last = story.phase === 'level' ? undefined : story.level?.plan.last;
  return played > 0 && (last ?? played >= story.length);
}

/** Whether the fight that is on, or else the next, is the last of the game session's last level. */
export function isLastFight(story: Story): boolean {
  const { plan, results } = must(story.level);
  return (plan.last ?? levelsThisSession(story) >= story.length - 1) && results.length === plan.fights.length - 1;
}

export function nextEncounter({ level }: Story): Encounter {
  return must(level?.plan.fights[level.results.length]);
}
