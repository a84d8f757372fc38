/** What is at stake, in words. */
import type { Detour, Effects, Reckoning } from '../../model/stakes.ts';

const DETOURS: Record<Detour, string> = {
  avoid: 'the next fight is won without a blow',
  add: 'one more fight',
  alone: 'the next fight is fought alone',
};

export const DUE_WORDS: Record<Reckoning['when'], string> = {
  major: 'at the next major fight',
  finale: 'in the last fight',
};

interface Consequence {
  text: string;
  /** For the party. */
  good: boolean;
}

/** `foes` are those whom the edge falls on. */
export function consequencesOf({ chi, hurt, edge, fight }: Effects, foes = 'next opponents'): Consequence[] {
  const signed = (amount: number): string => `${amount > 0 ? '+' : '−'}${Math.abs(amount)}`;
  return [
    fight && { text: DETOURS[fight], good: fight === 'avoid' },
    chi && { text: `${signed(chi)} Chi each`, good: chi > 0 },
    hurt && { text: `−${hurt} energy each`, good: false },
    edge && { text: `${foes} ${signed(edge)} action`, good: edge < 0 },
  ].filter((consequence) => typeof consequence === 'object');
}
