import { loadBox } from '../../table/model/boxes.ts';
import { unloaded } from '../../table/pictures/carried.ts';
import { packedRecord, unpacked, unpackedRecord } from '../../table/saves/link.ts';
import type { GameRecord } from '../../table/saves/record.ts';
import { type Moment, timelineOf, whyNotRerun } from '../../table/saves/rerun.ts';
import type { Ticket } from '../../table/service/tokens.ts';
import { connection } from '../connection/connect.ts';
import { holdForVisit } from '../connection/tray.ts';
import { loadScreens, type Screens } from '../games.ts';
import { startSimulator } from '../simulator/simulator.ts';

/** A stored game, a run of the lab to be played again, or a whole game carried in the link. */
export type Source =
  { from: 'replay'; id: string; token: string | undefined } | { from: 'simulated' | 'shared'; text: string };

export interface Replay {
  record: GameRecord;
  screens: Screens;
  /** Empty if the game cannot be played through again, and then `whyNot` says why. */
  moments: Moment[];
  whyNot: string | undefined;
  /** Present if a link to watch can be made with it. */
  ticket?: Ticket | undefined;
}

export async function loadReplay(source: Source): Promise<Replay> {
  const ticket = source.from === 'replay' && !source.token ? await connection.ticket(source.id) : undefined;
  const record = await recordFrom(source, ticket);
  holdForVisit(unloaded(record, record.pictures).images);
  const screens = await loadScreens(record.game);
  const whyNot = whyNotRerun(record, screens.box);
  return { record, screens, whyNot, moments: whyNot ? [] : timelineOf(record, screens.box), ticket };
}

async function recordFrom(source: Source, ticket: Ticket | undefined): Promise<GameRecord> {
  if (source.from === 'replay') return connection.record(ticket ?? { id: source.id, token: source.token ?? '' });
  if (source.from === 'shared') return unpackedRecord(source.text, loadBox);
  const run = await unpacked(source.text);
  const { simulator, worker } = startSimulator();
  const record = await simulator.recordRun(run).finally(() => worker.terminate());
  // A seed gives this game only for as long as the bots stay the same, so the address to keep holds its actions.
  history.replaceState(null, '', `#/shared/${await packedRecord(record)}`);
  return record;
}

/** To study a game that still goes on is to take advice. Asking for a hint has its table mark it as helped. */
export async function markHelped({ ticket, record }: Replay): Promise<void> {
  // It is refused where the reader has nothing to decide, and then there is nothing to be helped with.
  if (ticket && !record.over) await connection.hint(ticket, 'greedy').catch(() => {});
}

/** With no server to keep it, a game travels in its link. */
export async function selfContainedLink(record: GameRecord): Promise<string> {
  return `${location.origin}${location.pathname}#/shared/${await packedRecord(record)}`;
}
