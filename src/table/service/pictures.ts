import { type Image, NO_PICTURE, type Picture, picturesIn, withPicturesRenamed } from '../../engine/picture.ts';
import { HOST_MEMBER, membersOnly, seating, seatsSeenBy } from '../members/seating.ts';
import { type Entry, seenBy } from '../model/entry.ts';
import { Refusal } from '../model/refusal.ts';
import type { Shelf } from '../model/shelf.ts';
import type { MemberId, Table } from '../model/table.ts';
import { carrying, gathered } from '../pictures/carried.ts';
import { MAX_GAME_WEIGHT, MAX_GUEST_WEIGHT, MAX_SHELF_WEIGHT, MB } from '../pictures/limits.ts';
import { type PictureStore, SHELF, type Use, userOnShelf } from '../pictures/store.ts';
import type { NewTable } from '../play/opening.ts';
import type { GameRecord } from '../saves/record.ts';
import type { LoadedTable, TableRepository } from './repository.ts';
import type { Store } from './store.ts';
import type { Ticket } from './tokens.ts';

export type Visit = LoadedTable & { member: MemberId };

/**
 * Who may send and see a game's pictures. A reader may see one that they sent, or that is named in what the game's
 * `secrets` let them see. Nobody can bring that about by knowing a name, since only a name that they may see is let in.
 */
export class GamePictures {
  readonly #store: PictureStore;
  readonly #tables: TableRepository;
  readonly #visit: (ticket: Ticket) => Promise<Visit>;

  constructor(store: PictureStore, tables: TableRepository, visit: (ticket: Ticket) => Promise<Visit>) {
    this.#store = store;
    this.#tables = tables;
    this.#visit = visit;
  }

  /** Those that this ticket may fetch. */
  async list(ticket: Ticket): Promise<Picture[]> {
    const visit = await this.#visit(ticket);
    return this.#visible(visit, await this.#store.uses(ticket.id));
  }

