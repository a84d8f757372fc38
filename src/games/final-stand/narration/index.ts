export { pilesInWords } from '../model/piles.ts';
export { boostsOf, describe } from './actions.ts';
export { chronicle, chronicleMarkdown } from './chronicle.ts';
export { whyDefenceless } from './fight.ts';
export type { Passage } from './tale.ts';
export { boutName, wareName } from './tournament.ts';
export { describeReward, rewardEffect, sharedOpening, signed, unnoted } from './words.ts';
