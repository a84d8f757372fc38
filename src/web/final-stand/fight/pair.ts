import { membersOf } from '../../../games/final-stand/fight/play.ts';
import type { Fight, Fighter } from '../../../games/final-stand/types.ts';
import { findFighter, type Handle, ownFighters } from '../handle.ts';

export type Pair = readonly [left: Fighter, right: Fighter];

/** Each two who have met in this fight, latest first. */
function meetings({ lines }: Handle): string[][] {
  const began = lines.findLastIndex(({ event }) => event.type === 'fight-began');
  return lines
    .slice(began + 1)
    .flatMap(({ event }) => ('foe' in event ? [[event.fighter, event.foe]] : []))
    .reverse();
}

/** While nobody is paired: one from each side, with a preference for whoever is deciding and then for those still up. */
function standIns({ view }: Handle, fight: Fight, deciding: string | undefined): string[] {
  return [membersOf(fight, 'party'), membersOf(fight, 'opponents')].flatMap(
    (side) => side.find((id) => id === deciding) ?? side.find((id) => !findFighter(view, id)?.down) ?? side.slice(0, 1),
  );
}

/** The two on stage: those in the event being shown, or in the decision at hand, or else the person's own pair. */
export function pairOnStage(table: Handle, fight: Fight, deciding: string | undefined): Pair | null {
  const { view, beat } = table;
  const met = meetings(table);
  const bouts = fight.bouts.map(({ first, second }) => [first, second]);
  const pairs = beat ? [...met.slice(0, 1), ...bouts, ...met] : fight.winner ? met : bouts;
  const own = beat || fight.winner ? [] : ownFighters(table).map(({ id }) => id);
  const subjects = [beat && 'fighter' in beat.event ? beat.event.fighter : deciding, ...own];
  const [theirs] = subjects.flatMap((subject) => pairs.filter((pair) => pair.some((id) => id === subject)));
  const ids = theirs ?? pairs[0] ?? standIns(table, fight, deciding);
  const [left, right] = [...fight.party, ...fight.opponents]
    .filter((id) => ids.includes(id))
    .map((id) => findFighter(view, id));
  return left && right ? [left, right] : null;
}
