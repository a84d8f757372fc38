import { counted, listed } from '../../../engine/text/words.ts';
import { KINDS, type Piles } from '../model/sheet.ts';

/** A sentence, then its figures in brackets. */
export function noted(text: string, ...notes: (string | false)[]): string {
  const kept = notes.filter(Boolean);
  return kept.length > 0 ? `${text} (${kept.join(', ')})` : text;
}

/** The id of a term's entry in the rules reference. */
export function ruleId(term: string): string {
  return term.toLowerCase().replace(/[^a-z]+/g, '-');
}

/** "+2", "−5" or "0" */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount).replace('-', '−');
}

/** "2 punches and 1 kick" */
export function pilesInWords(piles: Piles): string {
  const kinds = KINDS.filter((kind) => piles[kind] > 0);
  return (
    listed(kinds.map((kind) => counted(piles[kind], kind, kind === 'punch' ? 'punches' : undefined))) || 'no moves'
  );
}
