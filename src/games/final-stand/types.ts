/**
 * Final Stand's shapes, all in one import.
 *
 * Beside the game itself (`box.ts`), screens and scripts have these pure functions:
 * - `content/content.ts`: `builtIn`; `content/abilities.ts`: `ABILITY_TEXT`
 * - `characters/character.ts`: `makeCharacter`, `randomCharacter`, `randomName`, `specialsOf`, `catalogueOf`
 * - `characters/opponents.ts`: `makeOpponent`, `randomFighter`, `randomGang`, `randomBoss`, `bookBoss`
 * - `characters/skills.ts`: `skillLevels`, `checkSkills`; `characters/split.ts`: `sensibleSplit`
 * - `fight/previews.ts`: `previewRoll`, `previewAttack`, `previewDefence`; `fight/standing.ts`: `standingBoard`
 * - `story/rewards.ts`: `describeReward`; `narration/chronicle.ts`: `chronicle`, `chronicleMarkdown`
 * - `sheets/read.ts`: `readFighter`; `sheets/write.ts`: `writeFighter`
 * - `simulation.ts`: `playEncounter`, `partyChance`; `odds.ts`: `defenceOdds`; `reference.ts`: `reference`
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
