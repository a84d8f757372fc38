/** The shelf keeps an adventure as its file, which spells out all that the book lacks. */
import { builtIn } from '../../../games/final-stand/content/index.ts';
import { type Adventure, adventureFaults, draftSchema } from '../../../games/final-stand/model/index.ts';
import { readDraft, writeAdventure } from '../../../games/final-stand/sheets/index.ts';

export { default as EXAMPLE } from '../../../../examples/short-measure.yaml?raw';

export function adventureIn(text: string): Adventure {
  return readDraft(text, builtIn).value;
}

/** The schema puts every field in one order, so the same adventure is always the same file. */
export function textOf(adventure: Adventure): string {
  return writeAdventure(draftSchema.parse(adventure), builtIn);
}

export function titleOf({ doom }: Adventure): string {
  return doom.title.trim() || 'Untitled adventure';
}

export function whyNotPlayable(adventure: Adventure): string | false {
  const [fault] = adventureFaults(adventure);
  return fault !== undefined && `It is unfinished. ${fault.message}`;
}

export function editorAddress(name: string): string {
  return `#/adventure/shelf/${encodeURIComponent(name)}`;
}
