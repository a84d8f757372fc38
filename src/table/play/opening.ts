import { z } from 'zod';
import { BOT_NAMES, type BotName } from '../../engine/bot.ts';
import { GAME_IDS } from '../../engine/box.ts';
import type { Dice } from '../../engine/dice/dice.ts';
import { FaceDice } from '../../engine/dice/faces.ts';
import { seededFaces } from '../../engine/dice/seeded.ts';
import { InputError, must } from '../../engine/errors.ts';
import type { GameEvent, Log, Seat } from '../../engine/game.ts';
import { conform } from '../../engine/json.ts';
import type { Image } from '../../engine/picture.ts';
import { Random, secret } from '../../engine/random.ts';
import { MAX_SHEET_BYTES } from '../../engine/text/decode.ts';
import { noSuch } from '../../engine/text/words.ts';
import { HOST_MEMBER } from '../members/seating.ts';
import { challengeSchema, playerId } from '../model/challenge.ts';
import { contentOf } from '../model/content.ts';
import { seedOfDay } from '../model/days.ts';
import { bytesOf, type Entry, type Start } from '../model/entry.ts';
import { seatId, seedText, settingsSchema, title } from '../model/requests.ts';
import type { Box, Table } from '../model/table.ts';
import type { Use } from '../pictures/store.ts';
import { captureEvents } from './capture.ts';
import { newSeed } from './seeds.ts';

/** Who plays a seat from the start, where that is not the game's own default: a bot, or null for the host. */
export const botsSchema = z.record(seatId, z.enum(BOT_NAMES).nullable());

export const newGameSchema = z.object({
  game: z.enum(GAME_IDS),
  preset: z.string().max(40).optional(),
  input: z.unknown().optional(),
  position: z.unknown().optional(),
  seed: seedText.optional(),
  memory: z.unknown().optional(),
  title: title.optional(),
  pack: z.string().max(MAX_SHEET_BYTES).optional(),
  settings: settingsSchema.optional(),
  bots: botsSchema.optional(),
  practice: z.boolean().optional(),
  player: playerId.optional(),
  challenge: challengeSchema.optional(),
});
export type NewGame = z.infer<typeof newGameSchema>;

/** A table and its history, ready to be stored. */
export interface NewTable {
  table: Table;
  entries: Entry[];
  /** How it stood before each of its checkpoints. */
  earlier: Table[];
  /** The pictures that it brings to the store, and who sent each that it uses. */
  images?: Image[];
  uses?: Use[];
}

export function openTable(box: Box, request: NewGame): NewTable {
  checkChallenge(request);
  const content = contentOf(box, request.pack);
  const start = startOf(box, request, content);
  const seed = newSeed(0, request.seed);
  const faceAt = seededFaces(must(seed.text), 0);
  const dice = new FaceDice(({ count }, first) => Array.from({ length: count }, (_, die) => faceAt(first + die)));
  const { state, lines } = captureEvents(box, dice, (log) => begin(box, start, content, dice, log));

  const blank = tableWith(box, state, request.bots ?? {});
  if (blank.outcome) throw new InputError('the game is already over in that position');
  const table: Table = {
    ...blank,
    title: request.title ?? blank.title,
    pack: request.pack ?? null,
    settings: { ...blank.settings, ...request.settings },
    seeds: [seed],
    knownDice: request.seed === undefined ? null : { actions: 0 },
    ...(request.practice && { practice: true }),
    ...(request.player && { player: request.player }),
    ...(request.challenge && { challenge: request.challenge }),
  };
  const setup = { seq: 0, at: table.updatedAt, ...start, rulesVersion: box.rulesVersion, dice: dice.faces, lines };
  const entries: Entry[] = [{ kind: 'setup', ...setup }];
  return { table: { ...table, historyBytes: bytesOf(entries) }, entries, earlier: [] };
}

/** A challenge is the same for everyone, so nothing of the player's own goes into it. */
function checkChallenge({ challenge, seed, preset, position, memory, pack, bots }: NewGame): void {
  if (!challenge) return;
  if (seed === undefined || position !== undefined || memory !== undefined)
    throw new InputError('a challenge has a seed, and neither a position nor a memory');
  const { day } = challenge;
  if (day && (seed !== seedOfDay(day) || preset === undefined || pack !== undefined || bots !== undefined))
    throw new InputError(`the challenge of ${day} is a preset with the seed "${seedOfDay(day)}", and no pack or bots`);
}

/** A game's first state. */
export function begin(box: Box, start: Start, content: unknown, dice: Dice, log: Log<GameEvent>): unknown {
  if (start.position === undefined)
    return box.rules.setup(conform(box.schemas.input, start.input, 'input'), content, dice, log);
  const state = possibleState(box, start.position, 'position');
  box.introduce(state, log);
  return state;
}

/** A state from outside, which no actions vouch for. Throws `InputError` unless a real game could be in it. */
export function possibleState(box: Box, value: unknown, what: string): unknown {
  const state = conform(box.schemas.state, value, what);
  const [fault] = box.faults(state);
  if (fault) throw new InputError(`its ${what} is impossible: ${fault}`);
  return state;
}

/** A new table round a state, with only its host and no dice yet. */
export function tableWith(
  box: Box,
  state: unknown,
  bots: Record<Seat, BotName | null>,
): Omit<Table, 'seeds' | 'knownDice'> {
  const seats = box.rules.seats(state).flatMap(({ id, role }) => (role === 'automaton' && !bots[id] ? [] : [id]));
  const holders: Table['holders'] = {};
  for (const [seat, bot] of Object.entries(bots)) {
    if (!seats.includes(seat)) throw new InputError(noSuch('seat', seat, seats));
    holders[seat] = { member: bot ? null : HOST_MEMBER, bot };
  }
  return {
    id: secret(8),
    game: box.id,
    seq: 0,
    updatedAt: Date.now(),
    historyBytes: 0,
    state,
    pack: null,
    verified: true,
    ...box.describe(state),
    outcome: box.rules.outcome(state),
    resigned: false,
    settings: { undoPastRolls: box.atRealTable ?? null, typedDice: false, relieveHost: false },
    members: [{ id: HOST_MEMBER, name: 'Host' }],
    holders,
    changedAt: {},
    checkpoints: [],
    undoRequest: null,
    seatRequest: null,
    waiting: null,
    inviteVersion: 0,
    rematchId: null,
  };
}

function startOf(box: Box, { preset, input, position, memory, seed = secret() }: NewGame, content: unknown): Start {
  const given = [preset, input, position].filter((way) => way !== undefined).length;
  if (given !== 1) throw new InputError(`give a preset or an input or a position${given > 1 ? ', not both' : ''}`);
  if (position !== undefined) return { position: conform(box.schemas.state, position, 'position') };
  if (preset !== undefined && !Object.hasOwn(box.presets, preset))
    throw new InputError(noSuch('preset', preset, Object.keys(box.presets)));
  const random = new Random(`preset/${seed}`);
  const drawn = preset === undefined ? input : must(box.presets[preset])(random, content);
  const checked = conform(box.schemas.input, drawn, 'input');
  if (!box.memory || memory === undefined) return { input: checked };
  return { input: box.memory.brought(checked, conform(box.memory.schema, memory, 'memory'), random) };
}
