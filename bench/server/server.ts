import { fileURLToPath } from 'node:url';
import { scratchFolder, serve } from '../../tests/support/serve.ts';
import { atLeast, atMost, type Figure, round } from '../figures.ts';
import { boardgameIo, load, standfast } from './load.ts';

const PEER = [process.execPath, '--import', 'tsx', fileURLToPath(new URL('./peer.ts', import.meta.url))];

export async function server(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const tables of [100, 500]) {
    const data = scratchFolder();
    const own = await serve(['--data', data.path, '--no-rate-limit']);
    const ours = await load(own.address, standfast, tables).finally(() => own.stop().finally(data.remove));
    const peer = await serve([], PEER);
    const theirs = await load(peer.address, boardgameIo, tables).finally(() => peer.stop());
    figures.push(
      atLeast(
        `${tables} tables: actions a second on disk (${round(ours.perSecond)}) against boardgame.io in memory (${round(theirs.perSecond)})`,
        ours.perSecond / theirs.perSecond,
        1.25,
      ),
      atMost(
        `${tables} tables: p99 wait (${round(ours.p99)} ms) against boardgame.io's (${round(theirs.p99)} ms)`,
        ours.p99 / theirs.p99,
        1,
      ),
    );
  }
  return figures;
}
