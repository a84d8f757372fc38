import type { Command } from 'commander';
import { asciiJson } from '../../engine/json.ts';
import { counted } from '../../engine/text/words.ts';
import { USUAL_PORT } from '../../server/addresses.ts';
import { openStore, type StoreOptions, storeName } from '../../server/stores/open.ts';
import { loadBox } from '../../table/model/boxes.ts';
import { type Failure, restoreBackup, writeBackup } from '../../table/saves/backup.ts';
import type { GameRecord } from '../../table/saves/record.ts';
import { GameService } from '../../table/service/game-service.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { fromLongFile } from '../files.ts';
import { BAD_INPUT, publicUrlFlag, whole, withStoreFlags } from '../flags.ts';
import { complain, print, write } from '../print.ts';

interface Flags extends StoreOptions {
  json?: boolean;
  port: number;
  publicUrl?: string;
}

/** The commands that work on the store itself, whether or not a server is running on it. */
export function addGames(program: Command): void {
  const linking = (name: string): Command =>
    withStoreFlags(program.command(name))
      .option('--port <n>', "the server's port, for the links", whole(1, 65_535), USUAL_PORT)
      .addOption(publicUrlFlag())
      .option('--json', 'print one JSON value');
  linking('games').description('list the stored games, each with a fresh host link').action(games);
  linking('import').description('add a record or a backup to the stored games').argument('<file>').action(importGames);
  withStoreFlags(program.command('export'))
    .description('print a stored game as a record, or all of them and the shelf as a backup')
    .argument('[id]', 'from the list of games')
    .option('--shared', 'leave out notes, whispers and whatever has not been played')
    .action(exportGames);
}

async function games(flags: Flags): Promise<void> {
  const listed = await withService(flags, async (service) =>
    Promise.all(
      (await service.list()).map(async (game) => ({ ...game, ...linked(await service.hostTicket(game.id), flags) })),
    ),
  );
  const paragraphs = listed.map(({ id, game, title, progress, outcome, updatedAt, link }) => {
    const day = new Date(updatedAt).toISOString().slice(0, 10);
    return `${title}\n  ${game}, ${outcome?.summary ?? progress}, last played ${day}, id ${id}\n  ${link}`;
  });
  print(flags, {
    json: listed,
    text: listed.length > 0 ? paragraphs : [`No games are stored yet in ${storeName(flags)}.`],
  });
}

async function importGames(file: string, flags: Flags): Promise<void> {
  const { games, shelved, careerGrew, failures } = await fromLongFile(file, (text) =>
    withService(flags, (service) => restoreBackup(text, service)),
  );
  const imported = games.map(({ title, ...ticket }) => ({ title, ...linked(ticket, flags) }));
  const paragraphs = imported.map(({ title, link }) => `Imported ${title}\n  ${link}`);
  if (shelved > 0) paragraphs.push(`Put ${counted(shelved, 'thing')} on the shelf.`);
  if (careerGrew) paragraphs.push('Added to the player’s record.');
  if (paragraphs.length > 0 || failures.length === 0) print(flags, { json: imported, text: paragraphs });
  report(failures, 'was not imported');
}

async function exportGames(id: string | undefined, flags: StoreOptions & { shared?: boolean }): Promise<void> {
  const exported = async (service: GameService): Promise<void> => {
    const recordOf = (game: string): Promise<GameRecord> => service.hostRecord(game, flags.shared ? 'shared' : 'full');
    if (id !== undefined) return write(`${asciiJson(await recordOf(id))}\n`);
    const backup = writeBackup({
      games: await service.list(),
      shelf: await service.shelf.items(),
      career: await service.career.items(),
      findPicture: service.shelf.picture,
      recordOf,
      loadBox,
    });
    for await (const piece of backup.text) write(piece);
    return report(backup.failures, 'cannot be restored from this backup');
  };
  await withService(flags, exported, { mustExist: true });
}

function report(failures: readonly Failure[], fate: string): void {
  for (const { title, why } of failures) complain('error', `${title} ${fate}: ${why}`);
  if (failures.length > 0) process.exitCode = BAD_INPUT;
}

function linked(ticket: Ticket, { port, publicUrl = `http://127.0.0.1:${port}` }: Flags): Ticket & { link: string } {
  return { ...ticket, link: `${publicUrl.replace(/\/$/, '')}/#/game/${ticket.id}/${ticket.token}` };
}

async function withService<T>(
  options: StoreOptions,
  work: (service: GameService) => Promise<T>,
  opening = { mustExist: false },
): Promise<T> {
  const service = new GameService({ store: await openStore(options, opening), loadBox, onFault: console.error });
  return work(service).finally(() => service.close());
}
