import type { HostAction } from './action.ts';
import type { Limits } from './army.ts';
import type { Gate } from './siege.ts';

/** A unit that may act now, and what it may do besides its action. */
export interface Ready {
  unit: string;
  /** It is taking an extra action from a Leader. */
  extra: boolean;
  /** It is a Wizard with its spell still to cast. */
  mayCast: boolean;
  /** It is a Leader with its dice still to roll, and these friends are in reach. Otherwise empty. */
  mayLead: string[];
  /** Hunker and Guard are open to it, though only a Shooter can Guard. */
  mayWait: boolean;
}

export type SiegeDecision =
  /** The first player chooses a tier and a hero. Answered by `enter`. */
  | ({ type: 'enter' } & Gate)
  /** The horde offers the next waves. Answered by `herald`. */
  | { type: 'herald'; wave: number }
  /** The first player picks one of the Siege's `choices`. Answered by `choose-wave`. */
  | { type: 'choose-wave'; wave: number }
  /** The horde lays out this seat's market. Answered by `stock`. */
  | { type: 'stock'; wave: number; seat: string };

export type Decision =
  | SiegeDecision
  /** The horde builds the wave. Answered by `muster`. */
  | { type: 'muster'; limits: Limits }
  /** Answered by `place`, one unit at a time. Stealthy units go more than 9" from every enemy. */
  | { type: 'place'; wave: number; units: string[]; stealthy: boolean }
  /** The first player says where these groups of enemies (in `reserve`) come on. Answered by `choose-edges`. */
  | { type: 'choose-edges'; wave: number; groups: string[][] }
  /** Answered by one unit's action, `cast` or `lead`. Stunned units lose their activation without being asked. */
  | { type: 'activate'; wave: number; round: number; ready: Ready[] }
  /** `target` is part-way along its path, in the sights of `unit`. Answered by `guard-shot`. */
  | { type: 'guard-shot'; unit: string; target: string }
  /** After a melee `unit` may move 3". Answered by `shift`; if it `must` move, an empty path backs it away. */
  | { type: 'step'; unit: string; must: boolean }
  /** `unit` may move the stunned `target` 2". Answered by `shift`, with the target's path. */
  | { type: 'push'; unit: string; target: string }
  /** Answered by any number of `buy`, `sell` and `recruit`, and then `leave-shop`. `wave` is the one to come. A Siege has `reroll` in place of `recruit`. */
  | { type: 'shop'; wave: number; points: number };

/** Each names the action that takes it. Seats have `set-orders`, `set-token` and `play-on`; the host has `play-on` and the rest. */
export interface Extra {
  type: 'set-orders' | 'set-token' | 'play-on' | HostAction['type'];
}
