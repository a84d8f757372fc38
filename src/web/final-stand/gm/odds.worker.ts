import { expose } from 'comlink';
import { tunedOpponents } from '../../../games/final-stand/preview/tuning.ts';
import { partyChance } from '../../../games/final-stand/simulation.ts';

const simulator = { partyChance, tunedOpponents };
export type Simulator = typeof simulator;

expose(simulator);
