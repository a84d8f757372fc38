import { messageOf } from '../../../engine/errors.ts';
import { type Journal, readJournal } from '../../../games/last-stand/companion/journal.ts';
import { cell, storedCell } from '../../kit/cell.ts';
import { download } from '../../kit/download.ts';
import { toast } from '../../kit/toast.tsx';

export const metric = storedCell('companion.metric', false);
export const ownDice = storedCell('companion.own-dice', false);

/** What cannot be read is held as its text, which a `storedCell` would drop. */
export interface Unreadable {
  text: string;
  why: string;
}

const KEY = 'standfast.companion';

/** The campaign that this browser holds, if any. */
export const saved = cell<Journal | Unreadable | null>(load());
addEventListener('storage', ({ key }) => key === KEY && saved.set(load()));

function load(): Journal | Unreadable | null {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    return text ? readJournal(text) : null;
  } catch (error) {
    return text ? { text, why: messageOf(error) } : null;
  }
}

export function save(journal: Journal): void {
  saved.set(journal);
  try {
    localStorage.setItem(KEY, JSON.stringify(journal));
  } catch {
    toast('This browser could not keep the campaign. Export it from the settings before you leave.', true);
  }
}

export function exportCampaign(held: Journal | Unreadable): void {
  download('Last Stand campaign', 'json', 'text' in held ? held.text : JSON.stringify(held));
}
