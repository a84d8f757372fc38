// What SQLite and PostgreSQL both run to keep pictures. Each list is part of one transaction, and no two run at once.
import { type Image, picturesIn } from '../../engine/picture.ts';
import type { ShelfItem, ShelfLabel } from '../../table/model/shelf.ts';
import { weightOf } from '../../table/pictures/image.ts';
import { type Place, type Room, SHELF, type Use, userOnShelf } from '../../table/pictures/store.ts';
import type { Creation } from '../../table/service/store.ts';
import type { Statement } from './sqlite-writer.ts';

/** Takes a place, and gives each use as one line of text, for `useIn`. */
export const USES = `select picture || ' ' || used_by from picture_uses where place = $1 order by picture, used_by`;

export const PICTURE = 'select bytes from pictures where name = $1';

export function useIn(row: string): Use {
  const gap = row.indexOf(' ');
  return { picture: row.slice(0, gap) as Use['picture'], user: row.slice(gap + 1) };
}

/** The first changes no row unless the game or item is there and has room. */
export function addingPicture(place: Place, user: string, image: Image, room: Room): Statement[] {
  const others = (uses: string): string => `(select coalesce(sum(weight), 0) from pictures
    where name <> $2 and name in (select picture from picture_uses where ${uses}))`;
  const addUse = `insert into picture_uses select $1, $2, $3
    where (exists (select 1 from games where id = $1)
      or $1 = '${SHELF}' and exists (select 1 from shelf where kind || ' ' || name = $3))
    and ${others('place = $1')} <= $4 and ${others('place = $1 and used_by = $3')} <= $5
    on conflict (place, used_by, picture) do update set place = excluded.place`;
  const weight = weightOf([image]);
  return [[addUse, place, image.name, user, room.place - weight, room.user - weight], addImage(image)];
}

export function picturesOfNewGame({ summary, images = [], uses = [] }: Creation): Statement[] {
  const addUse = 'insert into picture_uses select $1, name, $2 from pictures where name = $3';
  return [...images.map(addImage), ...uses.map(({ picture, user }): Statement => [addUse, summary.id, user, picture])];
}

export function releasingGame(id: string): Statement[] {
  return releasing('place = $1', id);
}

/** For an item that is kept, or with no text for one that is discarded. */
export function picturesOfItem(item: ShelfLabel & Partial<ShelfItem>): Statement[] {
  const user = userOnShelf(item);
  const named = picturesIn(item.text);
  const share = `insert into picture_uses select place, picture, $1 from picture_uses
    where place = '${SHELF}' and picture = $2 limit 1 on conflict do nothing`;
  return [
    ...named.map((picture): Statement => [share, user, picture]),
    ...releasing(`place = '${SHELF}' and used_by = $1 and $2 not like '%' || picture || '%'`, user, named.join()),
  ];
}

function addImage(image: Image): Statement {
  const sql = 'insert into pictures values ($1, $2, $3) on conflict do nothing';
  const { buffer, byteOffset, length } = image.bytes;
  return [sql, image.name, weightOf([image]), Buffer.from(buffer, byteOffset, length)];
}

/** Deletes these uses, and the pictures that have no other. */
function releasing(uses: string, ...values: string[]): Statement[] {
  const unused = `delete from pictures where name in (select picture from picture_uses where ${uses})
    and not exists (select 1 from picture_uses where picture = name and not (${uses}))`;
  return [
    [unused, ...values],
    [`delete from picture_uses where ${uses}`, ...values],
  ];
}
