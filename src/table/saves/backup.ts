// Games, a shelf and a career in one JSON file, which is written and read a game at a time, and so can be of any size.
import { z } from 'zod';
import type { GameId } from '../../engine/box.ts';
import { InputError, messageOf } from '../../engine/errors.ts';
import { asciiJson, conform, isObject, jsonInPieces } from '../../engine/json.ts';
import { picturesIn } from '../../engine/picture.ts';
import { counted } from '../../engine/text/words.ts';
import { type CareerItem, type CareerStore, careerItemSchema, mergeCareer } from '../career/career.ts';
import { loadBox as loadGame } from '../model/boxes.ts';
import { MAX_TITLE } from '../model/limits.ts';
import { importItem, type Shelf, type ShelfItem, shelfItemSchema } from '../model/shelf.ts';
import type { Box, Summary } from '../model/table.ts';
import { carrying, type FindPicture, gathered, type Illustrated, unloaded } from '../pictures/carried.ts';
import { FORMAT } from './formats.ts';
import { type GameRecord, readRecord } from './record.ts';
import { upgrade } from './upgrade.ts';
import { verify } from './verify.ts';

const failureSchema = z.object({ title: z.string(), why: z.string() });

/** A game that could not be backed up, or restored. */
export type Failure = z.infer<typeof failureSchema>;

const carriedItemSchema = shelfItemSchema.extend({ pictures: z.unknown().optional() });
type CarriedItem = z.infer<typeof carriedItemSchema>;

const backupSchema = z.object({
  format: z.literal(FORMAT),
  games: z.array(z.unknown()),
  shelf: z.array(carriedItemSchema),
  career: z.array(z.unknown()).default([]),
  missing: z.array(failureSchema).default([]),
});

type Text = AsyncIterable<string> | Iterable<string>;

export type BackupPart = { record: unknown } | { item: CarriedItem } | { career: unknown[] } | { missing: Failure };

export interface BackupSource {
  games: readonly Summary[];
  shelf: ShelfItem[];
  career: CareerItem[];
  /** Finds the pictures of what is on the shelf. */
  findPicture: FindPicture;
  recordOf(id: string): Promise<GameRecord>;
  loadBox(game: GameId): Promise<Box>;
}

/**
 * The file's text, in pieces. By its end, `failures` has every game that it cannot restore. One that cannot be read is
 * named in the file; one that does not verify is put in all the same, in case it can be mended.
 */
export function writeBackup({ games, shelf, career, findPicture, recordOf, loadBox }: BackupSource): {
  text: Text;
  failures: Failure[];
} {
  const missing: Failure[] = [];
  const failures: Failure[] = [];
  async function* items(): AsyncGenerator<string> {
    for (const item of shelf) yield asciiJson(carrying(item, await gathered(picturesIn(item.text), findPicture)));
  }
  async function* records(): AsyncGenerator<string> {
    for (const { id, title } of games.filter(({ practice }) => !practice)) {
      let record: GameRecord | undefined;
      try {
        record = await recordOf(id);
        yield asciiJson(record);
        const { fault } = verify(await readRecord(record, loadBox), await loadBox(record.game));
        if (fault) throw new InputError(`it would be refused, because ${fault}`);
      } catch (error) {
        const failure = { title: `${title} (${id})`, why: messageOf(error) };
        failures.push(failure);
        if (!record) missing.push(failure);
      }
    }
  }
  const text = jsonInPieces({ format: FORMAT, career }, { shelf: items(), games: records() }, () => ({ missing }));
  return { text, failures };
}

