// The page's one way to the player's record, which follows from their games and outlives them.
import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import type { GameId } from '../../engine/box.ts';
import { secret } from '../../engine/random.ts';
import { type CareerItem, furtherOf, mergeCareer, withItems } from '../../table/career/career.ts';
import { isFromLink, memoryIn } from '../../table/career/figures.ts';
import type { Run } from '../../table/career/run.ts';
import { loadBox } from '../../table/model/boxes.ts';
import { playerId } from '../../table/model/challenge.ts';
import { Refusal } from '../../table/model/refusal.ts';
import type { Summary } from '../../table/model/table.ts';
import type { NewGame } from '../../table/play/opening.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import { stored } from '../kit/stored.ts';
import { showProblem } from '../kit/toast.tsx';

/** As it was last read. Undefined until then. */
export const career = atom<CareerItem[] | undefined>(undefined);

const player = stored('player', '');

/** Each game that is still kept, as it stood when it was last read. To lose this costs only reading them again. */
const gamesRead = stored<GamesRead>('games-read', {});
type GamesRead = Record<string, { stood: string; run: string | null }>;

/** A store with years of games in it is read in many turns, so that a new game need not wait for them all. */
const GAMES_A_TURN = 10;

let queue: Promise<unknown> = Promise.resolve();

/** Changes wait for each other, and leave `career` up to date. */
function inTurn(change: (items: CareerItem[]) => Promise<CareerItem[]>): Promise<CareerItem[]> {
  const changed = queue.then(async () => {
    const items = await change(await connection.career.items());
    career.set(items);
    return items;
  });
  queue = changed.catch(() => {});
  return changed;
}

export function addToCareer(...items: CareerItem[]): Promise<CareerItem[]> {
  return inTurn(async (known) =>
    (await mergeCareer(connection.career, items, loadBox)) > 0 ? connection.career.items() : known,
  );
}

/** Brings the record up to date with every game of this player's that has changed. */
export async function catchUp(): Promise<CareerItem[]> {
  const tried = new Set<string>();
  for (;;) {
    const before = tried.size;
    const items = await inTurn((known) => withLatestGames(known, tried));
    if (tried.size - before < GAMES_A_TURN) return items;
  }
}

/** Reads the latest of the games that have changed, and adds them to `tried`. */
async function withLatestGames(known: CareerItem[], tried = new Set<string>()): Promise<CareerItem[]> {
  const runs = new Map(known.flatMap((item) => (item.kind === 'run' ? [[item.id, item as Run]] : [])));
  const players = new Set([player.get(), ...known.flatMap(({ kind, id }) => (kind === 'player' ? id : []))]);
  const games = (await connection.games()).filter(
    (game) => !game.practice && (game.guest || !game.player || players.has(game.player)),
  );
  const read = onlyOf(games);
  const changed = games.filter((game) => {
    const last = read[game.id];
    return !tried.has(game.id) && (last?.stood !== standingOf(game) || (last.run !== null && !runs.has(last.run)));
  });

  let news: CareerItem[] = [];
  for (const game of changed.slice(0, GAMES_A_TURN).reverse()) {
    tried.add(game.id);
    const found = await readGame(game, memoryIn([...news, ...known], game.game)).catch(unlessOnlyThatGame);
    if (found !== undefined) read[game.id] = { stood: standingOf(game), run: found?.run.id ?? null };
    if (!found) continue;
    const run = furtherOf(found.run, runs.get(found.run.id) ?? found.run);
    runs.set(run.id, run);
    news = withItems(news, [
      { ...run, kind: 'run' },
      { kind: 'memory', id: game.game, memory: { ...found.memory } },
      ...(game.player === player.get() ? [{ kind: 'player', id: game.player } as const] : []),
    ]);
  }
  if (news.length > 0) await connection.career.keep(news);
  gamesRead.set(read);
  return withItems(known, news);
}

function standingOf({ updatedAt, outcome }: Summary): string {
  return `${updatedAt} ${outcome?.result}`;
}

function onlyOf(games: readonly Summary[]): GamesRead {
  const all = gamesRead.get();
  return Object.fromEntries(games.flatMap(({ id }) => (all?.[id] ? [[id, all[id]]] : [])));
}

/** Its run, and the memory with what the game adds to it. Null if it counts for nothing. */
async function readGame({ id, game }: Summary, before: object): Promise<{ run: Run; memory: object } | null> {
  const ticket = await connection.ticket(id);
  const run = await connection.run(ticket);
  if (!run) return null;
  const { memory } = await loadBox(game);
  if (!memory || isFromLink(run)) return { run, memory: before };
  const { view } = await connection.look(ticket);
  return { run, memory: memory.after(view, memory.schema.safeParse(before).data ?? {}) };
}

/** A game that is damaged, or has just been deleted, must not keep the others out. */
function unlessOnlyThatGame(error: unknown): undefined {
  if (error instanceof Refusal && error.code !== 'unavailable') return undefined;
  throw error;
}

/** For what must go ahead even if the record cannot be kept just now. The player is told if so. */
function asFarAsKnown(error: unknown): Promise<CareerItem[]> {
  showProblem(`Your record is not up to date. ${Refusal.from(error).message}`);
  return connection.career.items().catch(() => career.get() ?? []);
}

/** With every game in it. */
export function wholeCareer(): Promise<CareerItem[]> {
  return catchUp().catch(asFarAsKnown);
}

/** With at least the games that were played last, which takes no time to speak of. */
export function latestCareer(): Promise<CareerItem[]> {
  return inTurn(withLatestGames).catch(asFarAsKnown);
}

/** The record, brought up to date as this is first drawn. Whatever else is on the page tells of a store that is down. */
export function useCareer(): CareerItem[] | undefined {
  useEffect(() => void catchUp().catch(() => {}), []);
  return useStore(career);
}

/** The id of a game that holds this run, if one is still kept. */
export function gameOf({ id }: Run): string | undefined {
  return Object.entries(gamesRead.get() ?? {}).find(([, { run }]) => run === id)?.[0];
}

export function runIdOf(game: string): string | undefined {
  return gamesRead.get()?.[game]?.run ?? undefined;
}

/** One that cannot be read must not stand in the way of a game. */
export async function memoryFor(game: GameId): Promise<object | undefined> {
  const [items, box] = await Promise.all([latestCareer(), loadBox(game)]);
  return box.memory?.schema.safeParse(memoryIn(items, game)).data;
}

/** Starts a game that counts for this player. Unless it is a challenge, it is given their memory. */
export async function startGame(newGame: NewGame): Promise<Ticket> {
  if (!playerId.safeParse(player.get()).success) player.set(secret(9));
  const memory = newGame.challenge ? undefined : await memoryFor(newGame.game);
  return connection.create({ ...newGame, memory, player: player.get() });
}

/** What the games have won is put in the record before they go. */
export async function deleteGames(ids: readonly string[]): Promise<void> {
  await wholeCareer();
  for (const id of ids) await connection.ticket(id).then(connection.remove);
  gamesRead.set(Object.fromEntries(Object.entries(gamesRead.get() ?? {}).filter(([id]) => !ids.includes(id))));
}
