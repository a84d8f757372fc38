import { LRUCache } from 'lru-cache';
import type { BotName, Choice } from '../../engine/bot.ts';
import { refuse } from '../../engine/errors.ts';
import type { Seat, Tagged } from '../../engine/game.ts';
import { conform } from '../../engine/json.ts';
import { secret } from '../../engine/random.ts';
import type { CareerStore } from '../career/career.ts';
import { type Run, runOf } from '../career/run.ts';
import { admit, welcomeHostBack } from '../members/members.ts';
import { dealCodes } from '../members/returning.ts';
import { HOST_MEMBER, hostOnly, invitedOnly, invitee, membersOnly, ONLOOKER } from '../members/seating.ts';
import { type Bulletin, bulletinOf, type Update, updateFor } from '../messages/snapshot.ts';
import { joinHelps } from '../model/challenge.ts';
import { readAhead } from '../model/content.ts';
import { MAX_HISTORY_BYTES } from '../model/limits.ts';
import { Refusal } from '../model/refusal.ts';
import {
  actionRequestSchema,
  commandSchema,
  type LinkFor,
  memberName,
  type RecordCopy,
  type RematchRequest,
} from '../model/requests.ts';
import type { Shelf } from '../model/shelf.ts';
import {
  type Box,
  type MemberId,
  notice,
  type Summary,
  summaryOf,
  type Table,
  type Transition,
} from '../model/table.ts';
import { unloaded } from '../pictures/carried.ts';
import { act, goOnline } from '../play/act.ts';
import { applyCommand } from '../play/commands.ts';
import { type NewTable, newGameSchema, openTable } from '../play/opening.ts';
import { openRematch } from '../play/rematch.ts';
import { botRequestFor, type Thinker, think } from '../play/think.ts';
import { writeRecord } from '../saves/export.ts';
import { type GameRecord, readRecord } from '../saves/record.ts';
import { restoreTable } from '../saves/restore.ts';
import { ComputerSeats } from './computer-seats.ts';
import { GamePictures, shelfOf, type Visit, withHostsPictures } from './pictures.ts';
import { type LoadedTable, type Sources, TableRepository } from './repository.ts';
import { ReturningGuests } from './returning-guests.ts';
import { guarded, OWNER, type Store } from './store.ts';
import { LOCKED_OUT, mayLook, newToken, type Ticket, Tokens } from './tokens.ts';
import { type Listener, Watchers } from './watchers.ts';

export type SlowRequest = 'create' | 'act' | 'rematch';
export type HandOver = <Name extends SlowRequest>(
  name: Name,
  ...args: Parameters<GameService[Name]>
) => Promise<Awaited<ReturnType<GameService[Name]>>>;

export interface ServiceOptions extends Sources {
  store: Store;
  /** Where bots think. On this thread, unless given. */
  think?: Thinker;
  /** Has another service on the same store take a request that may be slow. */
  handOver?: HandOver;
  /** Called after every change to a game, to let other servers know. */
  announce?(id: string): void;
  /** Whether a member has the game open at some other server. */
  isElsewhere?(id: string, member: MemberId): boolean;
  onFault(error: unknown): void;
}

export interface Hint extends Choice<Tagged> {
  seq: number;
  seat: Seat;
}

const HISTORY_IS_FULL = new Refusal(
  'too-large',
  'This game’s history is as long as a record can be. To go on, open its replay at the last move and choose Play from here.',
);

/** Every table in one store, and all that can be asked of them. The server and the offline page each wrap one. */
export class GameService {
  readonly returning: ReturningGuests;
  readonly pictures: GamePictures;
  readonly #options: ServiceOptions;
  readonly #store: Store;
  readonly #tokens: Tokens;
  readonly #tables: TableRepository;
  readonly #watchers: Watchers;
  readonly #computer: ComputerSeats;
  readonly #think: Thinker;
  /** Games that the store is known to have marked, so that only the first hint costs a write. */
  readonly #hinted = new LRUCache<string, true>({ max: 10_000 });

