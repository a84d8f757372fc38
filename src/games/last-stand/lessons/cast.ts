/** The models that the lessons use. They are apart from the bestiaries, which are free to change. */
import type { Profile } from '../model/unit.ts';

export const ARCHER: Profile = { name: 'Tansy', icon: 'bowman', quality: 3, rules: ['Shooter (medium)', 'Fire'] };
export const SWORD: Profile = { name: 'Odo', icon: 'visored-helm', quality: 3, rules: [] };

export const GHOUL: Profile = { name: 'Ghoul', icon: 'raise-zombie', quality: 4, rules: ['Poison', 'Frenzy'] };
export const SHAMBLER: Profile = {
  name: 'Shambler',
  icon: 'shambling-zombie',
  quality: 5,
  rules: ['Slow', 'Deadly', 'Frenzy'],
};
export const BOWMAN: Profile = {
  name: 'Bone Archer',
  icon: 'bowman',
  quality: 4,
  rules: ['Shooter (medium)', 'Poison'],
};
export const RIDER: Profile = {
  name: 'Wolf Rider',
  icon: 'wolf-head',
  quality: 5,
  rules: ['Mounted', 'Fast', 'Deadly', 'Frenzy'],
};
export const GOBLIN: Profile = { name: 'Goblin', icon: 'goblin-head', quality: 5, rules: [] };
export const ORC: Profile = { name: 'Orc', icon: 'orc-head', quality: 3, rules: [] };
export const IRONJAW: Profile = { name: 'Ironjaw', icon: 'brutal-helm', quality: 3, rules: ['Armored', 'Frenzy'] };
