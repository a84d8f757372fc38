import { clamp } from '../../../../engine/clamp.ts';
import { refuse } from '../../../../engine/errors.ts';
import { MAX_TALLY } from '../../../../engine/tally.ts';
import type { ActionOf } from '../../model/actions.ts';
import { MAX_FIGURE } from '../../model/bounds.ts';
import type { Fighter, StandingSource } from '../../model/fight.ts';
import type { RuleContext } from '../../model/game.ts';
import { fightOf, fightOn, isDuel, standingOf } from '../../model/lookups.ts';
import type { State } from '../../model/state.ts';

export const STANDING = { knockedOut: -5, accept: 2, refuse: -2, winDuel: 5, loseDuel: -2 };
const FLAIR_CAP = 5;

export function award({ log }: RuleContext, fighter: Fighter, source: StandingSource, amount: number): void {
  if (amount === 0) return;
  const subtotal = clamp((fighter.standing[source] ?? 0) + amount, -MAX_FIGURE, MAX_FIGURE);
  fighter.standing[source] = subtotal;
  log?.({ type: 'standing', fighter: fighter.id, source, amount, standing: standingOf(fighter), subtotal });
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

export function awardVictory(context: RuleContext, victor: Fighter, opponent: Fighter): void {
  const points = victoryPoints(opponent.sheet.energy);
  award(context, victor, 'victory', points);
  if (!victor.hurtBy.includes(opponent.id)) award(context, victor, 'flawless', points);
}

export function spoilFlawless(victim: Fighter, striker: string): void {
  if (!victim.hurtBy.includes(striker)) victim.hurtBy.push(striker);
}

/** The most energy that a character can give up for Confidence, which comes before the fight's first roll. */
export function confidenceRoom(state: State, character: Fighter): number {
  const fight = fightOn(state);
  if (!fight?.party.includes(character.id) || !fightsForStanding(state, character) || character.down) return 0;
  const inTime =
    fight.party.length === 1 || isDuel(fight)
      ? fight.rounds === 0 && !character.prepared
      : fight.unready.includes(character.id);
  return inTime ? Math.min(character.energy, character.full) - 1 : 0;
}

export function showConfidence(
  context: RuleContext,
  character: Fighter,
  { energy, words }: ActionOf<'confidence'>,
): void {
  if (energy > confidenceRoom(context.state, character)) refuse('Confidence must leave at least 1 energy.');
  character.confidence = Math.min(MAX_TALLY, character.confidence + energy);
  character.energy -= energy;
  character.full -= energy;
  context.log?.({
    type: 'confidence',
    fighter: character.id,
    amount: energy,
    energy: character.energy,
    full: character.full,
    words,
  });
}
