import { z } from 'zod';
import { BOT_NAMES } from '../engine/bot.ts';
import { FaceDice } from '../engine/dice/faces.ts';
import { FastDice } from '../engine/dice/fast.ts';
import type { GameEvent, Log } from '../engine/game.ts';
import { conform, copy } from '../engine/json.ts';
import { FIGHT_KINDS, MAX_PARTY, sheetSchema } from '../games/final-stand/model/index.ts';
import { difficultySchema, entrantSchema, MAX_PLAYERS } from '../games/last-stand/model/index.ts';
import { captureEvents } from '../table/play/capture.ts';
import { type GameRecord, recordSchema } from '../table/saves/record.ts';
import { stampOf } from '../table/saves/upgrade.ts';
import { MAX_STEPS, stage, type Trial } from './trial.ts';

const bot = z.enum(BOT_NAMES);
const steps = z.int().min(1).max(MAX_STEPS).optional();
const sheets = z.array(sheetSchema).min(1).max(MAX_PARTY);

/** One run of a trial, which is all that it takes to play it again today. */
const runSchema = z.object({
  seed: z.string().max(200),
  trial: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('fight'),
      party: sheets,
      opponents: sheets,
      kind: z.enum(FIGHT_KINDS).optional(),
      bots: z.tuple([bot, bot]).optional(),
      chi: z.int().min(0).max(99).optional(),
      steps,
    }),
    z.object({
      type: z.literal('stand'),
      players: z.array(entrantSchema).max(MAX_PLAYERS).optional(),
      bot: bot.optional(),
      difficulty: difficultySchema.optional(),
      pack: z.string().optional(),
      steps,
    }),
  ]),
});

/** The record of a run that came in a link. */
export function recordRun(run: unknown): GameRecord {
  const { trial, seed } = conform(runSchema, run, 'link');
  return recordTrial(trial, seed);
}

/** Plays the very game that `playTrial` plays from this seed, and writes it down as a record. */
export function recordTrial(trial: Trial, seed: string): GameRecord {
  const { box, contest, input, content, random, steps, botOf } = stage(trial, seed);
  const fast = new FastDice(random);
  const capture = (run: (dice: FaceDice, log: Log<GameEvent>) => unknown): { state: unknown; entry: object } => {
    const dice = new FaceDice(({ count }) => Array.from({ length: count }, () => fast.face()));
    const { state, lines } = captureEvents(box, dice, (log) => run(dice, log));
    return { state, entry: { at: 0, rulesVersion: box.rulesVersion, dice: dice.faces, lines } };
  };

  const setup = { seq: 0, kind: 'setup', input: copy(input) };
  const { state, entry: opening } = capture((dice, log) => box.rules.setup(input, content, dice, log));
  const actions: object[] = [];
  while (contest.isOn(state)) {
    const [seat] = box.rules.toAct(state);
    if (seat === undefined) break;
    const choice = box.bots[botOf(seat)](state, seat, { content, random, steps });
    const played = { seq: actions.length + 1, kind: 'action', seat, by: null, ...copy(choice) };
    const { entry } = capture((dice, log) => {
      box.rules.apply(state, seat, choice.action, dice, log);
      return state;
    });
    actions.push({ ...played, ...entry });
  }

  return conform(
    recordSchema,
    {
      ...stampOf(box),
      game: box.id,
      rulesVersion: box.rulesVersion,
      title: box.describe(state).title,
      over: box.rules.outcome(state) !== null,
      // The lab's dice come from no secret seed, so there is none to show.
      seeds: [{ from: 0, hash: '' }],
      ...(trial.type === 'stand' && trial.pack && { pack: trial.pack }),
      bots: {},
      setup: { ...setup, ...opening },
      actions,
      state: copy(state),
    },
    'record',
  );
}
