/** The game's shapes and bounds, and what can be read off a state with no rule. */
export type * from './actions.ts';
export { OVERRULABLE } from './actions.ts';
export * from './adventure.ts';
export * from './bounds.ts';
export type * from './content.ts';
export * from './costume.ts';
export * from './cues.ts';
export type * from './decisions.ts';
export type * from './events.ts';
export type * from './fight.ts';
export { BACKDROPS, DUEL_KINDS, FIGHT_KINDS, SIDES, STANDING_LABELS } from './fight.ts';
export type * from './game.ts';
export {
  fightOf,
  fightOn,
  gangMembers,
  isDuel,
  membersOf,
  nextEncounter,
  partyOf,
  playerSeat,
  standingOf,
  temperamentOf,
} from './lookups.ts';
export { type Memory, memorySchema } from './memory.ts';
export { fromLargest, largest, NONE, only, piles, slashed, total, waysToTake } from './piles.ts';
export type * from './sheet.ts';
export { appearanceOf, dressed, GRADES, KINDS, RANKS, SKILLS, SOURCES, sheetSchema, TEMPERAMENTS } from './sheet.ts';
export type * from './stakes.ts';
export { DETOURS, MAX_EFFECT } from './stakes.ts';
export type * from './state.ts';
export { AUTOMATON, DEFAULT_SETTINGS, GM } from './state.ts';
export type * from './story.ts';
export {
  COUNTED_REWARDS,
  MAX_BENCH,
  MAX_FIGHTS,
  MAX_NOTES,
  MAX_PREPARED,
  MAX_QUESTION,
  MAX_TIE_INS,
  ODDS,
  REWARD_KINDS,
  TOPICS,
  VERDICTS,
  VOLUMES,
  whyNotHandout,
  whyNotReward,
} from './story.ts';
export type * from './tournament.ts';
export { RUNGS } from './tournament.ts';