  /** Undefined alike for a picture that is secret and for one that is not there. */
  async get(ticket: Ticket, name: Picture): Promise<Uint8Array | undefined> {
    const visit = await this.#visit(ticket);
    const uses = (await this.#store.uses(ticket.id)).filter(({ picture }) => picture === name);
    return (await this.#visible(visit, uses)).length > 0 ? this.#store.bytes(name) : undefined;
  }

  async add(ticket: Ticket, image: Image): Promise<void> {
    const { table, box, member } = await this.#visit(ticket);
    membersOnly(table, member);
    const runsIt =
      member === HOST_MEMBER || seating(table, box).some((seat) => seat.role === 'gm' && seat.member === member);
    const room = { place: MAX_GAME_WEIGHT, user: runsIt ? MAX_GAME_WEIGHT : MAX_GUEST_WEIGHT };
    if (await this.#store.add(table.id, member, image, room)) return;
    // If the game has gone meanwhile, that is the thing to say.
    await this.#visit(ticket);
    const share = runsIt ? '' : `, and ${MAX_GUEST_WEIGHT / MB} MB from each guest`;
    throw new Refusal('too-large', `There is no room for this picture: a game holds ${room.place / MB} MB${share}.`);
  }

  /** An action or a character, with `NO_PICTURE` for any picture that its sender has neither sent nor been shown. */
  async vouchedFor<T>(ticket: Ticket, sent: T): Promise<T> {
    const names = picturesIn(sent);
    if (names.length === 0) return sent;
    const visit = await this.#visit(ticket);
    const uses = (await this.#store.uses(ticket.id)).filter(({ picture }) => names.includes(picture));
    const known = new Set([...picturesIn(viewOf(visit)), ...(await this.#visible(visit, uses))]);
    return withPicturesRenamed(sent, (name) => (known.has(name) ? name : NO_PICTURE));
  }

  /** A record holds only what its reader may know, so it can carry all that it names. */
  async carriedBy(record: GameRecord, table: Table, reader: MemberId): Promise<GameRecord> {
    const uses = await this.#store.uses(table.id);
    if (uses.length === 0) return record;
    const open = openToShow(table, uses, reader);
    const names = namedIn(record.state, record.pack, [record.setup, ...record.actions]).filter((name) =>
      open.has(name),
    );
    return carrying(record, await gathered(names, this.#store.bytes));
  }

  /** A rematch keeps those of the last game's pictures that it names. */
  async handedOn(from: Table, next: NewTable): Promise<NewTable> {
    const named = namedIn(next.table.state, next.table.pack, next.entries);
    const uses = (await this.#store.uses(from.id)).filter(({ picture }) => named.includes(picture));
    return { ...next, table: { ...next.table, ...(from.promised && { promised: from.promised }) }, uses };
  }

  async #visible(visit: Visit, uses: readonly Use[]): Promise<Picture[]> {
    const { table, box, member } = visit;
    const open = openToShow(table, uses, member);
    const unseen = new Set(open);
    const see = (names: Picture[]): void => {
      for (const name of names) unseen.delete(name);
    };
    see(uses.flatMap(({ picture, user }) => (user === member ? picture : [])));
    if (unseen.size > 0) see(namedIn(viewOf(visit), table.pack, []));
    if (unseen.size > 0) {
      const eyes = seatsSeenBy(seating(table, box), member);
      for await (const page of this.#tables.pages(visit, -1)) {
        see(
          namedIn(
            null,
            null,
            page.map((entry) => seenBy(entry, member, eyes, box.rules.secrets)),
          ),
        );
        if (unseen.size === 0) break;
      }
    }
    return [...open].filter((name) => !unseen.has(name));
  }
}

/** A new or imported game with the pictures that came with it. Any others that it names are the host's to send. */
export function withHostsPictures(opened: NewTable, images: Image[] = []): NewTable {
  const { table, entries } = opened;
  const brought = new Set([NO_PICTURE, ...images.map(({ name }) => name)]);
  const promised = namedIn(table.state, table.pack, entries).filter((name) => !brought.has(name));
  if (promised.length > MAX_PROMISED) throw new Refusal('too-large', 'This names more pictures than any game does.');
  const marked = (then: Table): Table => (promised.length > 0 ? { ...then, promised } : then);
  return {
    ...opened,
    table: marked(table),
    earlier: opened.earlier.map(marked),
    images,
    uses: images.map(({ name }) => ({ picture: name, user: HOST_MEMBER })),
  };
}

/** More names than the longest request for a new game has room for. */
const MAX_PROMISED = 10_000;

/** The store's shelf, with the pictures that its items use. */
export function shelfOf({ shelf, pictures }: Store): Shelf {
  const names = async (): Promise<Picture[]> => [
    ...new Set((await pictures.uses(SHELF)).map(({ picture }) => picture)),
  ];
  return {
    ...shelf,
    pictures: names,
    picture: async (name) => ((await names()).includes(name) ? pictures.bytes(name) : undefined),
    async addPicture(label, image) {
      const user = userOnShelf(label);
      if (await pictures.add(SHELF, user, image, { place: MAX_SHELF_WEIGHT, user: MAX_GAME_WEIGHT })) return;
      if (!(await shelf.items()).some((item) => userOnShelf(item) === user))
        throw new Refusal('not-found', `${label.name} is not on the shelf.`);
      const limits = `${MAX_SHELF_WEIGHT / MB} MB, and ${MAX_GAME_WEIGHT / MB} MB for each thing on it`;
      throw new Refusal('too-large', `There is no room for a picture of ${label.name}: the shelf holds ${limits}.`);
    },
  };
}

/** Chat, notices and titles are people's words, and show no picture whatever they say. */
function namedIn(state: unknown, pack: string | null | undefined, entries: readonly Pick<Entry, 'kind'>[]): Picture[] {
  return picturesIn([state, pack, entries.filter(({ kind }) => kind === 'setup' || kind === 'action')]);
}

function viewOf({ table, box, member }: Visit): unknown {
  const eyes = seatsSeenBy(seating(table, box), member);
  return box.rules.view(table.state, eyes[0], eyes);
}

/** A name that the game began with stands for the host's picture, and so does not show one that only a guest has sent. */
function openToShow({ promised }: Table, uses: readonly Use[], reader: MemberId): Set<Picture> {
  const hosts = new Set(promised);
  const counted = uses.filter(({ picture, user }) => user === reader || user === HOST_MEMBER || !hosts.has(picture));
  return new Set(counted.map(({ picture }) => picture));
}
