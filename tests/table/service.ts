import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SqliteStore } from '../../src/server/stores/sqlite.ts';
import { firstDecision } from '../../src/table/messages/snapshot.ts';
import { GameService } from '../../src/table/service/game-service.ts';
import { race } from '../support/race.ts';
import { scratchFolder } from '../support/serve.ts';

export function newService(options = {}) {
  const folder = scratchFolder();
  const store = new SqliteStore(join(folder.path, 'games.db'));
  const faults: unknown[] = [];
  const service = new GameService({
    store,
    loadBox: async () => race,
    onFault: (fault) => faults.push(fault),
    ...options,
  });
  onTestFinished(() => service.close().finally(folder.remove));
  return { service, store, faults };
}

/** Someone at a table, who always acts on the latest state once the computer has had its say. */
export function person(service: GameService, ticket) {
  const look = async () => {
    await service.settled(ticket);
    const { snapshot } = await service.look(ticket);
    return { ...snapshot, decision: firstDecision(snapshot) };
  };
  return {
    ticket,
    look,
    places: async () => (await look()).view.racers.map(({ at }) => at),
    entries: async () => (await service.look(ticket, -1)).entries,
    act: async (action, seat?) =>
      service.act(ticket, {
        seq: (await look()).seq,
        seat,
        action: typeof action === 'string' ? { type: action } : action,
      }),
    command: (command) => service.command(ticket, command),
    record: () => look().then(() => service.record(ticket)),
  };
}

export async function soloRace({ goal = 1000, serviceOptions = {}, ...request } = {}) {
  const made = newService(serviceOptions);
  const ticket = await made.service.create({
    game: 'last-stand',
    input: { goal, people: 1, computers: 1 },
    ...request,
  });
  return { ...made, host: person(made.service, ticket) };
}

/** The host in p1 and a guest in p2. */
export async function sharedRace(request = {}, serviceOptions = {}) {
  const made = newService(serviceOptions);
  const { service } = made;
  const host = person(
    service,
    await service.create({ game: 'last-stand', input: { goal: 1000, people: 2, computers: 0 }, ...request }),
  );
  const invitation = await service.link(host.ticket, { for: 'guests' });
  const guest = person(service, await service.join(invitation, 'Guest'));
  const guestId = (await guest.look()).you;
  await guest.command({ type: 'seat', seat: 'p2', member: guestId });
  return { ...made, host, guest, guestId, invitation };
}
