import { type Remote, wrap } from 'comlink';
import type { Offered } from './worker.ts';

/** Plays simulated games off the page's thread, so that it never freezes. */
export type Simulator = Remote<Offered>;

export function startSimulator(): { simulator: Simulator; worker: Worker } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { simulator: wrap<Offered>(worker), worker };
}
