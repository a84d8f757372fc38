import { HOST } from '../../engine/game.ts';
import { same } from '../../engine/json.ts';
import { HOST_MEMBER, seating, seatsSeenBy } from '../members/seating.ts';
import { type Entry, rulesVersionOf, seenBy, undoneIn } from '../model/entry.ts';
import type { Box, MemberId, Table } from '../model/table.ts';
import { currentSeed, declaredSeedOf } from '../play/seeds.ts';
import { disclosed } from './disclose.ts';
import type { GameRecord } from './record.ts';
import { stampOf } from './upgrade.ts';

/**
 * The record that a member may have. The host's holds the computer's secrets too, so that it is a whole backup.
 * Whoever may not know every secret gets a record with none, or failing that a `partial` one.
 */
export function writeRecord(table: Table, box: Box, member: MemberId, entries: readonly Entry[]): GameRecord {
  const { secrets } = box.rules;
  const trusted = seating(table, box).map((seat) => (seat.member === null ? { ...seat, member: HOST_MEMBER } : seat));
  const eyes = seatsSeenBy(trusted, member);
  if (member === HOST_MEMBER) eyes.push(HOST);
  const seen = entries.map((entry) => seenBy(entry, member, eyes, secrets));
  const state = secrets?.conceal(table.state, eyes[0], eyes) ?? table.state;
  const unwhispered = entries.map((entry, seq) => (entry.kind === 'chat' ? (seen[seq] ?? entry) : entry));
  const whole = recordOf(table, box, unwhispered);
  if (same(state, table.state) && unwhispered.every((entry, seq) => entry === seen[seq])) return whole;
  return (table.verified && disclosed(whole, box)) || { ...recordOf(table, box, seen), state, partial: true };
}

function recordOf(table: Table, box: Box, entries: readonly Entry[]): GameRecord {
  const [setup, ...later] = entries;
  if (setup?.kind !== 'setup') throw new Error(`Game ${table.id} has no set-up.`);
  const undone = undoneIn(entries);
  const last = currentSeed(table.seeds);
  const record = {
    ...stampOf(box),
    game: table.game,
    rulesVersion: rulesVersionOf(later.findLast(({ kind }) => kind === 'action') ?? setup),
    title: table.title,
    over: table.outcome !== null,
    ...(last.shown && last.text !== null && { seed: last.text }),
    ...(table.knownDice && { declaredSeed: declaredSeedOf(table) }),
    seeds: table.seeds.map((seed) => ({
      from: seed.from,
      hash: seed.hash,
      ...(seed !== last && seed.shown && seed.text !== null && { text: seed.text }),
    })),
    ...(table.pack !== null && { pack: table.pack }),
    bots: Object.fromEntries(seating(table, box).map(({ id, bot }) => [id, bot])),
    ...(!table.verified && { partial: true }),
    ...(table.practice && { practice: true }),
    ...(table.player && { player: table.player }),
    ...(table.challenge && { challenge: table.challenge }),
    ...(table.helps && { helps: table.helps }),
    setup,
    actions: later.map((entry) => (undone.has(entry.seq) ? { ...entry, undone: true } : entry)),
    state: table.state,
  };
  // Events are typed by their tag alone here, and as open objects by the schema.
  return record as GameRecord;
}
