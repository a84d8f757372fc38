import type { AssaultKind, Boss, Ware } from '../model/siege.ts';
import type { Habit, Profile, RuleName, Upgrade } from '../model/unit.ts';

export interface Described {
  name: string;
  text: string;
}

export interface Tier extends Described {
  /** Of the first tier's threat. */
  percent: number;
  /** How many a market lays out. */
  wares: number;
}

export const TIERS: readonly Tier[] = [
  { name: 'The Palisade', text: 'The Siege as it first comes.', percent: 100, wares: 4 },
  { name: 'The Outer Wall', text: 'Waves a tenth stronger.', percent: 110, wares: 4 },
  { name: 'The Gatehouse', text: 'Waves a fifth stronger.', percent: 120, wares: 4 },
  { name: 'The Inner Ward', text: 'Waves three tenths stronger, and a market of three.', percent: 130, wares: 3 },
  { name: 'The Keep', text: 'Waves stronger by nearly half, and a market of three.', percent: 145, wares: 3 },
  { name: 'The Last Stair', text: 'Waves stronger by three fifths, and a market of two.', percent: 160, wares: 2 },
];

export const ASSAULTS: Record<AssaultKind, Described> = {
  warband: { name: 'Warband', text: 'A plain company, all here at once.' },
  swarm: { name: 'Swarm', text: 'A great many, none of them much good.' },
  elite: { name: 'Elite band', text: 'Fewer than usual, and each one worth more.' },
  pincer: { name: 'Pincer', text: 'More are on the road. Kill every one of these first, and the rest turn back.' },
  raid: { name: 'Raid', text: 'Half of them go for what you guard. Keep it standing, and it pays.' },
  boss: { name: 'Boss', text: 'Nobody runs while it stands, and nobody stays once it falls.' },
};

export const HABITS: Record<Habit, Described> = {
  tires: { name: 'Short of breath', text: 'It begins every third round stunned.' },
  rages: {
    name: 'Slow to anger',
    text: 'When it begins a round with two wounds or more, it is Fast and Deadly.',
  },
  summons: {
    name: 'Never alone',
    text: 'As every even round begins, one of its fallen escort is replaced at its side.',
  },
  shelters: {
    name: 'Behind its guard',
    text: 'It is Armored in any round that begins with one of its escort on the table.',
  },
  swoops: {
    name: 'On the wing',
    text: 'In even rounds it has Flying and Hit & Run, so nobody strikes back. In odd rounds it walks.',
  },
  mends: { name: 'Knits together', text: 'As every fourth round begins, it sheds one wound.' },
};

/** The rules that a habit lends for as long as it holds. */
export const LENT_BY: Partial<Record<Habit, readonly RuleName[]>> = {
  rages: ['Fast', 'Deadly'],
  shelters: ['Armored'],
  swoops: ['Flying', 'Hit & Run'],
};

/** A boss, the bestiary that its escort comes from, and what its threat is multiplied by to leave room for that escort. */
export interface Warlord {
  boss: Boss;
  bestiary: string;
  menace: number;
}

/** Those of wave 5. */
export const CAPTAINS: readonly Warlord[] = [
  {
    bestiary: 'The Goblin Warband',
    menace: 0.8,
    boss: {
      name: 'Gorrow Two-Dinners',
      icon: 'ogre',
      quality: 3,
      rules: ['Tough', 'Large'],
      habit: 'tires',
      entrance: 'The ground shakes, stops for a rest, and shakes again. Gorrow Two-Dinners has come for a third.',
    },
  },
  {
    bestiary: 'The Black Road Company',
    menace: 0.8,
    boss: {
      name: 'Captain Tallow',
      icon: 'pirate-captain',
      quality: 4,
      rules: ['Tough', 'Frenzy'],
      habit: 'shelters',
      entrance:
        'A drum, a banner, and well behind them both, Captain Tallow. He has never lost a fight that others could lose for him.',
    },
  },
  {
    bestiary: 'The Long Winter',
    menace: 0.9,
    boss: {
      name: 'Old Whitepaw',
      icon: 'polar-bear',
      quality: 4,
      rules: ['Tough', 'Large'],
      habit: 'rages',
      entrance: 'A snowdrift stands up. There are eleven broken spears in Old Whitepaw, and she remembers every one.',
    },
  },
];

