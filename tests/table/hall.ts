import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SqliteStore } from '../../src/server/stores/sqlite.ts';
import { Hall } from '../../src/table/hall/hall.ts';
import { firstDecision } from '../../src/table/messages/snapshot.ts';
import { race } from '../support/race.ts';
import { scratchFolder } from '../support/serve.ts';

export function newHall(options = {}) {
  const folder = scratchFolder();
  const store = new SqliteStore(join(folder.path, 'games.db'));
  const faults: unknown[] = [];
  const hall = new Hall({ store, loadBox: async () => race, onFault: (fault) => faults.push(fault), ...options });
  onTestFinished(() => hall.close().finally(folder.remove));
  return { hall, store, faults };
}

/** Someone at a table, who always acts on the latest state once the computer has had its say. */
export function person(hall: Hall, ticket) {
  const look = async () => {
    await hall.settled(ticket);
    const { snapshot } = await hall.look(ticket);
    return { ...snapshot, decision: firstDecision(snapshot) };
  };
  return {
    ticket,
    look,
    places: async () => (await look()).view.racers.map(({ at }) => at),
    entries: async () => (await hall.look(ticket, -1)).entries,
    act: async (action, seat?) =>
      hall.act(ticket, {
        seq: (await look()).seq,
        seat,
        action: typeof action === 'string' ? { type: action } : action,
      }),
    command: (command) => hall.command(ticket, command),
    record: () => look().then(() => hall.record(ticket)),
  };
}

export async function soloRace({ goal = 1000, hallOptions = {}, ...request } = {}) {
  const made = newHall(hallOptions);
  const ticket = await made.hall.create({ game: 'last-stand', input: { goal, people: 1, computers: 1 }, ...request });
  return { ...made, host: person(made.hall, ticket) };
}

/** The host in p1 and a guest in p2. */
export async function sharedRace(request = {}) {
  const made = newHall();
  const { hall } = made;
  const host = person(
    hall,
    await hall.create({ game: 'last-stand', input: { goal: 1000, people: 2, computers: 0 }, ...request }),
  );
  const invitation = await hall.link(host.ticket, { for: 'guests' });
  const guest = person(hall, await hall.join(invitation, 'Guest'));
  const guestId = (await guest.look()).you;
  await guest.command({ type: 'seat', seat: 'p2', member: guestId });
  return { ...made, host, guest, guestId, invitation };
}
