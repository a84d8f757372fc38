import { type Bestiary, MAX_HORDE, type Roster, type Troop } from '../model/army.ts';
import { MAX_NAME, type Profile, QUALITIES, type Quality, type RuleName } from '../model/unit.ts';

function type(name: string, icon: string, quality: Quality, ...rules: RuleName[]): Profile {
  return { name, icon, quality, rules };
}

export const BESTIARIES: readonly Bestiary[] = [
  {
    name: 'The Restless Dead',
    ranks: { worse: 'Crumbling', better: 'Ancient' },
    types: [
      type('Shambler', 'shambling-zombie', 5),
      type('Grave Guard', 'skeleton', 3),
      type('Rattlebones', 'raise-skeleton', 5, 'Undead'),
      type('Crypt Bat', 'evil-bat', 5, 'Flying', 'Small'),
      type('Bone Archer', 'bowman', 4, 'Shooter (medium)'),
      type('Ghoul', 'raise-zombie', 4, 'Poison', 'Frenzy'),
      type('Wailing Shade', 'floating-ghost', 3, 'Flying', 'Intimidating'),
      type('Necromancer', 'warlock-hood', 3, 'Wizard', 'Healer'),
      type('Vampire', 'vampire-dracula', 2, 'Regeneration', 'Flying'),
      type('Tomb King', 'mummy-head', 2, 'Tough', 'Undead'),
      type('Barrow Lord', 'overlord-helm', 2, 'Leader', 'Armored'),
      type('Reaper', 'grim-reaper', 2, 'Tough', 'Intimidating'),
    ],
  },
  {
    name: 'The Goblin Warband',
    ranks: { worse: 'Scrawny', better: 'Scarred' },
    types: [
      type('Goblin', 'goblin-head', 5),
      type('Orc', 'orc-head', 3),
      type('Stone Chucker', 'slingshot', 5, 'Shooter (short)', 'Small'),
      type('Powder Runt', 'unlit-bomb', 5, 'Death Blow', 'Fast'),
      type('Wolf Rider', 'wolf-head', 4, 'Mounted', 'Fast'),
      type('Throat Cutter', 'goblin', 4, 'Stealthy', 'Poison'),
      type('Ironjaw', 'brutal-helm', 3, 'Armored', 'Frenzy'),
      type('Toadstool Seer', 'spotted-mushroom', 3, 'Wizard'),
      type('Cave Troll', 'troll', 2, 'Regeneration', 'Large'),
      type('Ogre', 'ogre', 2, 'Tough', 'Large'),
      type('Warchief', 'warlord-helmet', 2, 'Leader', 'Armored'),
      type('Hill Giant', 'giant', 2, 'Tough', 'Intimidating'),
    ],
  },
  {
    name: 'The Chittering Hive',
    ranks: { worse: 'Newborn', better: 'Elder' },
    types: [
      type('Grub', 'maggot', 5),
      type('Soldier Ant', 'ant', 3),
      type('Blister Mite', 'tick', 5, 'Death Blow', 'Small'),
      type('Acid Spitter', 'scarab-beetle', 4, 'Shooter (short)'),
      type('Web Spinner', 'hanging-spider', 4, 'Shooter (short)', 'Freeze'),
      type('Wasp', 'wasp-sting', 4, 'Flying', 'Poison'),
      type('Mantis', 'praying-mantis', 3, 'Deadly', 'Camouflaged'),
      type('Scorpion', 'scorpion', 3, 'Armored', 'Poison'),
      type('Tunnel Worm', 'worm-mouth', 2, 'Tough', 'Stealthy'),
      type('Brood Mother', 'masked-spider', 2, 'Leader', 'Healer'),
      type('Goliath Beetle', 'beetle-shell', 2, 'Tough', 'Armored'),
    ],
  },
  {
    name: 'The Clockwork Legion',
    ranks: { worse: 'Rusted', better: 'Gilded' },
    types: [
      type('Tin Soldier', 'vintage-robot', 5),
      type('Automaton', 'robot-antennas', 3),
      type('Ticking Spider', 'spider-bot', 5, 'Death Blow', 'Strider'),
      type('Wheeler', 'mono-wheel-robot', 4, 'Fast'),
      type('Walking Gun', 'walking-turret', 4, 'Shooter (long)', 'Slow'),
      type('Whirligig', 'delivery-drone', 4, 'Flying', 'Shooter (short)'),
      type('Tinker', 'mechanical-arm', 3, 'Healer'),
      type('Brass Sentinel', 'robot-helmet', 3, 'Armored', 'Fearless'),
      type('Steam Ram', 'tracked-robot', 2, 'Tough', 'Mounted'),
      type('Prime Mover', 'mecha-head', 2, 'Leader', 'Fearless'),
      type('Colossus', 'robot-golem', 2, 'Tough', 'Armored'),
    ],
  },
  {
    name: 'The Black Road Company',
    ranks: { worse: 'Green', better: 'Veteran' },
    types: [
      type('Footpad', 'bandit', 5),
      type('Sellsword', 'swordman', 3),
      type('Mastiff', 'hound', 5, 'Fast', 'Frenzy'),
      type('Poacher', 'archer', 4, 'Shooter (medium)', 'Camouflaged'),
      type('Pistoleer', 'pirate-captain', 4, 'Shooter (short)', 'Frenzy'),
      type('Outrider', 'cavalry', 3, 'Hit & Run', 'Mounted'),
      type('Assassin', 'hooded-assassin', 3, 'Stealthy', 'Deadly'),
      type('Robber Knight', 'black-knight-helm', 2, 'Armored', 'Mounted'),
      type('Pit Fighter', 'brute', 2, 'Tough', 'Frenzy'),
      type('Headsman', 'executioner-hood', 2, 'Tough', 'Fearless'),
      type('Captain', 'crested-helmet', 2, 'Leader', 'Armored'),
    ],
  },
  {
    name: 'The Ashen Court',
    ranks: { worse: 'Lesser', better: 'Greater' },
    types: [
      type('Cultist', 'cultist', 5),
      type('Fiend', 'devil-mask', 3),
      type('Imp', 'imp', 5, 'Flying', 'Small'),
      type('Living Ember', 'fire-silhouette', 5, 'Death Blow'),
      type('Cinder Hound', 'direwolf', 4, 'Fast', 'Fire'),
      type('Salamander', 'salamander', 4, 'Shooter (short)', 'Fire'),
      type('Pyromancer', 'wizard-face', 3, 'Wizard'),
      type('Gargoyle', 'gargoyle', 3, 'Armored', 'Flying'),
      type('Furnace Bull', 'minotaur', 2, 'Tough', 'Death Blow'),
      type('Ash Duke', 'ifrit', 2, 'Leader', 'Armored'),
      type('Drake', 'spiked-dragon-head', 2, 'Tough', 'Flying'),
    ],
  },
  {
    name: 'The Long Winter',
    ranks: { worse: 'Starved', better: 'Hoary' },
    types: [
      type('Thrall', 'barbarian', 5),
      type('Reaver', 'viking-head', 3),
      type('Rime Sprite', 'fairy', 5, 'Freeze', 'Small'),
      type('Snow Wolf', 'wolf-howl', 4, 'Fast', 'Strider'),
      type('Harpooner', 'ice-spear', 4, 'Shooter (short)', 'Strider'),
      type('Skin-Changer', 'werewolf', 3, 'Regeneration', 'Frenzy'),
      type('Frost Hag', 'witch-flight', 3, 'Wizard', 'Flying'),
      type('White Bear', 'polar-bear', 2, 'Large', 'Intimidating'),
      type('Ice Golem', 'ice-golem', 2, 'Tough', 'Freeze'),
      type('Jarl', 'viking-helmet', 2, 'Leader', 'Fearless'),
      type('Mammoth', 'mammoth', 2, 'Tough', 'Armored'),
    ],
  },
];

