// Looks for better actions than were played. All the rivals in a game run in one race, whose playouts go to those that
// could still turn out to gain most. The winners are then tried again on fresh dice, since a race picks luck too.
import { same } from '../../engine/json.ts';
import type { Terms } from '../../engine/judge.ts';
import { type Challenge, type Decision, gainOf } from './decision.ts';

/** A smaller gain is not worth a player's attention. */
const LEAST_GAIN = 0.02;
/** The standard errors by which a gain must clear nothing, on fresh dice. Luck does that about once in 700 tries. */
const PROOF = 3;
/** A proved gain goes on to further trials, while there is anything to pay with, until its standard error is this small. */
const PRECISE = 0.01;

/** The runs that a rival has had after each stage, and the share of the allowance that is added to the purse for it. */
const HEATS = [
  { runs: 12, share: 0.12 },
  { runs: 36, share: 0.14 },
  { runs: 108, share: 0.12 },
  { runs: 324, share: 0.08 },
];
const TRIALS = [
  { runs: 48, share: 0.12 },
  { runs: 144, share: 0.12 },
  { runs: 432, share: 0.15 },
  { runs: 1296, share: 0.15 },
];
export const STAGES = HEATS.length + TRIALS.length;

/** How far a gain is from its promise, as a standard deviation, where the contest is even. */
const SPREAD = 0.08;
/** The chance of losing that is assumed until runs say otherwise. */
const USUAL_RISK = 0.1;
/** A rival stays in the race for what it would gain if it were this many deviations better than it seems. */
const HOPE = 1.5;

/** `onStage` is given what has been proved so far. */
export async function searchForBetter(
  decisions: readonly Decision[],
  { allowance, sought }: Terms,
  onStage: (proved: Challenge[]) => void,
): Promise<Challenge[]> {
  const purse = { effort: 0 };
  let field = (await Promise.all(decisions.map(challengesTo))).flat();
  for (const { runs, share } of HEATS) {
    field = ranked(field, HOPE, sought);
    purse.effort += share * allowance;
    await race(afford(field, runs, purse), runs);
    onStage([]);
  }

  const leaders = ranked(field, 0, sought / 2);
  let finalists = leaders
    .filter((challenge) => leaders.find(({ decision }) => decision === challenge.decision) === challenge)
    .map((challenge): Challenge => ({ ...challenge, decision: challenge.decision.afresh(), wins: [] }));
  for (const { runs, share } of TRIALS) {
    purse.effort += share * allowance;
    const rough = finalists.filter((challenge) => isProved(challenge) && gainOf(challenge).error > PRECISE);
    await race(afford([...finalists.filter(isInDoubt), ...rough], runs, purse), runs);
    finalists = finalists.filter(({ wins }) => wins.length > 0).sort((a, b) => gainOf(b).gain - gainOf(a).gain);
    onStage(named(finalists));
  }
  return named(finalists);
}

/** A better action that was still open at the very next move was not yet thrown away, so only its last chance is named. */
function named(finalists: readonly Challenge[]): Challenge[] {
  const proved = finalists.filter(isProved);
  return proved.filter(
    ({ decision: { moment }, action }) =>
      !proved.some((next) => next.decision.moment === moment + 1 && same(next.action, action)),
  );
}

async function challengesTo(decision: Decision): Promise<Challenge[]> {
  const rivals = await decision.examiner.rivalsOf(decision.case, decision.played.action);
  return rivals.map((rival) => ({ ...rival, decision, wins: [] }));
}

/** By the gain that each may be hoped to have, `doubt` deviations above the likeliest. Those well short of `sought` are dropped. */
function ranked(field: readonly Challenge[], doubt: number, sought: number): Challenge[] {
  return field
    .map((challenge) => ({ challenge, hope: hopeOf(challenge, doubt) }))
    .filter(({ hope }) => hope >= 0.75 * Math.max(sought, LEAST_GAIN))
    .sort((a, b) => b.hope - a.hope)
    .map(({ challenge }) => challenge);
}

/** Weighs the rival's promise and its runs by their precision. No rival gains more than the played action loses. */
function hopeOf(challenge: Challenge, doubt: number): number {
  const {
    played: { wins },
    glance = 1 - USUAL_RISK,
  } = challenge.decision;
  const room = wins.reduce((lost, won) => lost + 1 - won, (1 - glance) / USUAL_RISK) / (wins.length + 1 / USUAL_RISK);
  const evenness = 2 * Math.sqrt(room * (1 - room));
  const { gain, error } = gainOf(challenge);
  const [before, seen] = [(SPREAD * evenness) ** -2, challenge.wins.length > 0 ? error ** -2 : 0];
  const likeliest = (before * evenness * challenge.promise + seen * gain) / (before + seen);
  return Math.min(room, likeliest + doubt / Math.sqrt(before + seen));
}

/** Pays to bring as many as it can up to so many runs, the first first. */
function afford(field: readonly Challenge[], runs: number, purse: { effort: number }): Challenge[] {
  const paidFor = new Set<Decision>();
  return field.filter(({ decision, wins }) => {
    const playedToo = paidFor.has(decision) ? 0 : Math.max(0, runs - decision.played.wins.length);
    const price = decision.effort * (runs - wins.length + playedToo);
    if (price > purse.effort) return false;
    purse.effort -= price;
    paidFor.add(decision);
    return true;
  });
}

async function race(field: readonly Challenge[], runs: number): Promise<void> {
  const decisions = [...new Set(field.map(({ decision }) => decision))].sort((a, b) => a.moment - b.moment);
  await Promise.all(
    decisions.map((decision) =>
      decision.run(
        runs,
        field.filter((challenge) => challenge.decision === decision),
      ),
    ),
  );
}

/** Whether more runs could yet prove it. */
function isInDoubt(challenge: Challenge): boolean {
  const { gain, error } = gainOf(challenge);
  return challenge.wins.length === 0 || (gain > 0 && gain + error >= LEAST_GAIN && !isProved(challenge));
}

function isProved(challenge: Challenge): boolean {
  const { gain, error } = gainOf(challenge);
  return gain >= LEAST_GAIN && gain >= PROOF * error;
}