/** Those of wave 10. */
export const TYRANTS: readonly Warlord[] = [
  {
    bestiary: 'The Restless Dead',
    menace: 2.5,
    boss: {
      name: 'The Sexton King',
      icon: 'mummy-head',
      quality: 3,
      rules: ['Tough', 'Intimidating', 'Poison'],
      habit: 'summons',
      entrance:
        'A bell tolls under the ground. The Sexton King buried every one of these, and knows where to find more.',
    },
  },
  {
    bestiary: 'The Ashen Court',
    menace: 3.4,
    boss: {
      name: 'Vessaly the Unquenched',
      icon: 'spiked-dragon-head',
      quality: 3,
      rules: ['Tough', 'Large', 'Fire'],
      habit: 'swoops',
      entrance: 'Dawn comes early, and from the wrong side. Vessaly the Unquenched folds her wings and looks you over.',
    },
  },
  {
    bestiary: 'The Clockwork Legion',
    menace: 2.6,
    boss: {
      name: 'The Great Escapement',
      icon: 'robot-golem',
      quality: 3,
      rules: ['Tough', 'Large', 'Mounted'],
      habit: 'mends',
      entrance: 'You have heard the ticking for nine waves. The Great Escapement is exactly on time.',
    },
  },
];

/** Whoever tends one strikes back for it. */
export const WARDS: readonly Profile[] = [
  { name: 'The Wayside Shrine', icon: 'lantern', quality: 5, rules: ['Tough'] },
  { name: 'The Grain Cart', icon: 'old-wagon', quality: 5, rules: ['Tough'] },
  { name: 'The Last Sweet Well', icon: 'well', quality: 5, rules: ['Tough'] },
  { name: 'Tam the Miller', icon: 'farmer', quality: 4, rules: ['Armored'] },
];

export interface SiegeHero extends Profile {
  /** How it is played, in a line. */
  style: string;
}

export const SIEGE_HEROES: readonly SiegeHero[] = [
  {
    name: 'Ysolde the Warden',
    icon: 'crossbow',
    quality: 2,
    rules: ['Armored', 'Shooter (short)', 'Freeze'],
    style: 'Lets them come close, nails them to the spot, and gives ground a step at a time.',
  },
  {
    name: 'Dame Aldith',
    icon: 'mounted-knight',
    quality: 2,
    rules: ['Armored', 'Mounted', 'Frenzy'],
    style: 'Strikes twice on the charge, and trusts her plate with the answer.',
  },
  {
    name: 'Hob Trollsblood',
    icon: 'troll',
    quality: 3,
    rules: ['Tough'],
    style: 'Takes a wound or two on purpose, to get at their archers.',
  },
  {
    name: 'Old Mother Cinder',
    icon: 'witch-face',
    quality: 2,
    rules: ['Wizard', 'Fast', 'Camouflaged'],
    style: 'Casts even at a run, and runs faster than she looks.',
  },
  {
    name: 'Grum the Unbudging',
    icon: 'dwarf-face',
    quality: 3,
    rules: ['Tough', 'Slow', 'Frenzy'],
    style: 'Shrugs off two wounds a wave, and lets them come to him.',
  },
  {
    name: 'Wren of the Hedges',
    icon: 'bowman',
    quality: 2,
    rules: ['Shooter (long)', 'Stealthy', 'Strider'],
    style: 'Picks her spot, and shoots from across the table. Nothing guards her, so she must not be caught.',
  },
];

/** Every market deals in these. */
export const COMMON_GOODS: readonly Upgrade[] = [
  'Quality',
  'Death Blow',
  'Flying',
  'Healer',
  'Leader',
  'Stealthy',
  'Strider',
];

/** Every hero would buy all of these, so one player's traders carry only some. Of Shooter they offer the next range. */
export const PRIZED_GOODS: readonly RuleName[] = [
  'Camouflaged',
  'Deadly',
  'Fast',
  'Fire',
  'Freeze',
  'Frenzy',
  'Hit & Run',
  'Intimidating',
  'Mounted',
  'Poison',
  'Shooter (short)',
  'Wizard',
];

/** Two ways of staying alive, about as good as each other. A hero is sold the rules of only one, in order. */
export const DEFENCES: readonly (readonly RuleName[])[] = [['Tough'], ['Armored', 'Regeneration']];

/** What each catch takes off a price. */
export const CATCH_OFF: Record<NonNullable<Ware['catch']>, number> = { Slow: 10, Large: 5, Small: 10 };
