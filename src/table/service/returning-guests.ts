import { must } from '../../engine/errors.ts';
import { fingerprint, secret } from '../../engine/random.ts';
import { claimWith, lodgeClaim, tryCode, withdrawClaim } from '../members/returning.ts';
import { invitedOnly } from '../members/seating.ts';
import type { Refusal } from '../model/refusal.ts';
import type { MemberId, Table, Transition } from '../model/table.ts';
import type { Ticket, Tokens } from './tokens.ts';

/** What someone holds while the host is being asked. */
export interface Asking {
  /** A secret, by which they hear the answer. */
  claim: string;
  /** The host is shown it too, and so can tell them from anyone else who gives the same name. */
  number: string;
}

export type HostsAnswer = { state: 'waiting' | 'refused' } | ({ state: 'agreed' } & Ticket);

interface Tables {
  visit(ticket: Ticket): Promise<{ table: Table; member: MemberId }>;
  change(ticket: Ticket, change: (table: Table, member: MemberId) => Transition | null): Promise<unknown>;
}

/** Trades an invitation for the ticket of a guest who is at the table already, but whose browser has none. */
export class ReturningGuests {
  readonly #tables: Tables;
  readonly #tokens: Tokens;

  constructor(tables: Tables, tokens: Tokens) {
    this.#tables = tables;
    this.#tokens = tokens;
  }

  async byCode(invitation: Ticket, guest: MemberId, code: string): Promise<Ticket> {
    let wrong: Refusal | undefined;
    await this.#change(invitation, (table) => {
      const tried = tryCode(table, guest, code);
      wrong = tried.wrong;
      return tried;
    });
    if (wrong) throw wrong;
    return this.#tokens.issue(invitation.id, guest);
  }

  /** `client` is the asker's address. It is stored only mixed with the invitation, which the store does not hold. */
  async ask(invitation: Ticket, guest: MemberId, client: string): Promise<Asking> {
    const claim = secret();
    const [hash, asker] = [fingerprint(claim), fingerprint(`${invitation.token} ${client}`)];
    let number = '';
    await this.#change(invitation, (table) => {
      const lodged = lodgeClaim(table, { member: guest, hash, asker });
      number = must(claimWith(lodged.table, hash)).number;
      return lodged;
    });
    return { claim, number };
  }

  /** It can be heard again until the claim lapses, in case the reply is lost. */
  async answer(invitation: Ticket, claim: string): Promise<HostsAnswer> {
    const { table, member } = await this.#tables.visit(invitation);
    invitedOnly(table, member);
    const standing = claimWith(table, fingerprint(claim));
    if (!standing?.agreed) return { state: standing ? 'waiting' : 'refused' };
    return { state: 'agreed', ...(await this.#tokens.issue(table.id, standing.member)) };
  }

  async withdraw(invitation: Ticket, claim: string): Promise<void> {
    // A change that finds nothing to do is not checked against the store, so this server must catch up first.
    await this.#tables.visit(invitation);
    await this.#change(invitation, (table) => withdrawClaim(table, fingerprint(claim)));
  }

  #change(invitation: Ticket, change: (table: Table) => Transition | null): Promise<unknown> {
    return this.#tables.change(invitation, (table, member) => {
      invitedOnly(table, member);
      return change(table);
    });
  }
}
