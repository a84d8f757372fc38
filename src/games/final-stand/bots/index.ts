export { chanceAfter } from './chances.ts';
export { doomsFate } from './computer-gm/dooms.ts';
export { lineUp, suggestedLevel, unlike } from './computer-gm/encounters.ts';
export { actionFor, entranceOf, opponentsFor, rested, USUAL_CHI } from './cues.ts';
export { judge } from './judge.ts';
export { type Matchup, matchupInput } from './matchup.ts';
export { asItStands, botOfSeat, partyChance, tunedOpponents } from './simulation.ts';
