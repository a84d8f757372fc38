import { randomBytes } from '@noble/hashes/utils.js';
import { must, refuse } from '../../engine/errors.ts';
import { Random, secret } from '../../engine/random.ts';
import { counted } from '../../engine/text/words.ts';
import { MAX_CLAIMS, MAX_WRONG_CODES } from '../model/limits.ts';
import { Refusal } from '../model/refusal.ts';
import { type Claim, type MemberId, notice, type Returns, type Table, type Transition } from '../model/table.ts';
import { HOST_MEMBER, hostOnly, memberCalled } from './seating.ts';

const MINUTE_MS = 60_000;
const WRONG_CODE_COUNTS_MS = 60 * MINUTE_MS;
const CLAIM_LASTS_MS = 30 * MINUTE_MS;

/** Crockford's, in which no two letters look alike. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 6;

const CHECK_NUMBERS = Array.from({ length: 9000 }, (_, n) => String(1000 + n));

function newCode(): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** As it is kept, however it was spaced, cased or misread. */
function codeIn(typed: string): string {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '');
  if (code.length !== CODE_LENGTH)
    throw new Refusal('malformed', `A return code has ${CODE_LENGTH} letters and digits, such as K7M-4QX.`);
  return code.replaceAll('O', '0').replace(/[IL]/g, '1');
}

/** What still stands of a table's returns: nothing of those who have gone, and nothing that has lapsed. */
function returnsOf({ returns, members }: Table): Returns {
  const now = Date.now();
  const isMember = (member: MemberId): boolean => members.some(({ id }) => id === member);
  return {
    codes: Object.fromEntries(Object.entries(returns?.codes ?? {}).filter(([member]) => isMember(member))),
    misses: returns?.misses.filter(({ member, at }) => isMember(member) && at > now - WRONG_CODE_COUNTS_MS) ?? [],
    claims: returns?.claims.filter(({ member, at }) => isMember(member) && at > now - CLAIM_LASTS_MS) ?? [],
  };
}

/** The same, with a code for every guest who has none. */
export function withCodes(table: Table): Returns {
  const returns = returnsOf(table);
  const guests = table.members.filter(({ id }) => id !== HOST_MEMBER);
  return { ...returns, codes: Object.fromEntries(guests.map(({ id }) => [id, returns.codes[id] ?? newCode()])) };
}

/** For guests who joined before there were codes. Null if there are none. */
export function dealCodes(table: Table): Transition | null {
  const lacking = table.members.some(({ id }) => id !== HOST_MEMBER && !table.returns?.codes[id]);
  return lacking ? notice(table, '', { returns: withCodes(table) }) : null;
}

export function changeCode(table: Table, member: MemberId): Transition {
  if (member === HOST_MEMBER) refuse('The host has no return code.');
  const returns = withCodes(table);
  return notice(table, '', { returns: { ...returns, codes: { ...returns.codes, [member]: newCode() } } });
}

/** What one reader may know: their own code or, for the host, who is asking to come back. */
export function returnsSeenBy(
  table: Table,
  member: MemberId,
): { returnCode?: string; claims?: Pick<Claim, 'member' | 'number'>[] } {
  if (!table.returns) return {};
  if (member !== HOST_MEMBER) {
    const code = table.returns.codes[member];
    return code ? { returnCode: `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}` } : {};
  }
  const waiting = returnsOf(table).claims.filter(({ agreed }) => !agreed);
  return { claims: waiting.map((claim) => ({ member: claim.member, number: claim.number })) };
}

/** A try changes the table whether it is right or wrong, so the store counts them one by one, whichever server is asked. */
export function tryCode(table: Table, member: MemberId, typed: string): Transition & { wrong: Refusal | undefined } {
  const name = guestCalled(table, member);
  const code = codeIn(typed);
  const returns = withCodes(table);
  const misses = returns.misses.filter((miss) => miss.member === member);
  if (misses.length >= MAX_WRONG_CODES) {
    const minutes = Math.ceil((must(misses[0]).at + WRONG_CODE_COUNTS_MS - Date.now()) / MINUTE_MS);
    throw new Refusal(
      'too-fast',
      `Too many wrong codes have been tried for ${name}. Ask the host instead, or try again in ${counted(minutes, 'minute')}.`,
    );
  }
  if (code === returns.codes[member]) {
    const claims = returns.claims.filter((claim) => claim.member !== member || claim.agreed);
    return {
      ...notice(table, `${name} is back, by their code.`, { returns: { ...returns, claims } }),
      wrong: undefined,
    };
  }
  const left = MAX_WRONG_CODES - misses.length - 1;
  const tries = left > 0 ? `${counted(left, 'try', 'tries')} left, or ask the host` : 'Ask the host instead';
  return {
    ...notice(table, left > 0 ? '' : `Someone has tried too many wrong codes for ${name}.`, {
      returns: { ...returns, misses: [...returns.misses, { member, at: Date.now() }] },
    }),
    wrong: new Refusal('forbidden', `That is not the code of ${name}. ${tries}.`),
  };
}

/** Any number of people may say that they are one guest, so that none of them can shut out the real one. */
export function lodgeClaim(table: Table, claim: Pick<Claim, 'member' | 'hash' | 'asker'>): Transition {
  guestCalled(table, claim.member);
  const returns = withCodes(table);
  const unused = CHECK_NUMBERS.filter((number) => !returns.claims.some((other) => other.number === number));
  const lodged = { ...claim, number: new Random(secret()).pick(unused), at: Date.now(), agreed: false };
  return notice(table, '', { returns: { ...returns, claims: [...withRoom(returns.claims), lodged] } });
}

/** Whoever has asked most loses their latest, so a flood of claims pushes out only its own. */
function withRoom(claims: readonly Claim[]): readonly Claim[] {
  if (claims.length < MAX_CLAIMS) return claims;
  const countOf = ({ asker }: Claim): number => claims.filter((other) => other.asker === asker).length;
  const most = Math.max(...claims.map(countOf));
  return claims.toSpliced(
    claims.findLastIndex((claim) => countOf(claim) === most),
    1,
  );
}

export function claimWith(table: Table, hash: string): Claim | undefined {
  return returnsOf(table).claims.find((claim) => claim.hash === hash);
}

export function withdrawClaim(table: Table, hash: string): Transition | null {
  return claimWith(table, hash) ? keeping(table, (claim) => claim.hash !== hash) : null;
}

/** Letting one in turns away all others who say that they are the same guest. A refusal with no number is for everyone. */
export function answerClaim(table: Table, member: MemberId, number: string | undefined, agree: boolean): Transition {
  hostOnly(member, 'let someone back in');
  if (!agree) return keeping(table, (claim) => claim.agreed || (number !== undefined && claim.number !== number));
  const returns = withCodes(table);
  const chosen =
    returns.claims.find((claim) => claim.number === number && !claim.agreed) ??
    refuse('They are no longer waiting. They can ask again from the link.');
  const others = returns.claims.filter((claim) => claim.member !== chosen.member || claim.agreed);
  return notice(table, `The host lets ${memberCalled(table, chosen.member)} back in.`, {
    returns: { ...returns, claims: [...others, { ...chosen, agreed: true }] },
  });
}

function keeping(table: Table, keeps: (claim: Claim) => boolean): Transition {
  const returns = returnsOf(table);
  return notice(table, '', { returns: { ...returns, claims: returns.claims.filter(keeps) } });
}

function guestCalled(table: Table, member: MemberId): string {
  if (member === HOST_MEMBER) throw new Refusal('forbidden', 'An invitation never opens the host’s seat.');
  return memberCalled(table, member);
}
