import type { Field, SheetKeys } from '../../../engine/text/sheet.ts';

/** The keys of a fighter's sheet, with the other names that people give them. */
export const FIGHTER_KEYS = {
  game: ['system'],
  name: ['character', 'character name'],
  rank: ['type', 'kind'],
  stereotype: ['archetype', 'role'],
  style: [],
  form: [],
  way: [],
  energy: ['total energy'],
  action: ['actions', 'total action'],
  split: ['dice', 'allocation', 'action split'],
  punch: ['punches'],
  kick: ['kicks'],
  throw: ['throws'],
  chi: [],
  standing: [],
  specials: ['special', 'techniques', 'special techniques'],
  attacks: [],
  defences: ['defenses'],
  ability: [],
  quirks: ['quirk'],
  skills: [],
  haze: ['drunken haze'],
  look: ['looks', 'appearance', 'description'],
} satisfies SheetKeys<string>;

export type Key = keyof typeof FIGHTER_KEYS;
/** A field from a one-line sheet has line 0. */
export type Fields = Partial<Record<Key, Field>>;
