import type { Lesson } from '../../../engine/lesson.ts';
import type { LastStand } from '../model/types.ts';
import { cover } from './cover.ts';
import { reach } from './reach.ts';
import { stair } from './stair.ts';
import { stunned } from './stunned.ts';

export const lessons: readonly Lesson<LastStand>[] = [reach, cover, stunned, stair];
