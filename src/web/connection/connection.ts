import type { BotName } from '../../engine/bot.ts';
import type { Seat } from '../../engine/game.ts';
import type { Image, Picture } from '../../engine/picture.ts';
import type { CareerStore } from '../../table/career/career.ts';
import type { Run } from '../../table/career/run.ts';
import type { Spot, ToClient, WebhookStatus } from '../../table/messages/protocol.ts';
import type { Reach, SharingStatus, Way } from '../../table/messages/sharing.ts';
import type { Snapshot } from '../../table/messages/snapshot.ts';
import type { Entry } from '../../table/model/entry.ts';
import type { ActionRequest, Command, LinkFor, RecordCopy, RematchRequest } from '../../table/model/requests.ts';
import type { Shelf } from '../../table/model/shelf.ts';
import type { MemberId, Summary } from '../../table/model/table.ts';
import type { NewGame } from '../../table/play/opening.ts';
import type { GameRecord } from '../../table/saves/record.ts';
import type { Hint } from '../../table/service/game-service.ts';
import type { Asking, HostsAnswer } from '../../table/service/returning-guests.ts';
import type { Ticket } from '../../table/service/tokens.ts';

/** The page's one way to its games, wherever they are kept. What is turned down rejects with a `Refusal`. */
export interface Connection {
  games(): Promise<Summary[]>;
  /** This person's ticket to a game in their list. */
  ticket(id: string): Promise<Ticket>;
  create(newGame: NewGame): Promise<Ticket>;
  import(record: unknown): Promise<Ticket>;
  rematch(ticket: Ticket, request: RematchRequest): Promise<Ticket>;
  look(ticket: Ticket, after?: number): Promise<Snapshot & { entries?: Entry[] }>;
  hint(ticket: Ticket, bot: BotName, seat?: Seat): Promise<Hint>;
  run(ticket: Ticket): Promise<Run | null>;
  record(ticket: Ticket, copy?: RecordCopy): Promise<GameRecord>;
  command(ticket: Ticket, command: Command): Promise<unknown>;
  remove(ticket: Ticket): Promise<unknown>;
  /** Those that this ticket may fetch. */
  pictures(ticket: Ticket): Promise<Picture[]>;
  picture(ticket: Ticket, name: Picture): Promise<Uint8Array | undefined>;
  addPicture(ticket: Ticket, image: Image): Promise<unknown>;
  sit(ticket: Ticket, listener: SittingListener): Sitting;
  career: CareerStore;
  shelf: Shelf;
  /** Whether there is a server, but this browser may not use its shelf and so keeps its own. */
  shelfInBrowser(): boolean;
  /** Absent where there is no server for other devices to reach. */
  network?: {
    link(ticket: Ticket, linkFor: LinkFor): Promise<Ticket & Reach>;
    join(invitation: Ticket, name: string): Promise<Ticket>;
    returnByCode(invitation: Ticket, member: MemberId, code: string): Promise<Ticket>;
    askToReturn(invitation: Ticket, member: MemberId): Promise<Asking>;
    hostsAnswer(invitation: Ticket, claim: string): Promise<HostsAnswer>;
    withdrawClaim(invitation: Ticket, claim: string): Promise<unknown>;
    /** Whether this page came by an address at which no game can be started. */
    guestsOnly(): Promise<boolean>;
    /** These two give undefined to anyone but the server's owner. */
    sharing(): Promise<SharingStatus | undefined>;
    share(way: Way, on: boolean): Promise<SharingStatus | undefined>;
    webhooks: Webhooks;
  };
}

/** Games' Discord webhooks. */
export interface Webhooks {
  /** Undefined for anyone but the server's owner. */
  status(id: string): Promise<WebhookStatus | undefined>;
  connect(id: string, url: string): Promise<unknown>;
  disconnect(id: string): Promise<unknown>;
}

export interface SittingListener extends Omit<ToClient, 'changed' | 'earlier'> {
  connected(connected: boolean): void;
}

/** An open game. Its listener is sent every entry once, in order, however often the line drops. */
export interface Sitting {
  /** Resolves once the action is stored, waiting out any break in the connection. */
  act(request: ActionRequest): Promise<{ seq: number }>;
  point(spot: Spot): void;
  leave(): void;
}
