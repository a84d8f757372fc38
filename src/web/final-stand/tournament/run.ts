/** What the Tournament's screens read off the ladder and the log. */

import { must } from '../../../engine/errors.ts';
import { contenderOf } from '../../../games/final-stand/advice/index.ts';
import type { StandingBySource, Tournament, Ware } from '../../../games/final-stand/model/index.ts';
import { useTable } from '../playback/handle.ts';

export function useTournament(): Tournament {
  return must(useTable().view.tournament, 'a Tournament');
}

/** For each rung, the places that the path has taken or can still come to. */
export function placesInReach({ ladder, path, stage }: Tournament): number[][] {
  const reach: number[][] = [];
  for (const [rung, matches] of ladder.entries()) {
    const taken = path[rung];
    const onward = reach[rung - 1]?.flatMap((place) => ladder[rung - 1]?.[place]?.leadsTo ?? []) ?? [...matches.keys()];
    reach.push(taken !== undefined ? [taken] : stage === 'ended' ? [] : [...new Set(onward)]);
  }
  return reach;
}

/** What came of one match, and of the courtyard after it. */
export interface Takings {
  /** From 1. */
  number: number;
  rounds: number;
  earned: Partial<StandingBySource>;
  healed: number;
  bought: Ware[];
}

export function useTakings(): Takings[] {
  const { view, lines } = useTable();
  const contender = contenderOf(view).id;
  const all: Takings[] = [];
  let energy = 0;
  for (const { event } of lines) {
    if (event.type === 'match-began') all.push({ number: event.number, rounds: 0, earned: {}, healed: 0, bought: [] });
    const takings = all.at(-1);
    if (!takings) continue;
    if (event.type === 'round-began') takings.rounds++;
    if (event.type === 'fight-ended') energy = event.figures?.find(({ id }) => id === contender)?.energy ?? 0;
    if (event.type === 'healed' && event.fighter === contender) takings.healed = event.energy - energy;
    if (event.type === 'bought') takings.bought.push(event.ware);
    if (event.type === 'standing' && event.source !== 'spent')
      takings.earned[event.source] = (takings.earned[event.source] ?? 0) + event.amount;
  }
  return all;
}

export function sumOf({ earned }: Takings): number {
  return Object.values(earned).reduce((sum: number, amount = 0) => sum + amount, 0);
}