/** A type of a bestiary, or a `ranked` one a step better or worse. Those of one `family` are the same creature. */
export interface Specimen {
  troop: Troop;
  family: string;
  ranked: boolean;
}

/** What an army is called that is drawn from a roster. */
export const OWN_ARMY = 'Your own miniatures';

/** Each row is a family of its own, with no ranks. */
export function specimensIn(roster: Roster): Specimen[] {
  return roster.map((troop, row) => ({ troop, family: `${row}`, ranked: false }));
}

const specimens = new WeakMap<Bestiary, readonly Specimen[]>();

/** Each type, and its weaker and stronger ranks. */
export function specimensOf(bestiary: Bestiary): readonly Specimen[] {
  const known = specimens.get(bestiary) ?? withRanks(bestiary);
  specimens.set(bestiary, known);
  return known;
}

function withRanks({ types, ranks }: Bestiary): Specimen[] {
  return types.flatMap((type) =>
    QUALITIES.filter((quality) => Math.abs(quality - type.quality) <= 1).map((quality) => {
      const ranked = quality !== type.quality;
      const rank = quality < type.quality ? ranks.better : ranks.worse;
      const name = ranked ? `${rank} ${type.name}`.slice(0, MAX_NAME).trim() : type.name;
      return { troop: { ...type, name, quality, count: MAX_HORDE }, family: type.name, ranked };
    }),
  );
}
