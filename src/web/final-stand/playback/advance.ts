import { minus, NONE } from '../../../games/final-stand/characters/piles.ts';
import type { Bout } from '../../../games/final-stand/model/fight.ts';
import type { Event, Fighter, Kind, Piles, View } from '../../../games/final-stand/types.ts';

const EMPTY_HANDED = { dice: NONE, failures: NONE, moves: NONE };

function less(moves: Piles, kind: Kind | undefined, count: number): Piles {
  return kind ? { ...moves, [kind]: Math.max(0, moves[kind] - count) } : moves;
}

/** What an event visibly does to the fighter that it names. */
function marks(fighter: Fighter, event: Event): Partial<Fighter> {
  const { moves, sheet, chi, standing } = fighter;
  switch (event.type) {
    case 'confidence':
    case 'burned':
    case 'hit':
    case 'healed':
      return { energy: event.energy };
    case 'ability':
      return { energy: event.energy, down: false };
    case 'powered-up':
      return { energy: event.energy, chi: event.chi };
    case 'claimed':
      return { chi: event.chi };
    case 'resplit':
      return { split: event.split };
    case 'rolled':
      return { dice: event.dice, moves: event.moves, failures: minus(event.dice, event.moves) };
    case 'stance':
      return { moves: event.moves, failures: minus(fighter.dice, event.moves), chi: event.chi };
    case 'attacked': {
      const cost = sheet.attacks.find(({ name }) => name === event.technique)?.cost ?? 0;
      return {
        energy: event.energy,
        chi: chi - event.recharge - event.improvise,
        moves: less(moves, event.kind, cost),
      };
    }
    case 'defended':
      return { moves: less(moves, sheet.defences.find(({ name }) => name === event.defence)?.kind, event.stakeLost) };
    case 'discarded':
      return { moves: event.moves };
    case 'knocked-out':
      return { down: true };
    case 'standing':
      return { standing: { ...standing, [event.source]: standing[event.source] + event.amount } };
    default:
      return {};
  }
}

export function advance(view: View, event: Event): View {
  const { fight, story } = view;
  const changed = (change: (fighter: Fighter) => Partial<Fighter>): View => ({
    ...view,
    fighters: view.fighters.map((fighter) => ({ ...fighter, ...change(fighter) })),
  });
  switch (event.type) {
    // The new opponents' sheets come only with the true view, so the last fight just leaves the stage.
    case 'fight-began':
      return { ...view, fight: fight?.winner ? null : fight };
    case 'fight-ended':
      return { ...view, fight: fight && { ...fight, winner: event.winner, bouts: [] } };
    case 'round-began': {
      const pair = [event.fighter, event.foe];
      const begun = (bout: Bout): Bout => (pair.includes(bout.first) ? { ...bout, step: 'stance' } : bout);
      return {
        ...changed(({ id, rounds }) => (pair.includes(id) ? { rounds: rounds + 1 } : {})),
        fight: fight && { ...fight, bouts: fight.bouts.map(begun) },
      };
    }
    case 'round-ended':
      return changed(({ id }) => (id === event.fighter || id === event.foe ? EMPTY_HANDED : {}));
    case 'doom':
      return { ...view, story: story && { ...story, doom: event.doom } };
    default:
      return changed((fighter) => ('fighter' in event && event.fighter === fighter.id ? marks(fighter, event) : {}));
  }
}