/** A record on its own reads as a backup of just that. Whatever came before a fault in the text has been yielded. */
export async function* readBackup(text: Text): AsyncGenerator<BackupPart> {
  const { JSONParser } = await import('@streamparser/json');
  const parser = new JSONParser({ paths: ['$', '$.games.*', '$.shelf.*'] });
  const records: unknown[] = [];
  const illustrated: unknown[] = [];
  let whole: unknown;
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) whole = value;
    else if (!Array.isArray(parent)) return;
    else if (stack[1]?.key === 'games') records.push(parent.pop());
    // Pictures are bulky, so an item that has any does not wait for the end unless it must be upgraded.
    else if (isObject(value) && 'pictures' in value && isObject(stack[1]?.value) && stack[1].value.format === FORMAT)
      illustrated.push(parent.pop());
  };
  for await (const piece of text) {
    try {
      parser.write(piece);
    } catch {
      whole = undefined;
      break;
    } finally {
      for (const item of illustrated.splice(0)) yield { item: conform(carriedItemSchema, item, 'backup.shelf') };
      for (const record of records.splice(0)) yield { record };
    }
  }
  if (whole === undefined) throw new InputError('this is not a game record, which is JSON, or else it is cut short');
  if (!isObject(whole) || !('games' in whole)) return yield { record: whole };

  // A career may have any number of items, so each is checked alone, as it is restored.
  const { career = [], ...rest } = upgrade('backup', whole);
  const { games, shelf, missing } = conform(
    backupSchema,
    { ...rest, career: Array.isArray(career) ? [] : career },
    'backup',
  );
  for (const record of games) yield { record };
  for (const item of shelf) yield { item };
  if (Array.isArray(career) && career.length > 0) yield { career };
  for (const failure of missing) yield { missing: failure };
}

export async function onlyRecordIn(text: Text): Promise<unknown> {
  let games = 0;
  let last: unknown;
  for await (const part of readBackup(text)) if ('record' in part) [games, last] = [games + 1, part.record];
  if (games !== 1) throw new InputError(`this holds ${games} games; import it, then export the one that you want`);
  return last;
}

export interface Restored<Ticket> {
  games: (Ticket & { title: string })[];
  shelved: number;
  /** Absent if the file has no career. Otherwise, whether that added anything. */
  careerGrew?: boolean;
  failures: Failure[];
}

/** Adds all that can be read of a backup. One bad game costs only itself; a file that gives nothing is an error. */
export async function restoreBackup<Ticket>(
  text: Text,
  into: { import(record: unknown): Promise<Ticket>; shelf: Shelf; career: CareerStore },
): Promise<Restored<Ticket>> {
  const restored: Restored<Ticket> = { games: [], shelved: 0, failures: [] };
  const { games, failures } = restored;
  try {
    for await (const part of readBackup(text)) {
      if ('record' in part) {
        const named = z.object({ title: z.string() }).safeParse(part.record).data?.title;
        const title = named?.trim().slice(0, MAX_TITLE) || `Game ${games.length + failures.length + 1}`;
        await into.import(part.record).then(
          (ticket) => games.push({ title, ...ticket }),
          (error) => failures.push({ title, why: messageOf(error) }),
        );
      } else if ('item' in part) {
        await restoreItem(part.item, into.shelf, failures);
        restored.shelved++;
      } else if ('career' in part) restored.careerGrew = await restoreCareer(part.career, into.career, failures);
      else failures.push({ ...part.missing, why: `it was left out of this backup. ${part.missing.why}` });
    }
  } catch (error) {
    if (games.length + restored.shelved === 0) throw error;
    failures.push({ title: 'The rest of the file', why: messageOf(error) });
  }
  return restored;
}

/** An item whose pictures cannot be kept is kept without them. */
async function restoreItem({ pictures, ...item }: CarriedItem, shelf: Shelf, failures: Failure[]): Promise<void> {
  const failed = (error: unknown): void => {
    failures.push({ title: `The pictures of ${item.name}`, why: messageOf(error) });
  };
  let file: Illustrated<string> = { value: item.text, images: [] };
  try {
    file = unloaded(item.text, pictures);
  } catch (error) {
    failed(error);
  }
  const kept = await importItem(shelf, { ...item, text: file.value });
  try {
    for (const image of file.images) await shelf.addPicture(kept, image);
  } catch (error) {
    failed(error);
  }
}

async function restoreCareer(saved: unknown[], career: CareerStore, failures: Failure[]): Promise<boolean> {
  const items: CareerItem[] = [];
  const faults: string[] = [];
  for (const [place, value] of saved.entries()) {
    try {
      const item = conform(careerItemSchema, value, `career.${place}`);
      const remembering = item.kind === 'memory' && (await loadGame(item.id)).memory;
      if (remembering) conform(remembering.schema, item.memory, `career.${place}.memory`);
      items.push(item);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults[0]) failures.push({ title: `${counted(faults.length, 'part')} of the player’s record`, why: faults[0] });
  return (await mergeCareer(career, items, loadGame)) > 0;
}
