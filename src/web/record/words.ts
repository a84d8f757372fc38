import type { BookId, Mode } from '../../engine/box.ts';
import { counted, listed } from '../../engine/text/words.ts';
import type { Run } from '../../table/career/run.ts';
import type { Help, Result } from '../../table/model/challenge.ts';

/** `unit` is what its score counts, if it has one, and `spare` what settles a tie. */
export const MODE_WORDS: Record<Mode, { name: string; book: BookId; unit?: string; spare: [string, string] }> = {
  tournament: { name: 'Tournament', book: 'final-stand', unit: 'bout', spare: ['Standing', 'Standing'] },
  siege: { name: 'Siege', book: 'last-stand', unit: 'wave', spare: ['point', 'points'] },
  fight: { name: 'Fight', book: 'final-stand', spare: ['Standing', 'Standing'] },
  stand: { name: 'Stand', book: 'last-stand', unit: 'wave', spare: ['point', 'points'] },
  story: { name: 'Story', book: 'final-stand', unit: 'level', spare: ['Standing', 'Standing'] },
};

const HELP_WORDS: Record<Help, string> = {
  hint: 'Hint or Autoplay',
  computer: 'moves left to the computer',
  overrule: 'an overrule',
  undo: 'an undo past a roll',
  'typed-dice': 'typed dice',
  opposition: 'a hand in the other side',
  company: 'another hero',
  again: 'an earlier try',
};

export function helpsInWords(helps: readonly Help[]): string {
  return helps.length > 0 ? `Helped by ${listed(helps.map((help) => HELP_WORDS[help]))}` : 'No help';
}

/** "5 bouts", or "a win" where there is nothing to count. */
export function scoreInWords(mode: Mode, { score, won }: Pick<Result, 'score' | 'won'>): string {
  const { unit } = MODE_WORDS[mode];
  if (unit) return counted(score, unit);
  return won ? 'a win' : 'a loss';
}

export function resultInWords(mode: Mode, result: Result): string {
  const spare = counted(result.spare, ...MODE_WORDS[mode].spare);
  return `${scoreInWords(mode, result)}, with ${spare} in hand${result.helped ? ' (helped)' : ''}`;
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function dayInWords(day: string): string {
  return DATE.format(Date.parse(day));
}

/** "3 won, 2 lost". To resign is to lose. */
export function tallyInWords(runs: readonly Run[]): string {
  const count = (...results: string[]): number =>
    runs.filter(({ ending }) => results.includes(ending?.result ?? '')).length;
  return `${count('won')} won, ${count('lost', 'resigned')} lost${count('drawn') > 0 ? `, ${count('drawn')} drawn` : ''}`;
}
