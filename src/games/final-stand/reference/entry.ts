import type { RuleEntry } from '../../../engine/narration.ts';

type Note = NonNullable<RuleEntry['notes']>[number];

export const ruling = (text: string): Note => ({ mark: 'ruling', text });
export const house = (text: string): Note => ({ mark: 'house', text });

export function section(name: string, entries: Omit<RuleEntry, 'section'>[]): RuleEntry[] {
  return entries.map((entry) => ({ ...entry, section: name }));
}
