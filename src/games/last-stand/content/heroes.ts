import type { Profile } from '../model/unit.ts';

/** Ready-made heroes of up to 50 points. */
export const HEROES: readonly Profile[] = [
  { name: 'Ysolde the Warden', icon: 'crossbow', quality: 2, rules: ['Armored', 'Shooter (medium)'] },
  { name: 'Brannoc Ironside', icon: 'visored-helm', quality: 2, rules: ['Armored', 'Deadly'] },
  { name: 'Wren of the Hedges', icon: 'bowman', quality: 2, rules: ['Shooter (medium)', 'Deadly', 'Freeze'] },
  { name: 'Old Mother Cinder', icon: 'witch-face', quality: 2, rules: ['Wizard', 'Armored', 'Slow'] },
  { name: 'Dame Aldith', icon: 'mounted-knight', quality: 2, rules: ['Armored', 'Mounted', 'Frenzy'] },
  { name: 'Grum the Unbudging', icon: 'dwarf-face', quality: 2, rules: ['Tough', 'Slow'] },
];
