import { storedCell } from './cell.ts';

/** How long animations take, as a share of their normal length. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 } as const;
export type Pace = keyof typeof PACES;

export type Theme = 'system' | 'light' | 'dark';

export const pace = storedCell<Pace>('pace', 'normal');
export const theme = storedCell<Theme>('theme', 'system');
export const muted = storedCell('muted', false);
export const dismissedTips = storedCell<string[]>('tips', []);
export const ownName = storedCell('name', '');

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
