import { type Weights, WORTH } from '../advice/worth.ts';

/**
 * How the expert imagines its own later moves: the rules of thumb, weighted to beat the standard bot's. It cares far more
 * for holding the attack, and for punches to defend with. These are what `npx tsx bench/fit/keen.ts` prints.
 */
export const KEEN: Weights = {
  ...WORTH,
  leadKick: 6.1,
  leadThrow: 21.6,
  special: -0.06,
  feint: -0.2,
  stopRisk: 1.21,
  holdLead: -2.75,
  punchStake: 0.4,
  otherStake: 1.07,
  strippedStake: 0.02,
  averageStake: 1.23,
  throwsWanted: 6,
  throwsAgainst: 16.46,
  stance: -0.63,
  initiative: 8.45,
  initiativeShare: 0.56,
  dieLost: 4.57,
  punchKept: 5.67,
  throwKept: -7.4,
  punchesWanted: 6,
  boostRisk: 0.8,
};
