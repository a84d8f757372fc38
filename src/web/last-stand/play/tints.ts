import type { State } from '../../../games/last-stand/model/state.ts';
import type { Model } from '../../../games/last-stand/model/unit.ts';

/** A hero wears its player's colour, and an enemy that of its type. */
export function tintOf(view: Pick<State, 'players' | 'army'>, model: Model): number {
  const place =
    model.side === 'heroes'
      ? view.players.findIndex(({ seat }) => seat === model.seat)
      : view.army?.troops.findIndex(({ name }) => name === model.name || `${name} ${numberOf(model)}` === model.name);
  return Math.max(0, place ?? 0);
}

/** The 2 of "Ghoul 2", or nothing. */
export function numberOf({ name }: Pick<Model, 'name'>): string {
  return / (\d{1,3})$/.exec(name)?.[1] ?? '';
}
