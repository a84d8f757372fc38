import '../zod-settings.ts';
import { expose } from 'comlink';
import { conform } from '../../engine/json.ts';
import { film, runSchema } from '../../lab/film.ts';
import type { GameRecord } from '../../table/record/record.ts';

function filmRun(run: unknown): GameRecord {
  const { trial, seed } = conform(runSchema, run, 'link');
  return film(trial, seed);
}

export type FilmRun = typeof filmRun;

expose(filmRun);
