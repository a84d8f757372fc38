// What a screen or a command may ask about a game. Of the rules it gets only prices, limits and reasons why not.
export { whyNotAct } from '../rules/activation.ts';
export { breaksAt, dueReinforcements } from '../rules/assault.ts';
export { BEHAVIOURS, behaviourOf } from '../rules/enemy-ai.ts';
export { checkArmy, limitsFor, waveLimits, whyNotSoDear, whyNotSupply } from '../rules/generate-wave.ts';
export { describeFlaw, findFlaw } from '../rules/geometry/flaws.ts';
export { heightAt } from '../rules/geometry/ground.ts';
export { whyNotOverrule } from '../rules/host.ts';
export { whyNotRecruit } from '../rules/improve-heroes.ts';
export { marketOf, rerollPrice, waresFor, whyNotReroll } from '../rules/market.ts';
export { costOfAll, whyNotAddPlayer, whyNotJoin } from '../rules/preparation.ts';
export { isBossWave } from '../rules/siege.ts';
export { costOf, STARTING_POINTS, shootingRange } from '../rules/units.ts';
export { NEAR } from '../rules/wounds.ts';
export { afterEvent, fallenHeroes, sideChoosing } from './board.ts';
export {
  distancesOf,
  firstWaveFor,
  mostOf,
  purseFor,
  toggleRule,
  whyNotAddEnemy,
  whyNotAddSidekick,
  withBrought,
} from './building.ts';
export { type DangerMap, type DangerSpot, dangerMap } from './danger-map.ts';
export { type Attack, type Intention, intentionsOf } from './intentions.ts';
export { describeLeaps } from './leaps.ts';
export { type Contender, chargeOdds, type Fate, shotOdds, spellOdds } from './odds.ts';
export { describePiece, doorstepsOf, freeDoorsteps } from './pieces.ts';
export {
  type BoardPrompt,
  type BoardPromptOf,
  guardShotOdds,
  hintedPlan,
  type Plan,
  planFor,
  planOf,
  promptsOf,
  type Strike,
  spellsFrom,
  withSpell,
} from './plans.ts';
export { measure, type Preview, piecesAt, previewAttack, previewSpot, SNAP, unitAt } from './pointer.ts';
export { keepOutOf, reachesOf } from './reach.ts';
export { canRead, type Move, moveOf, type Work } from './rehearsal.ts';
export { type Risk, type Risks, risksOf } from './risks.ts';
export { suggestionsFor, unranked } from './suggestions.ts';
export { type Threat, threatsOf } from './threats.ts';
export { type Figure, figuresOf, isOfUse, oddsAgainst, shelvesFor, troopsOf } from './upgrades.ts';
