import type { Seat } from '../../../engine/game.ts';
import type { Picture } from '../../../engine/picture.ts';
import type { ActionOf, Orders } from './action.ts';
import type { Army, Limits } from './army.ts';
import type { DifficultyName, Settings } from './input.ts';
import type { Assault, Ware } from './siege.ts';
import type { Edge, Point } from './terrain.ts';
import type { Habit, Hero, RuleName, Side, Spell, Unit, Upgrade } from './unit.ts';

export type AttackKind = 'shot' | 'guard' | 'charge' | 'strike-back' | 'spell' | 'death-blow';

/** `deadly` is a wound at once from a Deadly 6, and `finishing` a shot that gets through to a stunned unit. */
export type AttackResult = 'miss' | 'armored' | 'cover' | 'resisted' | 'wound' | 'deadly' | 'finishing';

/** `step` is the 3" after a melee, `part` the charger's step back, `halt` a stopped move's return to a legal spot. A `fall` runs from the brink to where the unit is put down. */
export type MoveKind = 'advance' | 'rush' | 'charge' | 'step' | 'push' | 'part' | 'halt' | 'fall';

/** What the attack resolver reports. Units are named by id. */
export type CombatEvent =
  | { type: 'intimidation'; unit: string; by: string; shaken: boolean }
  | { type: 'spell'; unit: string; target: string; spell: Spell; cast: boolean }
  /** One attack, from the roll to hit to the Quality test. */
  | { type: 'attack'; unit: string; target: string; kind: AttackKind; result: AttackResult }
  /** A stunned unit is charged, and no attack is rolled. */
  | { type: 'overrun'; unit: string; target: string }
  /** `wounds` is all that it holds now. After `mortal` come any `rescue` and, failing that, `killed`. */
  | { type: 'wounded'; unit: string; wounds: number; result: 'shrugged' | 'stunned' | 'mortal' }
  /** Regeneration if `by` is the unit itself, or else a Healer. One that is saved is stunned. */
  | { type: 'rescue'; unit: string; by: string; saved: boolean }
  | { type: 'killed'; unit: string }
  | { type: 'freeze'; unit: string; frozen: boolean }
  | { type: 'danger'; unit: string; hurt: boolean }
  /** The roll for a drop or a jump of this `length`, made at the brink. One that is not `made` is a fall. */
  | { type: 'leap'; unit: string; how: 'drop' | 'jump'; length: number; made: boolean }
  /** A fall of `height` inches, which leaves the unit stunned, with what came of each hit. Any wound roll follows. */
  | { type: 'fell'; unit: string; height: number; hits: AttackResult[] };

export type BattleEvent =
  | { type: 'turn'; wave: number; round: number; side: Side; closingIn: number }
  /** One move may come as several of these, with Guard shots and dangerous ground in between. */
  | { type: 'moved'; unit: string; how: MoveKind; from: Point; path: Point[]; target?: string }
  /** An action with neither a move nor a shot. */
  | { type: 'waited'; unit: string; how: 'hold' | 'hunker' | 'guard' }
  /** A stunned unit spends its activation getting up. */
  | { type: 'recovered'; unit: string }
  | { type: 'led'; unit: string; friends: string[] }
  | { type: 'push'; unit: string; target: string; pushed: boolean }
  /** `unit` is null if all were stunned. The `routed` are taken off the table. In a Siege nobody tests, and a rout has a `cause`. */
  | { type: 'morale'; unit: string | null; held: boolean; routed: string[]; cause?: 'boss' | 'losses' };

export type CampaignEvent =
  | { type: 'began'; table: string; difficulty: DifficultyName; wave: number; siege?: true }
  /** `replaces` is the name of the hero who had the seat. */
  | {
      type: 'joined';
      seat: Seat;
      heroes: Hero[];
      points: number;
      firstWave: number;
      veteran: boolean;
      replaces?: string;
    }
  /** `notes` say where the army falls short of the budget or goes beyond the guidelines. */
  | { type: 'mustered'; limits: Limits; army: Army; spent: number; notes: string[] }
  /** `group` counts from 1, and a null edge is the heroes' choice. */
  | { type: 'edge'; group: number; size: number; edge: Edge | null; chosen: boolean }
  /** With `already`, these stood on the table in the position that the game starts from. */
  | { type: 'placed'; units: Unit[]; edge?: Edge; already?: true }
  | { type: 'cleared'; wave: number }
  | { type: 'ended'; wave: number; end: 'victory' | 'defeat' }
  | { type: 'played-on' }
  /** In these four, `points` is what the player has afterwards. */
  | { type: 'collected'; seat: Seat; gained: number; points: number }
  | { type: 'bought'; hero: string; upgrade: Upgrade; price: number; points: number; catch?: Ware['catch'] }
  | { type: 'sold'; hero: string; upgrade: Upgrade; price: number; points: number }
  | { type: 'recruited'; seat: Seat; hero: Hero; price: number; points: number }
  | { type: 'left-shop'; seat: Seat }
  | { type: 'token-set'; hero: string; token?: Picture }
  | { type: 'orders-set'; seat: Seat; orders: Orders };

export type HostEvent =
  /** `unit` is how it stands afterwards. */
  | { type: 'corrected'; unit: Unit; changes: ActionOf<'correct'>['changes'] }
  | { type: 'removed'; unit: string }
  | { type: 'points-set'; seat: Seat; points: number }
  /** These two clear the table. */
  | { type: 'redrawn'; wave: number }
  | { type: 'wave-set'; wave: number }
  | { type: 'rules-set'; settings: Settings; difficulty: DifficultyName }
  | { type: 'terrain-set'; table: string };

/** Whoever comes on in mid-wave does so in a `placed`, straight after the event that announces them. */
export type SiegeEvent =
  | { type: 'entered'; tier: number }
  | { type: 'heralded'; wave: number; choices: Pick<Assault, 'kind' | 'bounty'>[] }
  /** After its `mustered`. `table` names the ground, if that has changed. */
  | { type: 'wave-chosen'; wave: number; assault: Omit<Assault, 'army' | 'terrain'>; table?: string }
  | { type: 'stocked'; seat: Seat; wares: Ware[] }
  | { type: 'rerolled'; seat: Seat; price: number; points: number }
  /** With `due`, they come on in the next round. */
  | { type: 'reinforcements'; edge: Edge; size: number; due: boolean }
  /** `unit` is the id that the boss will have, and `at` its spot. */
  | { type: 'entrance'; unit: string; name: string; habit: Habit; edge: Edge; at: Point; text: string }
  /** A boss's habit takes hold or, without `on`, lets go. The rest is how the boss stands afterwards. */
  | { type: 'habit'; unit: string; habit: Habit; on: boolean; rules: RuleName[]; wounds: number; stunned: boolean }
  /** As the wave ends. */
  | { type: 'ward'; name: string; saved: boolean; bounty: number };

export type Event = SiegeEvent | CombatEvent | BattleEvent | CampaignEvent | HostEvent;

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
