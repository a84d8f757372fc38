import '../zod-settings.ts';
import { expose } from 'comlink';
import { partyChance } from '../../games/final-stand/simulation.ts';
import { tunedOpponents } from '../../games/final-stand/tuning.ts';
import { filmRun } from '../../lab/film.ts';
import { doJob } from '../../lab/job.ts';

const offered = { doJob, filmRun, partyChance, tunedOpponents };
export type Offered = typeof offered;

expose(offered);
