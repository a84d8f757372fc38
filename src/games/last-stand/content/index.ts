import type { DifficultyName } from '../model/input.ts';
import type { Content } from '../model/types.ts';
import type { Profile } from '../model/unit.ts';
import { BESTIARIES } from './bestiaries.ts';
import { PRICES } from './special-rules.ts';

export interface Difficulty {
  label: string;
  /** Of the printed budget. */
  percent: number;
  /** The share of 600 campaigns that the standard bot won alone with a ready-made hero: `npm run bench difficulties`. */
  winRate: number;
}

export const DIFFICULTIES: Record<DifficultyName, Difficulty> = {
  gentle: { label: 'Gentle', percent: 35, winRate: 0.86 },
  easy: { label: 'Easy', percent: 50, winRate: 0.67 },
  normal: { label: 'Normal', percent: 65, winRate: 0.56 },
  printed: { label: 'As printed', percent: 100, winRate: 0.23 },
  brutal: { label: 'Brutal', percent: 130, winRate: 0.11 },
};

/** "Normal (65% of the printed budget)": the name alone would pass for the book's own. */
export function describeDifficulty(name: DifficultyName): string {
  const { label, percent } = DIFFICULTIES[name];
  return name === 'printed' ? label : `${label} (${percent}% of the printed budget)`;
}

/** Ready-made heroes of up to 50 points. */
export const HEROES: readonly Profile[] = [
  { name: 'Ysolde the Warden', icon: 'crossbow', quality: 2, rules: ['Armored', 'Shooter (medium)'] },
  { name: 'Brannoc Ironside', icon: 'visored-helm', quality: 2, rules: ['Armored', 'Deadly'] },
  { name: 'Wren of the Hedges', icon: 'bowman', quality: 2, rules: ['Shooter (medium)', 'Deadly', 'Freeze'] },
  { name: 'Old Mother Cinder', icon: 'witch-face', quality: 2, rules: ['Wizard', 'Armored', 'Slow'] },
  { name: 'Dame Aldith', icon: 'mounted-knight', quality: 2, rules: ['Armored', 'Mounted', 'Frenzy'] },
  { name: 'Grum the Unbudging', icon: 'dwarf-face', quality: 2, rules: ['Tough', 'Slow'] },
];

export const CONTENT: Content = { prices: PRICES, bestiaries: BESTIARIES, heroes: HEROES };

export { OWN_ARMY, specimensOf } from './bestiaries.ts';
export { ASSAULTS, HABITS, SIEGE_HEROES, TIERS } from './siege.ts';
export { PRICES, RULE_GROUPS, type RuleGroup, SPECIAL_RULES } from './special-rules.ts';
