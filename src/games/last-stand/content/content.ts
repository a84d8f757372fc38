import type { Prices, Profile } from '../model/unit.ts';
import { BESTIARIES, type Bestiary } from './bestiaries.ts';
import { HEROES } from './heroes.ts';
import { PRICES } from './prices.ts';

/** What a house-rules pack can change, and the ready-made heroes. */
export interface Content {
  prices: Prices;
  bestiaries: readonly Bestiary[];
  heroes: readonly Profile[];
}

export const CONTENT: Content = { prices: PRICES, bestiaries: BESTIARIES, heroes: HEROES };