  constructor(options: ServiceOptions) {
    this.#options = options;
    this.#store = guarded(options.store);
    this.#tokens = new Tokens(this.#store);
    this.#tables = new TableRepository(this.#store, options, (loaded, entry) => {
      this.#watchers.tell(loaded, entry).catch(options.onFault);
      options.announce?.(loaded.table.id);
      this.#computer.wake(loaded);
    });
    this.returning = new ReturningGuests(
      {
        visit: (ticket) => this.#visit(ticket),
        change: (ticket, change) => this.#change(ticket, (table, _box, member) => change(table, member)),
      },
      this.#tokens,
    );
    this.#watchers = new Watchers(this.#tables);
    this.pictures = new GamePictures(this.#store.pictures, this.#tables, (ticket) => this.#visit(ticket));
    this.#think = options.think ?? think;
    this.#computer = new ComputerSeats(this.#tables, this.#think, options.onFault);
  }

  async create(request: unknown): Promise<Ticket> {
    const newGame = conform(newGameSchema, request, 'request');
    const box = await this.#options.loadBox(newGame.game);
    const { handOver } = this.#options;
    if (handOver && box.isSlowToCheck?.(newGame.input ?? newGame.position)) return handOver('create', newGame);
    await readAhead(box, newGame.pack, this.#options.readPack);
    return this.#begin(withHostsPictures(openTable(box, newGame)), box);
  }

  /** If the computer is due to move, it does so when someone first looks. */
  async import(value: unknown): Promise<Ticket> {
    const read = await readRecord(value, this.#options.loadBox);
    const { value: record, images } = unloaded(read, (value as GameRecord).pictures);
    const box = await this.#options.loadBox(record.game);
    return this.#keep(withHostsPictures(restoreTable(record, box), images), box);
  }

  /** The table now, with its entries after `after` if that is given. */
  async look(ticket: Ticket, after?: number): Promise<Update> {
    const { table, box, member } = await this.#visit(ticket);
    const entries = after === undefined ? [] : await this.#tables.entries({ table, box }, after);
    return updateFor(table, box, member, entries);
  }

  async summary(ticket: Ticket): Promise<Summary> {
    const { table, member } = await this.#visit(ticket);
    return { ...summaryOf(table), ...(member !== HOST_MEMBER && { guest: true }) };
  }

  async checkTicket(ticket: Ticket): Promise<void> {
    await this.#tokens.memberFor(ticket);
  }

  /** Refuses an invitation, and a link to watch. */
  async checkMember(ticket: Ticket): Promise<void> {
    const { table, member } = await this.#visit(ticket);
    membersOnly(table, member);
  }

  /** Resolves when the computer has made the moves that are due. */
  async settled(ticket: Ticket): Promise<void> {
    await this.#computer.wake(await this.#visit(ticket));
  }

  async watch(ticket: Ticket, after: number, listener: Listener): Promise<() => void> {
    const visit = await this.#visit(ticket);
    const leave = await this.#watchers.join(visit, visit.member, after, listener);
    if (visit.member === HOST_MEMBER) this.#tables.change(ticket.id, welcomeHostBack).catch(this.#options.onFault);
    this.#tables.change(ticket.id, dealCodes).catch(this.#options.onFault);
    this.refresh(ticket.id);
    return leave;
  }

  async act(ticket: Ticket, request: unknown): Promise<{ seq: number }> {
    await this.#afterComputer(ticket);
    const asked = conform(actionRequestSchema, request, 'request');
    const { handOver } = this.#options;
    if (handOver && (await this.#tables.recent(ticket.id)).box.isSlowToCheck?.(asked.action))
      return handOver('act', ticket, asked).finally(() => this.#changedElsewhere(ticket.id));
    const vouched = await this.pictures.vouchedFor(ticket, asked);
    return this.#change(ticket, (table, box, member) => act(table, box, member, vouched));
  }

  command(ticket: Ticket, command: unknown): Promise<{ seq: number }> {
    const recall = (seq: number): Promise<Table> => this.#tables.before(ticket.id, seq);
    return this.#change(ticket, async (table, box, member) => {
      const asked = conform(commandSchema, command, 'command');
      const vouched = asked.type === 'enrol' ? await this.pictures.vouchedFor(ticket, asked) : asked;
      return applyCommand(table, box, member, vouched, { recall, hostIsHere: this.isHere(table.id, HOST_MEMBER) });
    });
  }

  async hint(ticket: Ticket, bot: BotName = 'standard', forSeat?: Seat, asker?: AbortSignal): Promise<Hint> {
    await this.#afterComputer(ticket);
    const { table, box, member } = await this.#visit(ticket);
    const { turns } = updateFor(table, box, member, []).snapshot;
    const seat = turns.find((turn) => turn.decision && (forSeat ?? turn.seat) === turn.seat)?.seat;
    if (seat === undefined) throw new Refusal('stale', 'You have nothing to decide just now.');
    if (!this.#hinted.get(table.id)) {
      await this.#store.markHinted(table.id);
      this.#hinted.set(table.id, true);
    }
    return { seq: table.seq, seat, ...(await this.#think(botRequestFor(table, box, seat, bot), box, asker)) };
  }

  /** The game as a player's record has it, or null if it counts for nothing. */
  async run(ticket: Ticket): Promise<Run | null> {
    const visit = await this.#visit(ticket);
    return runOf(await this.#withHints(visit.table), visit.box, await this.#tables.entries(visit));
  }

  /** A copy to share holds only what an onlooker may know. */
  async record(ticket: Ticket, copy: RecordCopy = 'full'): Promise<GameRecord> {
    const visit = await this.#visit(ticket);
    return this.#record(visit, visit.member, copy);
  }

  async link(ticket: Ticket, link: LinkFor): Promise<Ticket> {
    const { table, member } = await this.#visit(ticket);
    membersOnly(table, member);
    if (link.for === 'onlookers') return this.#tokens.issue(table.id, ONLOOKER);
    const holder = link.for === 'guests' ? invitee(table) : (link.member ?? member);
    if (holder !== member) hostOnly(member, 'make links for other people');
    if (!mayLook(table, holder)) refuse('That person is not at this table.');
    return this.#tokens.issue(table.id, holder);
  }

  /** Trades an invitation and a name for a member's own ticket. */
  async join(invitation: Ticket, name: string): Promise<Ticket> {
    const { table: seen, member: holder } = await this.#visit(invitation);
    invitedOnly(seen, holder);
    const newcomer = { id: secret(6), name: conform(memberName, name, 'name') };
    const ticket = await this.#tokens.issue(invitation.id, newcomer.id);
    await this.#change(invitation, (table) => admit(table, newcomer));
    if (seen.members.length === 1) await this.#tables.change(seen.id, goOnline);
    return ticket;
  }

  /** The host starts a rematch with the same members. A guest gets their place at the one that the host started. */
  async rematch(ticket: Ticket, request: RematchRequest): Promise<Ticket> {
    const { table, box, member } = await this.#visit(ticket);
    membersOnly(table, member);
    if (member !== HOST_MEMBER)
      return this.#tokens.issue(table.rematchId ?? refuse('The host has not started a rematch.'), member);

    const { handOver } = this.#options;
    if (handOver && box.isSlowToCheck?.(table.state))
      return handOver('rematch', ticket, request).finally(() => this.#changedElsewhere(ticket.id));
    const opened = openRematch(table, box, await this.#tables.entries({ table, box }), request);
    const next = await this.#begin(await this.pictures.handedOn(table, opened), box);
    if (table.members.length > 1) {
      await this.#tables.change(next.id, goOnline);
      await this.#change(ticket, (old) => notice(old, 'The host starts a rematch.', { rematchId: next.id }));
    }
    return next;
  }

  /** The table is not read, so a damaged one can go too. */
  async remove(ticket: Ticket): Promise<void> {
    hostOnly(await this.#tokens.memberFor(ticket), 'delete the game');
    await this.#store.remove(ticket.id);
    await this.#changedElsewhere(ticket.id);
  }

  /** For the store's owner, who needs no ticket: whoever calls these has checked that already. */
  list(): Promise<Summary[]> {
    return this.#tables.summaries();
  }

  get shelf(): Shelf {
    return shelfOf(this.#store);
  }

  get career(): CareerStore {
    return this.#store.career;
  }

  async hostTicket(id: string): Promise<Ticket> {
    await this.#checkStored(id);
    return this.#tokens.issue(id, HOST_MEMBER);
  }

  /** It writes nothing, so it works on a full disk. */
  async hostRecord(id: string, copy: RecordCopy): Promise<GameRecord> {
    await this.#checkStored(id);
    return this.#record(await this.#tables.latest(id), HOST_MEMBER, copy);
  }

  async bulletin(id: string, after?: number): Promise<Bulletin> {
    const loaded = await this.#tables.latest(id);
    return bulletinOf(loaded.table, loaded.box, after === undefined ? [] : await this.#tables.entries(loaded, after));
  }

  async ownerToken(): Promise<string> {
    return (await this.#tokens.issue(OWNER, HOST_MEMBER)).token;
  }

  async checkOwner(token: string): Promise<void> {
    await this.#tokens.memberFor({ id: OWNER, token });
  }

  /** Catches a watched game up with the store, after another server changed it or may have died moving it. */
  async refresh(id: string): Promise<void> {
    if (!this.#watchers.has(id)) return;
    try {
      const loaded = await this.#tables.latest(id);
      this.#computer.wake(loaded);
      await this.#watchers.tell(loaded);
    } catch (error) {
      if (error instanceof Refusal && error.code === 'not-found') this.#watchers.dismissAll(id, error);
      else this.#options.onFault(error);
    }
  }

  async refreshAll(): Promise<void> {
    await this.ping();
    for (const id of this.#watchers.tables()) await this.refresh(id);
  }

  isHere(id: string, member: MemberId): boolean {
    return this.#watchers.includes(id, member) || this.#options.isElsewhere?.(id, member) === true;
  }

  ping(): Promise<void> {
    return this.#store.ping();
  }

  async close(): Promise<void> {
    await this.#computer.stop();
    await this.#tables.drained();
    await this.#store.close();
  }

  /** For a change that was not committed here. */
  #changedElsewhere(id: string): Promise<void> {
    this.#options.announce?.(id);
    return this.refresh(id);
  }

  async #checkStored(id: string): Promise<void> {
    if ((await this.#store.seq(id)) === undefined)
      throw new Refusal('not-found', `There is no game with the id ${id}.`);
  }

  async #record({ table, box }: LoadedTable, member: MemberId, copy: RecordCopy): Promise<GameRecord> {
    const entries = await this.#tables.entries({ table, box });
    const reader = copy === 'shared' ? ONLOOKER : member;
    return this.pictures.carriedBy(writeRecord(await this.#withHints(table), box, reader, entries), table, reader);
  }

  async #withHints(table: Table): Promise<Table> {
    return (await this.#store.wasHinted(table.id)) ? { ...table, helps: joinHelps(table.helps, ['hint']) } : table;
  }

  async #keep(opened: NewTable, box: Box): Promise<Ticket> {
    const { token, key } = newToken(opened.table.id, HOST_MEMBER);
    await this.#tables.create(opened, box, key);
    return { id: opened.table.id, token };
  }

  async #begin(opened: NewTable, box: Box): Promise<Ticket> {
    const ticket = await this.#keep(opened, box);
    this.#computer.wake({ table: opened.table, box });
    return ticket;
  }

  /** Known dice and their hints go by the order of the actions, so a person must not slip in among the computer's. */
  async #afterComputer(ticket: Ticket): Promise<void> {
    await this.#tokens.memberFor(ticket);
    if ((await this.#tables.recent(ticket.id)).table.knownDice) await this.settled(ticket);
  }

  async #visit(ticket: Ticket): Promise<Visit> {
    const member = await this.#tokens.memberFor(ticket);
    const loaded = await this.#tables.latest(ticket.id);
    if (!mayLook(loaded.table, member)) throw LOCKED_OUT;
    return { ...loaded, member };
  }

  async #change(
    ticket: Ticket,
    change: (table: Table, box: Box, member: MemberId) => Transition | null | Promise<Transition>,
  ): Promise<{ seq: number }> {
    const member = await this.#tokens.memberFor(ticket);
    const { seq } = await this.#tables.change(ticket.id, async (table, box) => {
      if (!mayLook(table, member)) throw LOCKED_OUT;
      const next = await change(table, box, member);
      if (next && next.table.historyBytes > MAX_HISTORY_BYTES && next.entry.kind !== 'resign') throw HISTORY_IS_FULL;
      return next;
    });
    return { seq };
  }
}
