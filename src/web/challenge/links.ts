// A challenge's address is `challenge/MODE/WHICH/RESULT`. WHICH is a day or a packed deal, and RESULT may be left out.
import { MODES } from '../../engine/box.ts';
import { InputError } from '../../engine/errors.ts';
import { SPECTATOR } from '../../engine/game.ts';
import { conform } from '../../engine/json.ts';
import { loadBox } from '../../table/model/boxes.ts';
import { daySchema, type Result, resultSchema } from '../../table/model/challenge.ts';
import { MAX_MESSAGE_BYTES } from '../../table/model/limits.ts';
import { seedText } from '../../table/model/requests.ts';
import { newGameSchema } from '../../table/play/opening.ts';
import { packed, unpacked } from '../../table/saves/link.ts';
import type { GameRecord } from '../../table/saves/record.ts';
import { dayInWords } from '../record/words.ts';
import { bookOf, DAILY_MODES, type Deal, dealOfDay } from './deal.ts';

const packedDeal = newGameSchema.pick({ input: true, pack: true, bots: true }).extend({ seed: seedText });

const DAMAGED = 'this link is damaged; it may have been cut short on its way to you';

export async function pathOf({ mode, day, ...start }: Deal, toBeat: Result): Promise<string> {
  const { level, score, spare, won, helped } = toBeat;
  const result = `${level}-${score}-${spare}-${won ? 'won' : 'lost'}${helped ? '-helped' : ''}`;
  return `challenge/${mode}/${day ?? (await packed(start))}/${result}`;
}

/** A whole address ends where its grammar does, whatever follows. Of one that is cut short, all that is left is kept. */
const WHOLE =
  /^challenge\/\w+\/([\w-]+\/[\d-]+(won|lost)(-helped|(?!-(h|he|hel|help|helpe)\b))|\d{4}-\d\d-\d\d(?!\d|\/\d))/;

/** The address of the first challenge in a message, wherever the link was made and however mail or chat has treated it. */
export function pathIn(message: string): string | undefined {
  const mended = message
    .replace(/%(25)+/g, '%')
    .replace(/(%[\da-f]{2})+/gi, (encoded) => new URLSearchParams(`text=${encoded}`).get('text') ?? '')
    .replace(/[\s\p{Cf}>\\]/gu, '')
    .replace(/\p{Pd}/gu, '-');
  const path = /#\/(challenge[\w/-]*)/.exec(mended)?.[1];
  return path && (WHOLE.exec(path)?.[0] ?? path);
}

/** Throws `InputError` for anything but a sound link. `today` is the last day that has been dealt. */
export async function readPath(path: string, today: string): Promise<{ deal: Deal; toBeat?: Result }> {
  const [, named, which = '', result, ...more] = (pathIn(`#/${path}`) ?? '').split('/').filter(Boolean);
  const mode = MODES.find((known) => known === named);
  if (!mode || more.length > 0 || which.length > MAX_MESSAGE_BYTES) throw new InputError(DAMAGED);
  const toBeat = result === undefined ? {} : { toBeat: resultIn(result) };

  const daily = DAILY_MODES.find((known) => known === mode);
  if (daily && daySchema.safeParse(which).success) {
    if (which > today) throw new InputError(`this one is not dealt until ${dayInWords(which)}, by UTC`);
    return { deal: dealOfDay(daily, which), ...toBeat };
  }
  const start = conform(packedDeal, await unpacked(which, MAX_MESSAGE_BYTES), 'link');
  conform((await loadBox(bookOf({ mode }))).schemas.input, start.input, 'link.input');
  return { deal: { ...start, mode }, ...toBeat };
}

function resultIn(text: string): Result {
  const [, level, score, spare, won, helped] = /^(\d)-(\d{1,3})-(\d{1,6})-(won|lost)(-helped)?$/.exec(text) ?? [];
  const figures = { level: Number(level), score: Number(score), spare: Number(spare) };
  const { data } = resultSchema.safeParse({ ...figures, won: won === 'won', helped: helped !== undefined });
  if (!data) throw new InputError(DAMAGED);
  return data;
}

/** The deal of a game that is over, and so has shown its seed. It holds the computer's secrets, but no person's. */
export async function dealIn(record: GameRecord, mode: Deal['mode']): Promise<Deal> {
  const box = await loadBox(record.game);
  const seed = record.declaredSeed ?? record.seeds[0]?.text ?? record.seed;
  if (seed === undefined || !box.scoring) throw new InputError('this game has not shown its seed');
  const played = box.scoring.asPlayed(conform(box.schemas.input, record.setup.input, 'input'), record.state);
  const seats = box.rules.seats(record.state).filter(({ role }) => role !== 'player');
  const bots = Object.entries(record.bots).filter(([seat, bot]) => bot && seats.some(({ id }) => id === seat));
  const concealed = bots.length < seats.length && box.rules.secrets?.concealInput?.(played, SPECTATOR);
  return { mode, seed, input: concealed || played, pack: record.pack, bots: Object.fromEntries(bots) };
}
