import '../zod-settings.ts';
import { expose } from 'comlink';
import {
  actionFor,
  chanceAfter,
  opponentsFor,
  partyChance,
  tunedOpponents,
} from '../../games/final-stand/bots/index.ts';
import { makePuzzle } from '../../games/final-stand/puzzles/index.ts';
import { doJob } from '../../lab/job.ts';
import { recordRun } from '../../lab/record-trial.ts';
import { examiner } from '../../lab/review/examiner.ts';

const offered = {
  ...examiner,
  doJob,
  recordRun,
  chanceAfter,
  partyChance,
  tunedOpponents,
  actionFor,
  opponentsFor,
  makePuzzle,
};
export type Offered = typeof offered;

expose(offered);
