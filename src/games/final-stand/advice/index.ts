/** What a choice would come to, for screens that must not work it out themselves. */
export { whyNotScene } from '../model/story.ts';
export { whyNotCue } from '../rules/structure/adventure.ts';
export { tournamentDecision } from '../rules/tournament/answers.ts';
export { contenderOf, isChampion, latestMatch } from '../rules/tournament/ladder.ts';
export { timelyClaims } from './claims.ts';
export { type Forecast, forecastAttack } from './forecast.ts';
export { habitsOf } from './habits.ts';
export { type DefenceQuestion, defenceOdds } from './odds.ts';
export {
  diceReady,
  flairFrom,
  isExposed,
  mostTurns,
  previewAttack,
  previewDefence,
  previewRoll,
  previewStance,
} from './previews.ts';
export { reasonFor } from './reasons.ts';
export { standingBoard } from './standing.ts';
export { isSamePlay, usualPlay } from './usual-play.ts';
