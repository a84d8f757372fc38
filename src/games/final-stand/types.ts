/**
 * Final Stand's shapes, all in one import. The game itself is `box.ts`, and its folders are:
 * - `model`: the shapes and their schemas. `content`: the book's figures, and packs of house rules.
 * - `characters`: making sheets. `sheets`: reading and writing them as text.
 * - `fight`, `story`, `extras`: the rules in a fight, between fights, and out of turn. `rules.ts` joins the three.
 * - `bots`: the computer in a fight. `teller`: the computer in a story.
 * - `narration`: events in words. `reference`: the rules in words.
 */
import type { Action } from './model/actions.ts';
import type { Content } from './model/content.ts';
import type { Decision, Extra } from './model/decisions.ts';
import type { Event } from './model/events.ts';
import type { Input, State, View } from './model/state.ts';

export type * from './model/actions.ts';
export type * from './model/content.ts';
export type * from './model/decisions.ts';
export type * from './model/events.ts';
export type * from './model/fight.ts';
export type * from './model/sheet.ts';
export type * from './model/state.ts';
export type * from './model/story.ts';

export interface FinalStand {
  input: Input;
  content: Content;
  state: State;
  view: View;
  decision: Decision;
  extra: Extra;
  action: Action;
  event: Event;
}
