import { MAX_FIGURE } from '../model/bounds.ts';
import type { Fighter, Ledger, StandingSource } from '../model/fight.ts';
import type { State } from '../model/state.ts';
import { partyOf } from './fighter.ts';
import { fightOf, type Play } from './play.ts';

export const STANDING = { knockedOut: -5, accept: 2, refuse: -2, winDuel: 5, loseDuel: -2 };
const FLAIR_CAP = 5;

export const STANDING_LABELS: Record<StandingSource, string> = {
  victory: 'Victory',
  flawless: 'Flawless',
  flair: 'Flair',
  confidence: 'Confidence',
  duels: 'Duels',
  knockouts: 'Knocked out',
  overruled: 'GM’s ruling',
};

export interface BoardRow {
  fighter: string;
  name: string;
  standing: number;
  /** Only those that have given or taken any. */
  sources: { source: StandingSource; label: string; amount: number }[];
}

export function standingOf({ standing }: { standing: Ledger }): number {
  return Object.values(standing).reduce((sum, amount) => sum + amount, 0);
}

/** The party, best first. */
export function standingBoard(state: State): BoardRow[] {
  const sources = Object.keys(STANDING_LABELS) as StandingSource[];
  return partyOf(state)
    .map((character) => ({
      fighter: character.id,
      name: character.sheet.name,
      standing: standingOf(character),
      sources: sources
        .map((source) => ({ source, label: STANDING_LABELS[source], amount: character.standing[source] }))
        .filter(({ amount }) => amount !== 0),
    }))
    .sort((a, b) => b.standing - a.standing);
}

export function award({ log }: Play, fighter: Fighter, source: StandingSource, amount: number): void {
  if (amount === 0) return;
  fighter.standing[source] = Math.max(-MAX_FIGURE, Math.min(MAX_FIGURE, fighter.standing[source] + amount));
  log?.({ type: 'standing', fighter: fighter.id, source, amount, standing: standingOf(fighter) });
}

/** Only characters have Standing, and a casual duel or sparring moves none. */
export function fightsForStanding(state: State, fighter: Fighter): boolean {
  const { kind } = fightOf(state);
  return fighter.side === 'party' && kind !== 'casual' && kind !== 'sparring';
}

/** The Standing that Flair can still earn in this fight. */
export function flairRoom(state: State, fighter: Fighter): number {
  if (!fightsForStanding(state, fighter)) return 0;
  return (state.settings.byTheBook ? MAX_FIGURE : FLAIR_CAP) - fighter.flair;
}

function victoryPoints(energy: number): number {
  return energy <= 5 ? 0 : Math.floor(energy / 5);
}

export function awardVictory(play: Play, victor: Fighter, opponent: Fighter): void {
  const points = victoryPoints(opponent.sheet.energy);
  award(play, victor, 'victory', points);
  if (!victor.hurtBy.includes(opponent.id)) award(play, victor, 'flawless', points);
}

export function spoilFlawless(victim: Fighter, striker: string): void {
  if (!victim.hurtBy.includes(striker)) victim.hurtBy.push(striker);
}
