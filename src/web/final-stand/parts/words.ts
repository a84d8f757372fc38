import { capitalised } from '../../../engine/text/words.ts';
import type { FightKind } from '../../../games/final-stand/types.ts';

/** Each value as an option of a `Segmented` or a `Choose`, under its own name. */
export function labelled<T extends string>(values: readonly T[]): { value: T; label: string }[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

export const KIND_OF_FIGHT: readonly { value: FightKind; label: string }[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'major', label: 'Major' },
  { value: 'duel', label: 'Official duel' },
  { value: 'casual', label: 'Casual duel' },
  { value: 'sparring', label: 'Sparring' },
];
