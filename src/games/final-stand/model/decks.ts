/**
 * What the story's decks are made of. Any text may hold the slots of the `Cast`. No name takes a plural verb, and a
 * text that does not belong to one person alone gives nobody a pronoun.
 */
import type { Costume } from './costume.ts';
import type { Backdrop } from './fight.ts';
import type { Reversal, Skill, Temperament } from './sheet.ts';
import type { Effects, Reckoning, Stakes } from './stakes.ts';
import type { Volume } from './story.ts';

export interface Cast {
  villain: string;
  lieutenant: string;
  gang: string;
  ally: string;
  /** What the villain's plan hangs on. */
  prize: string;
  lair: string;
}

/** How a named enemy arrives, looks and fights. */
export interface Persona {
  entrance: string;
  /** The Way that the specials come from. */
  style: string;
  form: string;
  /** A name for the hardest of them. */
  signature: string;
  temperament: Temperament;
  costume: Costume;
  reversal: Reversal;
}

/** All that a Doom needs in order to be played. */
export interface Staging extends Omit<Cast, 'villain'> {
  /** The first scene. It introduces the ally, the lieutenant, the gang and the prize. */
  opening: string;
  allyCostume: Costume;
  /** The lair's. */
  backdrop: Backdrop;
  environment: string;
  personas: { villain: Persona; lieutenant: Persona };
  /** The villain, glimpsed or heard from in the first level and in the second. Each fits any place. */
  cameos: [string, string];
  /** Opens the fight with the lair's guards, whom the lieutenant leads. */
  lastGuards: string;
  /** How it ends if the villain is beaten, and if not. */
  saved: string;
  doomed: string;
  /** For a later story, if the villain has won: how things stand, and an entrance in someone else's level. */
  reign: string;
  comeback: string;
}

/** A Doom, and everything that belongs to it alone. */
export interface Plot extends Staging, Cast {
  volume: Volume;
  title: string;
  happened: string;
  coming: string;
}

/** One way past an obstacle. Its outcomes end where the next fight can begin. */
export interface Way extends Omit<Stakes, 'passed' | 'failed'> {
  label: string;
  skills: Skill[];
  passed: string;
  failed: string;
}

export interface Obstacle {
  text: string;
  approaches: Way[];
}

/** One horn of a dilemma. It takes no skill. */
export interface Horn {
  label: string;
  outcome: string;
  /** What a companion says of it, without quotation marks. */
  remark: string;
  now?: Omit<Effects, 'fight'>;
  later?: Reckoning;
}

export interface Dilemma {
  text: string;
  horns: Horn[];
}

/** What befalls the person that a tie-in names. Its slots include `{person}`, and `{hero}` for whose tie-in it is. */
export interface Bond {
  arrival: string;
  /** On the eve of the last level. Every horn comes due in the finale. */
  peril: { text: string; horns: (Horn & { later: Reckoning })[] };
  /** After the villain is beaten, or has won. Each fits every horn. */
  farewell: { saved: string; doomed: string };
}

/** A level on the way to the villain, under any Doom. Its slots include `{chief}`, for whoever holds the place. */
interface Errand {
  title: string;
  /** Ends the twist before it. */
  lead: string;
  hook: string;
  backdrop: Backdrop;
  environment: string;
  /** The chief, unless the lieutenant or an old villain has come. */
  keeper: Persona & { name: string };
  /** How the hook turns out, won and lost. */
  found: string;
  missed: string;
}

/** A mission of more than one fight. */
interface Campaign extends Errand {
  /** Opens the fight with the rank and file. */
  guards: string;
  /** After the first fight, if that was won or avoided. */
  midway: Obstacle;
  /** In its place, if the first fight was lost. It ends with the party back in the level. */
  setback: string;
  /** How the hook turns out if the level is drawn. */
  halfFound: string;
}

export type Mission =
  /** The guards, then the chief. A rescue is the other way about, and in a chase the chief is one of a crowd. */
  | (Campaign & { shape: 'raid' | 'rescue' | 'chase'; obstacle: Obstacle })
  /** The guards strike with no warning. */
  | (Campaign & { shape: 'ambush' })
  /** Two waves, then the chief, whose fight decides it. */
  | (Omit<Campaign, 'halfFound'> & { shape: 'siege'; obstacle: Obstacle; secondWave: string })
  /** Whoever tries the obstacle fights the chief alone. */
  | (Errand & { shape: 'duel'; obstacle: Obstacle });

/** A way into the last level. The twist before it chooses one. */
export interface WayIn {
  lead: string;
  hook: string;
  obstacle: Obstacle;
}
