import type { Lesson } from '../../../engine/lesson.ts';
import type { FinalStand } from '../model/game.ts';
import { burn } from './burn.ts';
import { defending } from './defending.ts';
import { initiative } from './initiative.ts';
import { stripping } from './stripping.ts';

export const lessons: readonly Lesson<FinalStand>[] = [initiative, stripping, burn, defending];
