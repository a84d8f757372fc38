import '../zod-settings.ts';
import { expose } from 'comlink';
import { tunedOpponents } from '../../games/final-stand/preview/tuning.ts';
import { doJob } from '../../lab/job.ts';

const offered = { doJob, tunedOpponents };
export type LabWorker = typeof offered;

expose(offered);
