import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  type Action,
  type ActionOf,
  AUTOMATON,
  type Extra,
  type Fighter,
  type FinalStand,
  type View,
} from '../../../games/final-stand/model/index.ts';
import type { Beat as BeatOf, TableHandle } from '../../screens.ts';

export type Handle = TableHandle<FinalStand>;
export type Beat = BeatOf<FinalStand>;

export const TableContext = createContext<Handle | null>(null);

export function useTable(): Handle {
  return must(use(TableContext), 'a table');
}

/** An extra, and the seat that it is open to. Some shapes of extra go by several types, hence the intersection. */
export type Offer<Type extends Extra['type']> = Extra & { type: Type; seat: Seat };

/** The extra of this type for each of the person's seats that has it. */
export function offersOf<Type extends Extra['type']>({ turns }: Handle, type: Type): Offer<Type>[] {
  return turns
    .flatMap(({ seat, extras }) => extras.map((extra) => ({ ...extra, seat })))
    .filter((offer): offer is Offer<Type> => offer.type === type);
}

export function ifOfType<Type extends Action['type']>(
  type: Type,
  action: Action | null | undefined,
): ActionOf<Type> | undefined {
  const fits = (each: Action): each is ActionOf<Type> => each.type === type;
  return action && fits(action) ? action : undefined;
}

/** The hint on show, if it is an action of this type. */
export function useHint<Type extends Action['type']>(type: Type): ActionOf<Type> | undefined {
  return ifOfType(type, useTable().hint?.action);
}

export function findFighter({ fighters }: View, id: string | null | undefined): Fighter | undefined {
  return fighters.find((fighter) => fighter.id === id);
}

/** The fighters that this person decides for. */
export function ownFighters({ view, turns }: Handle): Fighter[] {
  return view.fighters.filter(({ seat, retired }) => !retired && turns.some((turn) => turn.seat === seat));
}

/** The name of a fighter, or of whoever has a seat. */
export function nameOf(view: View, id: string): string {
  return findFighter(view, id)?.sheet.name ?? (id === AUTOMATON ? 'The computer' : 'The GM');
}

/** Focus follows the play, unless the person has taken it somewhere else: the toolbar, the chat, a dialog. */
export function focusNext(element: HTMLElement | null | undefined): void {
  const { activeElement, body } = document;
  if (activeElement !== body && !activeElement?.matches('.fs-table :not(dialog *)')) return;
  element?.focus({ preventScroll: true });
  // Someone on a phone reads down to the question; someone at the keys needs to see what has the focus.
  if (element?.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest' });
}

export function firstChoice(deck: HTMLElement | null): HTMLElement | null | undefined {
  return ['[data-default]', '.fs-choice', '.primary', 'button']
    .map((selector) => deck?.querySelector<HTMLElement>(`${selector}:not([aria-disabled], .term)`))
    .find(Boolean);
}
